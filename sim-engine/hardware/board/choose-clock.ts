// Which clock a build asks for, and why.
import { InputError } from '../../base';
import { choiceIn, resolveChoice, type Processor } from '../../designs';
import { estimateOf } from '../estimate/estimate';
import { formatMHz, PLL_LIMITS } from './clocking';
import type { FpgaPart } from './parts';

const ROUND_MHZ = [5, 6, 8, 10, 12, 16, 20, 25, 30, 40, 50, 60, 75, 100, 125, 150, 175, 200];
const WITHOUT_ESTIMATE_MHZ = 100;

/** How much of the 7-series estimate a part is trusted with. docs/boards.md has the measurements. */
function speedOf({ family, device }: FpgaPart): number {
  if (family === 'xc7') return 0.85;
  if (family === 'ecp5') return 0.3;
  if (family === 'gowin') return 0.2;
  return device.startsWith('iCE40HX') ? 0.35 : 0.17;
}

/** The round clock that a part should reach, from the estimate for the 7 series. */
export function trustedMHz(part: FpgaPart, estimatedMHz: number): number {
  // An iCE40 falls furthest behind on long carries and on products in LUTs, which the fast designs have.
  const share = speedOf(part) * (part.family === 'ice40' ? 0.7 : 1);
  return ROUND_MHZ.findLast((each) => each <= share * estimatedMHz) ?? ROUND_MHZ[0];
}

/** A clock beyond so many times the estimate is out of any placement's reach. */
const FAR_BEYOND = { xc7: 3, ecp5: 1.5, ice40: 1.5, gowin: 1.5 };

export interface ClockChoice {
  MHz: number;
  /** As a sentence. */
  reason: string;
}

function isTestedOn(part: FpgaPart, { configuration, curve, tasks }: Processor): boolean {
  const { design, values } = resolveChoice(choiceIn(configuration));
  if (design.meetsClockOn !== part.name || curve.id !== design.defaultCurve) return false;
  if (tasks || configuration.own || configuration.program !== undefined) return false;
  return JSON.stringify(values) === JSON.stringify(resolveChoice({ design: design.id }).values);
}

/** A clock that the user chose, in the target or in the design, is kept unless it cannot work. */
export function chooseClock(
  processor: Processor,
  part: FpgaPart,
  isChosen: boolean,
  leastMHz: number,
): ClockChoice {
  const { target } = processor.configuration;
  const choice = choiceIn(processor.configuration);
  const { design, values } = resolveChoice({ ...choice, parameters: {} });
  const paperMHz = values.clock as number;
  const estimate = estimateOf(processor);
  const estimatedMHz = typeof estimate === 'string' ? undefined : estimate.MHz;
  const mostMHz = Math.min(
    PLL_LIMITS[part.family].output[1],
    isChosen && estimatedMHz ? Math.ceil(FAR_BEYOND[part.family] * estimatedMHz) : Infinity,
  );
  const MHz = target?.clock ?? processor.clockMHz;
  if (target?.clock !== undefined || MHz !== paperMHz) {
    if (MHz >= leastMHz && MHz <= mostMHz) return { MHz, reason: 'That is your choice.' };
    // A design's fast clock may stand for an ASIC's, and must not keep anybody from the RTL.
    if (target?.clock !== undefined || MHz < leastMHz) {
      throw new InputError(
        `The clock must be from ${leastMHz} to ${mostMHz} MHz for this hardware and its interface on the ${part.device}, not ${MHz}.`,
        'clock',
      );
    }
  }
  if (isTestedOn(part, processor))
    return { MHz, reason: 'The design is tested to meet it on this part.' };
  const owner = MHz === paperMHz && !design.paper.ours ? 'paper' : 'design';
  const reach = speedOf(part) * (estimatedMHz ?? WITHOUT_ESTIMATE_MHZ);
  if (MHz >= leastMHz && MHz <= reach) return { MHz, reason: `That is the ${owner}’s clock.` };
  const round = trustedMHz(part, estimatedMHz ?? WITHOUT_ESTIMATE_MHZ);
  return {
    MHz: Math.max(round, leastMHz),
    reason: `The ${owner}’s ${formatMHz(MHz)} MHz is estimated to be out of reach on the ${part.device}.`,
  };
}
