// What each defence buys: the same attacks on one core without any, with each alone, and with all.
import { InputError } from '../../base';
import { buildProcessor, type Configuration, type Processor } from '../../designs';
import { outlineOf, type Core } from '../../simulate';
import { correlationAttack, countRight, readAttack, scoreOf } from './attacks';
import type { BitFinding } from './correlation';
import { DEFENCES, defencesOf } from './defences';
import { Device } from './device';
import { wrongResults } from './faults';
import { keyBits } from './passes';
import { MOST_CYCLES } from './power-trace';
import type { PowerModel } from './settings';
import { isBeyondChance } from './verdicts';
import { loopOf, whyNot } from './victim';

/** Small, so that a real curve's table takes about a minute. */
export const TRIAL = { traces: 80, bits: 4, averaged: 100, faults: 200 };

/** What an attack got, out of what it tried; or why it has no meaning. */
export type DefenceAttempt = { got: number; of: number; succeeds: boolean } | { whyNot: string };

export interface DefenceTrial {
  label: string;
  /** The parameters that are on. */
  defences: string[];
  /** Why this core cannot have them. */
  refusal?: string;
  cycles?: number;
  correlate?: DefenceAttempt;
  /** The mean of many traces, in which the addresses leak. */
  read?: DefenceAttempt;
  faults?: DefenceAttempt;
}

export function plannedTrials(configuration: Configuration): DefenceTrial[] {
  const names = defencesOf(configuration).map(({ name }) => name);
  return [
    { label: 'No defence', defences: [] },
    ...names.map((name) => ({ label: DEFENCES[name].label, defences: [name] })),
    ...(names.length > 1 ? [{ label: 'All together', defences: names }] : []),
  ];
}

/** Yields each finding as it is made. */
function* attempts(
  core: Core,
  processor: Processor,
  model: PowerModel,
): Generator<Partial<DefenceTrial>> {
  const run = new Device(core, processor).run(processor.job);
  const shown = { run, outline: outlineOf(run) };
  if (keyBits(shown).length === 0 && loopOf(processor) !== 'comb')
    throw new InputError('This run does not come to a loop over its secret’s bits.');
  yield { cycles: core.run(processor, processor.job).cycles };

  const correlate = (): DefenceAttempt => {
    let findings: BitFinding[] = [];
    for ({ findings } of correlationAttack(core, processor, model, TRIAL));
    const { found, tried } = scoreOf(findings, keyBits(shown, 'correlate'));
    return { got: found, of: tried, succeeds: found > 0 };
  };
  const read = (): DefenceAttempt => {
    const runs = Math.max(1, Math.min(TRIAL.averaged, Math.floor(MOST_CYCLES / run.cycles)));
    const { passes } = readAttack(core, processor, { ...model, addresses: true }, runs);
    const key = keyBits(shown);
    const got = countRight(
      passes.map(({ bit }) => bit),
      key,
    );
    const succeeds =
      loopOf(processor) === 'naf' ? got === key.length : isBeyondChance(got, key.length);
    return { got, of: key.length, succeeds };
  };
  for (const [attack, attempt] of [
    ['correlate', correlate],
    ['read', read],
  ] as const) {
    const reason = whyNot(attack, processor);
    yield { [attack]: reason ? { whyNot: reason } : attempt() };
  }
  const got = wrongResults(core, processor, TRIAL.faults, model.seed);
  yield { faults: { got, of: TRIAL.faults, succeeds: got > 0 } };
}

/** Yields the whole table each time that a cell of it is filled. */
export function* tryDefences(
  core: Core,
  configuration: Configuration,
  model: PowerModel,
): Generator<DefenceTrial[]> {
  let trials = plannedTrials(configuration);
  const names = defencesOf(configuration).map(({ name }) => name);
  for (const [row, { defences }] of trials.entries()) {
    const note = (found: Partial<DefenceTrial>): DefenceTrial[] =>
      (trials = trials.with(row, { ...trials[row], ...found }));
    const settings = names.map((name) => [name, defences.includes(name) ? 'on' : 'off']);
    const parameters = { ...configuration.parameters, ...Object.fromEntries(settings) };
    try {
      const processor = buildProcessor({ ...configuration, parameters });
      for (const found of attempts(core, processor, model)) yield note(found);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      yield note({ refusal: error.message });
    }
  }
}
