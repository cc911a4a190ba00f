// Tries a written program on the configuration's scalar, and on those that programs get wrong.
import { referenceResult, sameResult, type Job } from '../math';
import type { AssemblyProblem } from '../compile';
import { buildProcessor, type Configuration } from '../designs';
import { ProgramFault, type Core } from '../simulate';

export interface Attempt {
  name: string;
  verdict: 'right' | 'wrong' | 'refused' | 'stopped';
  cycles?: number;
  /** Why it was stopped. */
  fault?: AssemblyProblem;
  /** The reference gives infinity, which a program reports through the zero flag. */
  infinite: boolean;
}

export interface ProgramTrial {
  /** The configuration's own scalar comes first, and is the only one if it was stopped. */
  attempts: Attempt[];
  /** The cycles of the design's own program, on that scalar. */
  ownCycles: number;
}

export function tryProgram(core: Core, configuration: Configuration): ProgramTrial {
  const processor = buildProcessor(configuration);
  const { curve, job } = processor;
  const attempt = (name: string, tried: Job): Attempt => {
    const expected = referenceResult(curve, tried);
    const infinite = expected === 'infinity';
    try {
      const { result, cycles } = core.run(processor, tried);
      const verdict =
        result === 'refused' ? result : sameResult(result, expected) ? 'right' : 'wrong';
      return { name, verdict, cycles, infinite };
    } catch (error) {
      if (!(error instanceof ProgramFault)) throw error;
      return {
        name,
        verdict: 'stopped',
        fault: { line: error.line, message: error.reason },
        infinite,
      };
    }
  };
  const { order } = curve;
  const edges: Record<string, bigint> = {
    'k = 0': 0n,
    'k = 1': 1n,
    ...(order ? { 'k = n − 1': order - 1n, 'k = n': order, 'k = n + 2': order + 2n } : {}),
  };
  const first = attempt('Your scalar', job);
  const others = first.fault
    ? []
    : Object.entries(edges).map(([name, scalar]) => attempt(name, { ...job, scalar }));
  const own = buildProcessor({ ...configuration, program: undefined });
  return { attempts: [first, ...others], ownCycles: core.run(own, job).cycles };
}
