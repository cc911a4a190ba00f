// Runs what is not on screen. It may take seconds, so it has a thread apart from the simulator's.
import { expose } from 'comlink';
import { AlgorithmError } from '../../../sim-engine/algorithms';
import {
  buildProcessor,
  hasOwnSchedule,
  type Choice,
  type Processor,
  type PublishedFigure,
} from '../../../sim-engine/designs';
import { tryAlgorithm, type AlgorithmTrial } from '../../../sim-engine/simulate';
import { advise, Reproducer, type Advice, type Finding } from '../../../sim-engine/studies';
import { loadCore } from './site';

let reproducer: Reproducer | undefined;
let advising: Generator<Advice> | undefined;

const experimenter = {
  async reproduce(figure: PublishedFigure): Promise<Finding> {
    reproducer ??= new Reproducer(await loadCore());
    return reproducer.reproduce(figure);
  },

  hasOwnSchedule,

  /** A mistake is returned, since a thrown one would arrive without its line. */
  async tryAlgorithm(
    choice: Choice,
  ): Promise<AlgorithmTrial | Pick<AlgorithmError, 'line' | 'problem'>> {
    try {
      return tryAlgorithm(await loadCore(), buildProcessor(choice));
    } catch (error) {
      if (error instanceof AlgorithmError) return { line: error.line, problem: error.problem };
      throw error;
    }
  },

  /** Takes the place of any advice that was begun before. */
  async beginAdvice(processor: Processor): Promise<void> {
    advising = advise(await loadCore(), processor);
  },

  /** Makes one more trial. Nothing is done between calls, so a caller stops by not asking. */
  continueAdvice: (): Advice => advising!.next().value as Advice,
};

export type Experimenter = typeof experimenter;
expose(experimenter);
