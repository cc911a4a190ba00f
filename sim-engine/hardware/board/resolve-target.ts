// A target with its defaults filled in, and checked against the design.
import { InputError } from '../../base';
import { DEFAULT_BAUD, type Bus } from '../../model';
import type { Processor, Target } from '../../designs';
import { SIGNALS, type Board } from './boards';
import { chooseClock } from './choose-clock';
import { formatMHz, planClocking, PLL_LIMITS, type Clocking } from './clocking';
import { formatPin, siteOf, type BoardSite } from './own-board';
import { findPart, hasPll, isZynq, type FpgaPart } from './parts';
import { parsePrefix, USUAL_PREFIX } from './prefix';

/** What Vivado builds for where no Xilinx part is chosen. */
export const USUAL_PART = findPart('xc7z020clg484-1');

/** The slowest bus clocks: for 115,200 baud, and from Vivado's Clocking Wizard. */
const LEAST_MHZ = { uart: 3, blockDesign: 5, none: 0.001 };
/** From here up, rounding a bit to whole cycles is within 2 %. */
const LEAST_BIT_CYCLES = 25;

export interface ResolvedTarget {
  bus: Bus;
  prefix: string;
  /** The board's, the user's, or else the usual one. */
  part: FpgaPart;
  /** False if the part is only the usual one. */
  isChosen: boolean;
  /** With the user's changes. Without a board there are no pins, and so no bitstream. */
  board?: Board;
  /** On a board, but for a Zynq's block design, which has Vivado's own clock generator. */
  clocking?: Clocking;
  /** The core's clock. */
  MHz: number;
  /** Half the core's on a multi-core. */
  busMHz: number;
  /** Why the clock is what it is, as a sentence or two. */
  clockReason: string;
  /** The target in its one spelling, as ladderscope.json holds it. */
  stored?: Target;
}

/** Those that can reach the outside world on a board, the usual one first. */
export function busesOn({ part, pins }: Board): Bus[] {
  return [
    ...(isZynq(part) ? (['axi-lite'] as const) : []),
    ...(pins.rx && pins.tx ? (['uart'] as const) : []),
  ];
}

function chooseBus(asked: Bus | undefined, offered: readonly Bus[], board?: Board): Bus {
  const bus = asked ?? (board ? (busesOn(board)[0] ?? 'uart') : 'native');
  if (!offered.includes(bus)) {
    throw new InputError(
      `This hardware has only the ${offered.join(' or ')} interface${board ? ', so it cannot stand alone on a board' : `, not ${bus}`}.`,
      board ? 'board' : 'bus',
    );
  }
  if (!board || busesOn(board).includes(bus)) return bus;
  throw new InputError(
    bus === 'uart'
      ? `The ${board.name} has no serial pins. Give it an rx pin and a tx pin${isZynq(board.part) ? ', or use axi-lite' : ''}.`
      : `Nothing on the ${board.name} can drive the ${bus} interface. Use ${busesOn(board).join(' or ') || 'uart'}, or give the part ${board.part.name} in place of the board.`,
    'bus',
  );
}

function requireUsableClock({ oscillatorMHz }: Board, bus: Bus, busMHz: number): void {
  const [leastInput] = PLL_LIMITS.xc7.compared;
  if (bus !== 'uart' && oscillatorMHz < leastInput) {
    throw new InputError(
      `A block design needs an oscillator of ${leastInput} MHz or more.`,
      'oscillator',
    );
  }
  if (bus === 'uart' && busMHz * 1e6 < LEAST_BIT_CYCLES * DEFAULT_BAUD) {
    throw new InputError(
      `From ${oscillatorMHz} MHz the bus would get ${formatMHz(busMHz)} MHz, which is too slow for ${DEFAULT_BAUD} baud.`,
      'oscillator',
    );
  }
}

/** A block design is reached and reset by its ARM. */
function refuseSerialPins({ pins = {} }: Target, board: Board): void {
  const unused = (['rx', 'tx', 'button'] as const).find(
    (signal) => pins[signal]?.trim() && board.pins[signal],
  );
  if (!unused) return;
  throw new InputError(
    `The ${unused} pin has no use with the axi-lite interface. Leave it out, or choose uart.`,
    `${unused} pin`,
  );
}

function storedForm(
  { oscillator, clock, tasks }: Target,
  {
    bus,
    prefix,
    part,
    board,
    listed,
    usualMHz,
  }: BoardSite & Pick<ResolvedTarget, 'bus' | 'prefix'>,
): Target | undefined {
  const pins = SIGNALS.map((signal) => [signal, formatPin(board?.pins[signal])] as const).filter(
    // Its clock pin, even if that is none, is what tells a board of one's own from a bare part.
    ([signal, pin]) =>
      pin !== formatPin(listed?.pins[signal]) || (signal === 'clock' && board && !listed),
  );
  const entries = Object.entries({
    bus: bus === 'native' ? undefined : bus,
    board: listed?.id,
    part: part?.name === listed?.part.name ? undefined : part?.name,
    pins: pins.length ? Object.fromEntries(pins) : undefined,
    oscillator: oscillator === usualMHz ? undefined : oscillator,
    clock,
    prefix: prefix === USUAL_PREFIX ? undefined : prefix,
    tasks,
  }).filter(([, value]) => value !== undefined);
  return entries.length ? Object.fromEntries(entries) : undefined;
}

/** `offered` is the hardware's `buses`. Throws an InputError for what cannot be built. */
export function resolveTarget(processor: Processor, offered: readonly Bus[]): ResolvedTarget {
  const target = processor.configuration.target ?? {};
  const site = siteOf(target);
  const { board, part = USUAL_PART } = site;
  const bus = chooseBus(target.bus, offered, board);
  const prefix = parsePrefix(target.prefix);
  const ratio = processor.system?.kind === 'multi-core' ? 2 : 1;
  if (board && bus !== 'uart') refuseSerialPins(target, board);
  const link = bus === 'uart' ? 'uart' : board ? 'blockDesign' : 'none';
  const isChosen = site.part !== undefined;
  const wanted = chooseClock(processor, part, isChosen, ratio * LEAST_MHZ[link]);
  const clocking =
    board && bus === 'uart'
      ? planClocking(part.family, board.oscillatorMHz, wanted.MHz, hasPll(part))
      : undefined;
  const MHz = clocking?.MHz ?? wanted.MHz;
  if (board) requireUsableClock(board, bus, MHz / ratio);
  const [made, asked] = [MHz, wanted.MHz].map(formatMHz);
  return {
    bus,
    prefix,
    part,
    isChosen,
    board,
    clocking,
    MHz,
    busMHz: MHz / ratio,
    clockReason:
      made === asked
        ? wanted.reason
        : `It is the nearest below ${asked} MHz that the board can make. ${wanted.reason}`,
    stored: storedForm(target, { ...site, bus, prefix }),
  };
}
