// A match's estimate, held to synthesis.
import { formatCount } from '../../base';
import type { FpgaFamily } from '../../model';
import { findBoard, type Synthesis } from '../../hardware';
import type { Match } from './find';
import { LIMIT_NAMES, LIMITS, type Limits } from './wish';

export interface Confirmation {
  fits: boolean;
  /** As sentences. */
  verdict: string;
  /** If it does not fit: limits that leave room for an error as large as this one's. */
  tighter?: Limits;
}

/** Whose cells the limits count. */
export const familyFor = ({ board }: Limits): FpgaFamily =>
  board ? findBoard(board).part.family : 'xc7';

export function confirmation(match: Match, limits: Limits, synthesis: Synthesis): Confirmation {
  const { area, misfit } = synthesis;
  const capacity = limits.board ? findBoard(limits.board).part.capacity : undefined;
  const resources = LIMITS.filter((name) => name !== 'cycles');
  const roomFor = (name: (typeof resources)[number]): number =>
    Math.min(limits[name] ?? Infinity, capacity?.[name] ?? Infinity);
  const sentences = resources.flatMap((name) =>
    area[name] > (limits[name] ?? Infinity)
      ? `It takes ${name === 'brams' ? area[name] : formatCount(area[name])} ${LIMIT_NAMES[name]}, and the limit is ${limits[name]!.toLocaleString('en-US')}.`
      : [],
  );
  if (misfit) sentences.push(misfit);
  if (sentences.length === 0) return { fits: true, verdict: 'Synthesis confirms that it fits.' };
  const tighter = resources
    .filter((name) => area[name] > roomFor(name))
    .map((name) => [name, Math.floor((roomFor(name) * match[name]) / area[name])]);
  return {
    fits: false,
    verdict: sentences.join(' '),
    tighter: tighter.length > 0 ? Object.fromEntries(tighter) : undefined,
  };
}
