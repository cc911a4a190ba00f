// How a board's oscillator becomes the core's clock.
import type { PartFamily } from './parts';

/** Its output is the input × multiply / (inputDivide × outputDivide). */
export interface Pll {
  inputDivide: number;
  multiply: number;
  outputDivide: number;
}

export interface Clocking {
  pll?: Pll;
  /** What the oscillator or the PLL gives. */
  sourceMHz: number;
  /** A counter in the fabric divides the source by this. */
  divide: number;
  MHz: number;
}

type Range = [least: number, most: number];

interface PllLimits {
  /** In MHz, at the phase detector, the VCO and the output. */
  compared: Range;
  vco: Range;
  output: Range;
  mostMultiply: number;
  outputDivides: number[];
  /** If the loop runs through the output's divider: the most that its own divider takes. */
  mostFeedback?: number;
}

const upTo = (most: number): number[] => Array.from({ length: most }, (_, i) => i + 1);

/** What every speed grade of a family can do. */
export const PLL_LIMITS: Record<PartFamily, PllLimits> = {
  xc7: {
    compared: [10, 450],
    vco: [600, 1200],
    output: [4.69, 450],
    mostMultiply: 64,
    outputDivides: upTo(128),
  },
  ecp5: {
    compared: [10, 400],
    vco: [400, 800],
    output: [3.125, 370],
    mostMultiply: 128,
    outputDivides: upTo(128),
  },
  ice40: {
    compared: [10, 133],
    vco: [533, 1066],
    output: [16, 275],
    mostMultiply: 128,
    outputDivides: [2, 4, 8, 16, 32, 64],
  },
  gowin: {
    compared: [3, 400],
    vco: [400, 1200],
    output: [3.125, 600],
    mostMultiply: 400,
    outputDivides: [2, 4, 8, 16, 32, 48, 64, 80, 96, 112, 128],
    mostFeedback: 64,
  },
};

/** A simpler circuit wins if it falls short of the wanted clock by no more than this. */
const TOLERANCE = 0.005;
/** A short counter meets this on the slowest part. */
const MOST_DIVIDED_MHZ = 80;
const MOST_INPUT_DIVIDE = 16;
const ROUNDING = 1e-9;

const within = (value: number, [least, most]: Range): boolean => value >= least && value <= most;

/** Those with the least jitter come first: the smallest input divider, then the fastest VCO. */
function pllSources(family: PartFamily, inputMHz: number): { pll: Pll; sourceMHz: number }[] {
  const { compared, vco, output, mostMultiply, outputDivides, mostFeedback } = PLL_LIMITS[family];
  const closesLoop = ({ multiply, outputDivide }: Pll): boolean =>
    !mostFeedback || (multiply % outputDivide === 0 && multiply / outputDivide <= mostFeedback);
  return upTo(MOST_INPUT_DIVIDE)
    .filter((inputDivide) => within(inputMHz / inputDivide, compared))
    .flatMap((inputDivide) =>
      upTo(mostMultiply)
        .reverse()
        .filter((multiply) => within((inputMHz * multiply) / inputDivide, vco))
        .flatMap((multiply) =>
          outputDivides.map((outputDivide) => ({
            pll: { inputDivide, multiply, outputDivide },
            sourceMHz: (inputMHz * multiply) / (inputDivide * outputDivide),
          })),
        ),
    )
    .filter(({ pll, sourceMHz }) => within(sourceMHz, output) && closesLoop(pll));
}

const fastest = (options: Clocking[]): Clocking =>
  options.reduce((best, next) => (next.MHz > best.MHz + ROUNDING ? next : best));

/** Never faster than `wantedMHz`, so that a clock which is known to meet timing still does. */
export function planClocking(
  family: PartFamily,
  oscillatorMHz: number,
  wantedMHz: number,
  hasPll = true,
): Clocking {
  const divided = (source: Pick<Clocking, 'pll' | 'sourceMHz'>): Clocking => {
    const divide = Math.ceil(source.sourceMHz / wantedMHz - ROUNDING);
    return { ...source, divide, MHz: source.sourceMHz / divide };
  };
  const plain = divided({ sourceMHz: oscillatorMHz });
  const plls = hasPll ? pllSources(family, oscillatorMHz).map(divided) : [];
  const bySimplicity = [
    plain.divide === 1 ? [plain] : [],
    plls.filter(({ divide }) => divide === 1),
    [plain],
    plls.filter(({ sourceMHz }) => sourceMHz <= MOST_DIVIDED_MHZ),
  ].flatMap((options) => (options.length ? fastest(options) : []));
  return (
    bySimplicity.find(({ MHz }) => MHz >= wantedMHz * (1 - TOLERANCE)) ?? fastest(bySimplicity)
  );
}

export const formatMHz = (MHz: number): string => String(Number(MHz.toFixed(3)));
