// What a design will take of a chip, before any tool is loaded. The estimate is for the 7 series;
// for the other families its RAMs are counted again, and its logic is given a wider range.
import type { Resources } from '../../model';
import { UNIT_KINDS } from '../../units';
import type { Processor, Target } from '../../designs';
import type { PartFamily } from '../board/parts';
import { costOf, estimateOf } from '../estimate/estimate';
import { partsOf, type CostedPart } from '../estimate/parts';
import coefficients from '../estimate/coefficients.json';

export interface ResourceNeed {
  /** Synthesis is not expected to give less than `least`, nor more than `most`. */
  least: number;
  likely: number;
  most: number;
}

export type ResourceNeeds = Record<keyof Resources, ResourceNeed>;

type Factors = [least: number, likely: number, most: number];

/** Synthesised over estimated. docs/synthesis.md says how these decide whether a design fits. */
const FACTORS: Record<PartFamily, Record<'luts' | 'flipFlops' | 'dsps', Factors>> = {
  xc7: { luts: [0.75, 1, 1.2], flipFlops: [0.9, 1, 1.1], dsps: [1, 1, 1] },
  // Without shift registers in LUTs, delay lines become flip-flops; and the multipliers are narrower.
  ecp5: { luts: [0.75, 1.3, 1.8], flipFlops: [0.9, 1, 3.75], dsps: [1, 1, 2] },
  ice40: { luts: [0.75, 1.3, 1.8], flipFlops: [0.9, 1, 1.2], dsps: [0, 0, 0] },
  gowin: { luts: [0.75, 1.3, 1.8], flipFlops: [0.9, 1, 3.75], dsps: [0, 0, 0] },
};

/** What a bus interface and a board's top level add, besides a register as wide as a memory word. */
const INTERFACE = { luts: 400, flipFlops: 240 };
/** Fitted so that the cells of three wide cores on the HX8K come within a tenth of nextpnr's count. */
const LONE_FLIP_FLOPS = 0.75;
/** Without DSPs, the LUTs for one bit of a product times one bit. */
const LUTS_PER_PARTIAL_PRODUCT = 2.6;

type RamShape = [depth: number, width: number];

const DUAL_PORT: RamShape[] = [16384, 8192, 4096, 2048, 1024].map((depth, i) => [
  depth,
  [1, 2, 4, 9, 18][i],
]);
const OF_18_KBIT = { dual: DUAL_PORT, single: [...DUAL_PORT, [512, 36] as RamShape] };
const RAM_SHAPES = {
  ecp5: OF_18_KBIT,
  gowin: OF_18_KBIT,
  ice40: { dual: undefined, single: [2, 4, 8, 16].map((width): RamShape => [4096 / width, width]) },
};

/** The bits of an instruction that are the sequencer's own: shift, counter and jump. */
const CONTROL_BITS = 7;

function blockRams({ module, parameters }: CostedPart, family: keyof typeof RAM_SHAPES): number {
  const { WIDTH, ADDR_BITS, PC_BITS, WAIT_BITS, IMMEDIATE_BITS, FIELD_BITS } = parameters;
  const { single, dual = single } = RAM_SHAPES[family];
  const count = (addressBits: number, width: number, shapes: RamShape[]): number =>
    Math.min(
      ...shapes.map(
        ([depth, bits]) => Math.ceil(2 ** addressBits / depth) * Math.ceil(width / bits),
      ),
    );
  switch (module) {
    case 'ls_sequencer':
      return count(PC_BITS, WAIT_BITS + CONTROL_BITS + IMMEDIATE_BITS + FIELD_BITS, single);
    case 'ls_simple_ram':
    case 'ls_single_port_ram':
      return count(ADDR_BITS, WIDTH, single);
    case 'ls_ram':
      return count(ADDR_BITS, WIDTH, dual);
    case 'ls_twin_ram':
      return count(ADDR_BITS + 1, WIDTH, dual);
    default:
      return 0;
  }
}

function overProducts(
  { module, parameters }: CostedPart,
  cost: (a: number, b: number) => number,
): number {
  const products = UNIT_KINDS.find((kind) => kind.module === module)?.dspProducts?.(parameters);
  return (products ?? []).reduce((total, [a, b]) => total + cost(a, b), 0);
}

/** An ECP5's block multiplies 18 bits by 18, where the 7 series' takes 24 by 17. */
const moreOnEcp5 = (a: number, b: number): number =>
  Math.ceil(a / 18) * Math.ceil(b / 18) - Math.ceil(a / 24) * Math.ceil(b / 17);

/** An iCE40 has no LUT RAM, and the recipes use neither its DSP blocks nor a Gowin's. */
function fabricInstead(part: CostedPart, family: PartFamily): { luts: number; flipFlops: number } {
  const { module, parameters } = part;
  if (family !== 'ice40' && family !== 'gowin') return { luts: 0, flipFlops: 0 };
  const { WIDTH, ADDR_BITS, READS, WRITES } = parameters;
  const bits =
    family === 'ice40' && module === 'ls_register_file' ? WRITES * WIDTH * 2 ** ADDR_BITS : 0;
  const products = overProducts(part, (a, b) => a * b);
  return {
    luts: 0.8 * (bits && READS * bits) + LUTS_PER_PARTIAL_PRODUCT * products,
    flipFlops: bits,
  };
}

/** An iCE40's cell holds a LUT and the flip-flop behind it, so any other flip-flop takes a cell of its own. */
function asCells({ least, likely, most }: ResourceNeed, flipFlops: ResourceNeed): ResourceNeed {
  const alone = Math.round(LONE_FLIP_FLOPS * flipFlops.likely);
  return { least, likely: likely + alone, most: most + alone };
}

/** Undefined where there is no estimate. */
export function resourceNeedsOf(
  processor: Pick<Processor, 'machine' | 'system' | 'noHardware'> & {
    configuration: { target?: Target };
  },
  family: PartFamily,
): ResourceNeeds | undefined {
  const estimate = estimateOf(processor);
  if (typeof estimate === 'string') return undefined;
  const { machine, system } = processor;
  const cores = system?.kind === 'multi-core' ? system.cores : 1;
  const parts = partsOf(machine);
  const sum = (cost: (part: CostedPart) => number): number =>
    cores * parts.reduce((total, part) => total + cost(part), 0);

  const { bus, board, pins } = processor.configuration.target ?? {};
  const hasInterface = Boolean(board || pins || (bus && bus !== 'native'));
  const scaled = (count: number, factors: Factors, added = 0): ResourceNeed => {
    const [least, likely, most] = factors.map((factor) => Math.round(factor * count));
    return { least, likely: likely + added, most: most + 2 * added };
  };
  const fabric = (name: 'luts' | 'flipFlops'): ResourceNeed =>
    scaled(
      estimate.resources[name] + sum((part) => fabricInstead(part, family)[name]),
      FACTORS[family][name],
      hasInterface ? INTERFACE[name] + machine.wordBits : 0,
    );
  const rams = (part: CostedPart): number =>
    family === 'xc7' ? costOf(part, 'brams', coefficients) : blockRams(part, family);
  const halves = (count: number): number => Math.round(2 * count) / 2;
  const likely = halves(sum(rams));
  // Yosys may make a small program of LUTs, but the operands are always in block RAM.
  const least = halves(sum((part) => (part.module === 'ls_sequencer' ? 0 : rams(part))));
  const dsps = scaled(estimate.resources.dsps, FACTORS[family].dsps);
  const more = family === 'ecp5' ? sum((part) => overProducts(part, moreOnEcp5)) : 0;
  return {
    luts: family === 'ice40' ? asCells(fabric('luts'), fabric('flipFlops')) : fabric('luts'),
    flipFlops: fabric('flipFlops'),
    dsps: {
      least: dsps.least + more,
      likely: dsps.likely + more,
      most: Math.max(dsps.most, dsps.likely + more),
    },
    brams: { least, likely, most: likely },
  };
}
