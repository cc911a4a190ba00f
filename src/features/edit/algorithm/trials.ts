// A person's algorithm is held to the reference in a worker, once for each text and machine.
import { useEffect, useState } from 'react';
import { AlgorithmError } from '../../../../sim-engine/algorithms';
import { InputError } from '../../../../sim-engine/base';
import { settle, type Choice } from '../../../../sim-engine/designs';
import type { AlgorithmTrial } from '../../../../sim-engine/simulate';
import { withExperimenter } from '../../../session/workers/clients';

export type Counterexample = NonNullable<AlgorithmTrial['counterexample']>;

export class WrongAlgorithm extends InputError {
  constructor(readonly counterexample: Counterexample) {
    super(counterexample.got, 'algorithm');
  }
}

const REMEMBERED = 32;
const trials = new Map<string, AlgorithmTrial>();

/** A trial may take seconds, so one that was overtaken while it waited is never begun. */
let queue: Promise<unknown> = Promise.resolve();

export function trialOf(choice: Choice, signal: AbortSignal): Promise<AlgorithmTrial> {
  const settled = settle(choice);
  const key = JSON.stringify(settled);
  const trial = queue.then(async () => {
    signal.throwIfAborted();
    const found =
      trials.get(key) ??
      (await withExperimenter(async (remote) => await remote.tryAlgorithm(settled)));
    if ('problem' in found) throw new AlgorithmError(found.line, found.problem);
    if (trials.size > REMEMBERED) trials.clear();
    trials.set(key, found);
    return found;
  });
  queue = trial.catch(() => {});
  return trial;
}

/** For the text in force. One that came in a link or a file has met no check yet. */
export function useTrial(choice: Choice): AlgorithmTrial | Error | undefined {
  const [found, setFound] = useState<{ of: Choice; trial: AlgorithmTrial | Error }>();
  useEffect(() => {
    if (choice.own?.algorithm === undefined) return;
    const life = new AbortController();
    const show = (trial: AlgorithmTrial | Error): void =>
      void (life.signal.aborted || setFound({ of: choice, trial }));
    trialOf(choice, life.signal).then(show, show);
    return () => life.abort();
  }, [choice]);
  return found?.of === choice ? found.trial : undefined;
}
