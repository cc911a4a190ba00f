// One change, really compiled and run, and what it gives and costs beside the run that it is made to.
import { CheckError, formatCount, InputError } from '../../base';
import { sameResult, type Result } from '../../math';
import type { Resources } from '../../model';
import { rolesIn, type FormulaRole } from '../../algorithms';
import { isConstantTime } from '../../compile';
import { buildProcessor, resolve, sameProcessor, type Choice, type Processor } from '../../designs';
import { timeStream, type Core } from '../../simulate';
import { estimateOf } from '../../hardware';
import { isRandomised } from '../leakage/victim';

export interface Trial {
  processor: Processor;
  result: Result;
  cycles: number;
  /** Results a second, where a stream of jobs overlaps. */
  throughput?: number;
}

export type Simulator = Pick<Core, 'run' | 'runAlone' | 'trace'>;

const RESOURCES: Record<keyof Resources, string> = {
  luts: 'LUT',
  flipFlops: 'flip-flop',
  dsps: 'DSP',
  brams: 'BRAM',
};

/** Less than this is within the error of the estimate. */
const CLOCK_LOSS = 0.03;

export function trialOf(core: Simulator, processor: Processor): Trial {
  const { result, cycles } = core.run(processor, processor.job);
  const streams = (processor.system?.jobs ?? 0) > 1;
  const throughput = streams ? timeStream(core, processor).throughput : undefined;
  return { processor, result, cycles, throughput };
}

/** The share of the time for a result that is saved. */
export function gainOf(before: Trial, after: Trial): number {
  return before.throughput
    ? 1 - before.throughput / after.throughput!
    : 1 - after.cycles / before.cycles;
}

function formulasUsed({ configuration }: Processor): FormulaRole[] {
  const formulas = configuration.own?.formulas;
  return formulas ? rolesIn(resolve(configuration).program).filter((role) => formulas[role]) : [];
}

/** The work that is asked of a system. A lone job asks no more of one than of a bare core. */
function loadOf({ system }: Processor): string {
  if (!system || (system.kind === 'multi-core' && system.jobs === 1)) return '';
  return `${system.jobs} ${system.kind === 'shared-core' ? system.hosts : ''}`;
}

/** A run is no better for doing less, for giving up a defence, or for leaving a person's formula out. */
function isFair(before: Processor, after: Processor): boolean {
  return (
    (isConstantTime(after.image) || !isConstantTime(before.image)) &&
    isRandomised(after) === isRandomised(before) &&
    (before.warm || !after.warm) &&
    loadOf(after) === loadOf(before) &&
    formulasUsed(before).every((role) => formulasUsed(after).includes(role))
  );
}

/** Nothing if the change is none, cannot be built, is not fair, or gives another point. */
export function tryChoice(core: Simulator, before: Trial, choice: Choice): Trial | undefined {
  const { configuration } = before.processor;
  try {
    if (sameProcessor(configuration, choice)) return undefined;
    const processor = buildProcessor({ ...configuration, ...choice });
    if (!isFair(before.processor, processor)) return undefined;
    const after = trialOf(core, processor);
    return sameResult(after.result, before.result) ? after : undefined;
  } catch (error) {
    if (error instanceof InputError || error instanceof CheckError) return undefined;
    throw error;
  }
}

/** The estimated fastest clocks before and after, in MHz, if the second is clearly slower. */
function clockLoss(before: Trial, after: Trial): [number, number] | undefined {
  const [was, is] = [before, after].map(({ processor }) => estimateOf(processor));
  if (typeof was === 'string' || typeof is === 'string' || !was.MHz || !is.MHz) return undefined;
  return is.MHz < (1 - CLOCK_LOSS) * was.MHz ? [was.MHz, is.MHz] : undefined;
}

/** Whether a slower clock would take back more than the cycles gain. */
export function backfires(before: Trial, after: Trial): boolean {
  const clocks = clockLoss(before, after);
  return !!clocks && clocks[1] / clocks[0] < 1 - gainOf(before, after);
}

/** "+410 LUTs, +1 BRAM", by the estimates; nothing if either run has none. */
export function costOf(before: Trial, after: Trial): string | undefined {
  const [was, is] = [before, after].map(({ processor }) => estimateOf(processor));
  if (typeof was === 'string' || typeof is === 'string') return undefined;
  const area = (Object.keys(RESOURCES) as (keyof Resources)[]).flatMap((name) => {
    const more = is.resources[name] - was.resources[name];
    const size = Math.abs(more);
    const count = Number.isInteger(size) ? formatCount(size) : size;
    return more
      ? `${more > 0 ? '+' : '−'}${count}\u00a0${RESOURCES[name]}${size <= 1 ? '' : 's'}`
      : [];
  });
  const clocks = clockLoss(before, after);
  const clock = clocks ? `; the fastest clock falls from ${clocks.join(' to ')} MHz` : '';
  const apart = after.processor.machine.host ? ', apart from the host and its bus' : '';
  return (area.join(', ') || 'No more area') + apart + clock;
}
