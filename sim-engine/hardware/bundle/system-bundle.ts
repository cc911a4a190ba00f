// The export of a multi-core.
import { edgeJobs, referenceMultiply, type Point } from '../../math';
import type { Bus, MultiCore } from '../../model';
import { encodingOf } from '../../compile';
import type { Processor } from '../../designs';
import { timeStream, type Core } from '../../simulate';
import { systemFront } from '../bus/apb-top';
import type { Files } from '../verilog/rtl-files';
import { systemFiles } from '../verilog/system-module';
import { wipeCycles } from '../verilog/wire-wiper';
import { assembleBundle } from './assemble';
import { hexLine, localParameters, microcodeFiles } from './common';
import { systemReadme } from './readme/system';
import { jobSoftware } from './software/core-software';
import { testbenchPart, vectorBench, type Testbench } from './testbench';

/** Each job takes Icarus some seconds, and two are enough to make one queue for the divider. */
const QUICK_JOBS = 2;

function streamBench(core: Core, processor: Processor, system: MultiCore): Testbench {
  const { curve, job } = processor;
  const edges = edgeJobs(curve, job).map(([, each]) => each);
  const inputs = [job, ...edges];
  // When a job ends does not depend on its scalar or point.
  const { jobs, cycles } = timeStream(core, {
    ...processor,
    system: { ...system, jobs: inputs.length },
  });
  const { pcBits, instructionBits } = encodingOf(processor.machine);
  const vectors = inputs.flatMap(({ scalar, point }, i) => [
    `// Vector ${i}\n`,
    hexLine(scalar, 'scalar'),
    hexLine(point.x, 'x'),
    hexLine((referenceMultiply(processor.curve, scalar, point) as Point).x, 'result x'),
    hexLine(jobs[i].to, `${jobs[i].to} cycles`),
  ]);
  return {
    cycles: jobs[0].to,
    testbench: testbenchPart('stream.v'),
    files: {
      'parameters.vh': localParameters({
        VECTORS: inputs.length,
        QUICK: Math.min(system.jobs, QUICK_JOBS),
        WIPE_CYCLES: wipeCycles(processor.machine),
        PC_BITS: pcBits,
        INSTRUCTION_BITS: instructionBits,
        CYCLE_LIMIT: 2 * cycles,
      }),
      'vectors.hex': vectors.join(''),
    },
  };
}

export function systemBundle(core: Core, processor: Processor, system: MultiCore, bus: Bus): Files {
  const front = systemFront(processor);
  const { scalarBits } = processor.curve;
  // Behind its registers it looks like a core with one wide word to a slot, and no constants.
  const bench =
    bus === 'native'
      ? streamBench(core, processor, system)
      : vectorBench(core, processor, front, bus, {
          WORD: scalarBits,
          WORDS: 1,
          CONSTANTS: 0,
          GUARDED: 0,
        });
  return assembleBundle(processor, front, bus, {
    readme: systemReadme(processor, system, bench.cycles, front, bus),
    rtl: { ...systemFiles(processor, system), ...microcodeFiles(processor) },
    bench,
    software: jobSoftware(front.registers, scalarBits, system.cores),
  });
}
