// A listed board with a user's changes, or a board that is all the user's own.
import { InputError, quote } from '../../base';
import type { Target } from '../../designs';
import {
  FCLK_MHZ,
  findBoard,
  IO_PLL_MHZ,
  SIGNALS,
  type Board,
  type Pin,
  type BoardSignal,
} from './boards';
import { findPart, isZynq, pinCount, type FpgaPart } from './parts';

export const NO_PIN = 'none';
const OSCILLATOR_RANGE = [1, 250];
const FCLK_CHOICES = [50, 40, 25, 20, 10, 8, 5, 4].map((divisor) => IO_PLL_MHZ / divisor);

export function formatPin(pin: Pin | undefined): string {
  return pin ? `${pin.activeLow ? '!' : ''}${pin.site}` : NO_PIN;
}

/** The letters that a ball grid's rows have. */
const ROWS = 'ABCDEFGHJKLMNPRTUVWY';

/** Even a grid with a hollow middle has sides of less than one and a half times a full one's. */
function isOnPackage(row: string, column: number, part: FpgaPart): boolean {
  const pins = pinCount(part);
  if (!row || part.casing.startsWith('QN')) return column <= pins;
  const rowNumber = [...row].reduce(
    (sum, letter) => sum * ROWS.length + ROWS.indexOf(letter) + 1,
    0,
  );
  return Math.max(rowNumber, column) <= 1.5 * Math.sqrt(pins);
}

function parsePin(text: string, signal: BoardSignal, part: FpgaPart): Pin | undefined {
  const typed = text.replace(/\s/g, '').toUpperCase();
  if (typed === NO_PIN.toUpperCase()) return undefined;
  const hasLeads =
    part.family === 'gowin' || (part.family !== 'xc7' && /^(SG|TQ|TG)/.test(part.casing));
  const [pattern, example] = hasLeads
    ? [/^([!~]?)()0*([1-9]\d{0,2})$/, '35']
    : [/^([!~]?)([A-HJ-NPRT-WY]{1,2})0*([1-9]\d?)$/, 'E3'];
  const [, inverted, row, column] = pattern.exec(typed) ?? [];
  if (!column || !isOnPackage(row, Number(column), part)) {
    throw new InputError(
      `The ${signal} pin ${quote(text)} is not a pin of ${part.name}, whose ${pinCount(part)} pins have names like ${example}.`,
      `${signal} pin`,
    );
  }
  if (inverted && signal !== 'led' && signal !== 'button') {
    throw new InputError(
      `Only the LED and the button can be active low, not ${signal}.`,
      `${signal} pin`,
    );
  }
  return { site: row + column, ...(inverted && { activeLow: true }) };
}

function pinsOf(target: Target, part: FpgaPart, listed?: Board): Board['pins'] {
  const pins: Board['pins'] = {};
  for (const signal of SIGNALS) {
    const typed = target.pins?.[signal]?.trim();
    const pin = typed ? parsePin(typed, signal, part) : listed?.pins[signal];
    const rival = SIGNALS.find((other) => pin && pins[other]?.site === pin.site);
    if (rival) {
      throw new InputError(
        `Pin ${pin!.site} cannot carry both ${rival} and ${signal}.`,
        `${typed ? signal : rival} pin`,
      );
    }
    if (pin) pins[signal] = pin;
  }
  if (!pins.clock && !isZynq(part)) throw new InputError('A board needs a clock pin.', 'clock pin');
  return pins;
}

/** A block design has its ARM beside it, and takes its clock from there unless it is given a pin. */
function usualBoard(listed: Board, { bus }: Target): Board {
  const isBlockDesign = isZynq(listed.part) && bus !== 'uart';
  return isBlockDesign ? { ...listed, pins: { ...listed.pins, clock: undefined } } : listed;
}

function requireOscillator(MHz: number | undefined, pins: Board['pins']): number {
  const [least, most] = OSCILLATOR_RANGE;
  if (MHz === undefined || !(MHz >= least && MHz <= most)) {
    throw new InputError(
      `A board needs the frequency of its oscillator, from ${least} to ${most} MHz.`,
      'oscillator',
    );
  }
  if (pins.clock || FCLK_CHOICES.includes(MHz)) return MHz;
  throw new InputError(
    `Without a clock pin the clock is the ARM’s FCLK_CLK0, which can be ${FCLK_CHOICES.join(', ')} MHz, but not ${MHz}.`,
    'oscillator',
  );
}

export interface BoardSite {
  part?: FpgaPart;
  board?: Board;
  /** The listed board that it departs from. */
  listed?: Board;
  /** The oscillator that need not be stated, if there is one. */
  usualMHz?: number;
}

/** A part without pins is no board: the core is then built on its own, for area and timing. */
export function siteOf(target: Target): BoardSite {
  const listed = target.board?.trim() ? usualBoard(findBoard(target.board), target) : undefined;
  const part = target.part?.trim() ? findPart(target.part) : listed?.part;
  const hasPins = Object.values(target.pins ?? {}).some((pin) => pin?.trim());
  if (!listed && !hasPins && target.oscillator === undefined) return { part };
  if (!part) throw new InputError('Pins and an oscillator need a board or a part.', 'part');
  if (listed && (part.family !== listed.part.family || part.casing !== listed.part.casing)) {
    throw new InputError(
      `${part.name} does not have the package of the ${listed.name}’s ${listed.part.name}. Choose no board, and give the part’s own pins.`,
      'part',
    );
  }
  const pins = pinsOf(target, part, listed);
  const hasOscillator = listed && findBoard(listed.id).pins.clock;
  const usualMHz = !pins.clock ? FCLK_MHZ : hasOscillator && listed.oscillatorMHz;
  const oscillatorMHz = requireOscillator(target.oscillator ?? usualMHz, pins);
  const base = listed ?? { id: 'board', name: `${part.device} board` };
  return { part, board: { ...base, part, pins, oscillatorMHz }, listed, usualMHz };
}
