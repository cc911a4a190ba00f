// What limits a run, and the changes that gain most. Each gain is counted in a run of its own.
import { unitName } from '../../model';
import { isConstantTime } from '../../compile';
import { hasOwnSchedule, type Choice, type Processor } from '../../designs';
import { outlineOf, Run, timeStream } from '../../simulate';
import { changesFor, type Change } from './changes';
import { removalsFor, whyIdle } from './idle-unit';
import { describeLimit, type Observed } from './limit';
import { backfires, costOf, gainOf, trialOf, tryChoice, type Simulator, type Trial } from './trial';

export interface Offer extends Pick<Trial, 'cycles' | 'throughput'> {
  label: string;
  choice: Choice;
  /** The share of the time for a result that it saves. */
  gain: number;
  /** Estimated. Absent where there is no hardware to estimate. */
  cost?: string;
  /** What else it does, as sentences. */
  effects: string[];
}

export interface Advice {
  limit: string;
  /** A unit of a fork without which the run is as fast, and the reason. */
  idle?: { verdict: string; why: string };
  /** How far the trials have come, from 0 to 1. */
  progress: number;
  /** Present once all have been tried. */
  offers?: Offer[];
}

type Tried = Change & { trial: Trial; gain: number };

const MOST_OFFERS = 2;
/** A search for a schedule varies by about this much from one machine to the next. */
const LEAST_GAIN = 0.01;

const multipliersOf = ({ machine }: Processor): number =>
  machine.units.filter(({ purpose }) => purpose === 'multiplier').length;

/** A parameter may do just what a change of the machine does, under another name. */
function topicOf({ topic, trial: { processor: after } }: Tried, before: Processor): string {
  if (multipliersOf(after) > multipliersOf(before)) return 'multiplier';
  return after.machine.sequencer.issue === before.machine.sequencer.issue ? topic : 'overlap';
}

/** The best of each topic, best first. A later change has to beat a plainer one clearly. */
function ranked(tried: Tried[], before: Processor): Tried[] {
  const best = new Map<string, Tried>();
  for (const each of tried) {
    const topic = topicOf(each, before);
    if (each.gain >= (best.get(topic)?.gain ?? 0) + LEAST_GAIN) best.set(topic, each);
  }
  return [...best.values()].sort((a, b) => b.gain - a.gain);
}

function offerOf(
  before: Trial,
  { label, choice, gain, trial }: Tried,
  ownSchedule: boolean,
): Offer {
  const [was, is] = [before.processor, trial.processor];
  const effects = [
    ownSchedule && 'It replaces your schedule.',
    !was.configuration.own?.machine && !!choice.own?.machine && 'It forks the machine.',
    !isConstantTime(was.image) && isConstantTime(is.image) && 'It also takes a constant time.',
  ].filter((effect) => effect !== false);
  const { cycles, throughput } = trial;
  return { label, choice, gain, cycles, throughput, cost: costOf(before, trial), effects };
}

function observe(core: Simulator, processor: Processor): Observed {
  const run = new Run(processor, core.trace(processor, processor.job).trace);
  return {
    machine: processor.machine,
    outline: outlineOf(run),
    cycles: run.cycles,
    system: processor.system && timeStream(core, processor),
  };
}

/** Yields what is known after each trial, so that the caller can show it, or stop. The last has the offers. */
export function* advise(core: Simulator, processor: Processor): Generator<Advice> {
  const before = trialOf(core, processor);
  if (before.result === 'refused') {
    const limit =
      'The core refused its input, so this run did not do the work that could be sped up.';
    return yield { limit, progress: 1, offers: [] };
  }
  const observed = observe(core, processor);
  const limit = describeLimit(observed);
  const attempt = (change: Change): Tried[] => {
    const trial = tryChoice(core, before, change.choice);
    return trial ? [{ ...change, trial, gain: gainOf(before, trial) }] : [];
  };

  let removal: Tried | undefined;
  let idle: Advice['idle'];
  for (const change of removalsFor(processor)) {
    removal = attempt(change).find(({ gain }) => gain > -LEAST_GAIN);
    if (!removal) continue;
    const verdict = `${unitName(change.unit)} gains ${removal.gain < 0 ? 'less than 1 %' : 'nothing'}`;
    idle = { verdict, why: whyIdle(observed, change.unit) };
    break;
  }

  const changes = changesFor(processor, observed.system);
  const tried: Tried[] = [];
  for (const [i, change] of changes.entries()) {
    yield { limit, idle, progress: i / changes.length };
    tried.push(...attempt(change).filter(({ trial }) => !backfires(before, trial)));
  }

  // Beside a unit that gains nothing, the choice is to put it to work or to take it out.
  const unblocking = tried.filter(({ unblocks }) => unblocks);
  const best = ranked(tried, processor);
  const chosen = removal ? [...ranked(unblocking, processor), removal, ...best] : best;
  const ownSchedule = hasOwnSchedule(processor);
  const offers = chosen.slice(0, MOST_OFFERS).map((each) => offerOf(before, each, ownSchedule));
  yield { limit, idle, progress: 1, offers };
}
