// Whether a chip has room for a design: at once from the estimate, and again from Yosys's counts.
import { formatCount } from '../../base';
import { RESOURCES, type FpgaFamily, type Resources } from '../../model';
import type { Processor } from '../../designs';
import type { FpgaPart } from '../board/parts';
import { needsTrueDualPorts } from '../verilog/ram-ports';
import { RESOURCE_NAMES } from './cells';
import { resourceNeedsOf } from './needs';

export interface Fit {
  /** `short` leaves room for the estimate's error; `doubtful` is for synthesis to settle. */
  verdict: 'fits' | 'doubtful' | 'short';
  /** Whole sentences, with the shortfalls in them. */
  summary: string;
  /** A sentence for each thing that is short. */
  shortfalls: string[];
}

/** Why no chip of a family can hold the design, if none can. */
export function familyObstacle(
  { machine }: Pick<Processor, 'machine'>,
  family: FpgaFamily,
): string | undefined {
  return family === 'ice40' && needsTrueDualPorts(machine)
    ? 'It uses both ports of a RAM in one cycle, and an iCE40 has no true dual-port RAM.'
    : undefined;
}

const roughly = (count: number): number => (count < 500 ? count : Number(count.toPrecision(2)));

function shortfall(what: string, needs: number, has: number, source: string): string {
  const about = source === 'estimated' && needs >= 500 ? 'about ' : '';
  const [needed, lacking] = [needs, needs - has].map((n) => formatCount(about ? roughly(n) : n));
  return `It needs ${about}${needed} ${what} (${source}) and the chip has ${formatCount(has)}: ${about}${lacking} short.`;
}

function refusal({ device }: FpgaPart, shortfalls: string[]): Fit {
  const summary = [`It does not fit the ${device}.`, ...shortfalls].join(' ');
  return { verdict: 'short', summary, shortfalls };
}

export function checkArea(processor: Processor, part: FpgaPart): Fit {
  const { device, family, capacity } = part;
  const obstacle = familyObstacle(processor, family);
  if (obstacle) return refusal(part, [obstacle]);
  const needs = resourceNeedsOf(processor, family);
  if (!needs || !capacity) {
    const cause = needs ? `The size of the ${device} is not known here` : 'It has no estimate';
    return { verdict: 'doubtful', summary: `${cause}, so synthesise it.`, shortfalls: [] };
  }
  const shortfalls = RESOURCES.filter((name) => needs[name].least > capacity[name]).map((name) =>
    shortfall(RESOURCE_NAMES[name], needs[name].likely, capacity[name], 'estimated'),
  );
  if (shortfalls.length) return refusal(part, shortfalls);

  const share = (name: keyof Resources): string =>
    `${formatCount(roughly(needs[name].likely))} of ${formatCount(capacity[name])} ${RESOURCE_NAMES[name]}`;
  const tight = RESOURCES.filter((name) => needs[name].most > capacity[name]);
  const shown = tight.length
    ? tight
    : RESOURCES.filter((name) => name !== 'flipFlops' && needs[name].likely > 0);
  const shares = `about ${new Intl.ListFormat('en-GB').format(shown.map(share))} (estimated)`;
  return tight.length
    ? {
        verdict: 'doubtful',
        summary: `It may not fit the ${device}: ${shares}. Synthesis will tell.`,
        shortfalls,
      }
    : { verdict: 'fits', summary: `It should fit the ${device}: ${shares}.`, shortfalls };
}

/** From Yosys's counts. Undefined if nothing is short. */
export function checkCounts(counts: Resources, part: FpgaPart): Fit | undefined {
  const { capacity } = part;
  const shortfalls = RESOURCES.flatMap((name) =>
    capacity && counts[name] > capacity[name]
      ? shortfall(RESOURCE_NAMES[name], counts[name], capacity[name], 'synthesised')
      : [],
  );
  return shortfalls.length ? refusal(part, shortfalls) : undefined;
}
