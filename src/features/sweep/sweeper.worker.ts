// One of the pool that evaluates a sweep.
import { expose } from 'comlink';
import {
  Evaluator,
  type Candidate,
  type Clock,
  type Evaluation,
} from '../../../sim-engine/studies';
import { loadCore } from '../../session/workers/site';

let evaluator: Evaluator | undefined;

const sweeper = {
  async evaluate(candidate: Candidate, clock: Clock): Promise<Evaluation> {
    evaluator ??= new Evaluator(await loadCore());
    return evaluator.evaluate(candidate, clock);
  },
};

export type Sweeper = typeof sweeper;
expose(sweeper);
