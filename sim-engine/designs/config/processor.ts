import { InputError, unlessRefused } from '../../base';
import { formatJob, type Curve, type Job, type TaskName } from '../../math';
import type { Machine, Premise } from '../../model';
import {
  buildFirmware,
  checkWithRoom,
  compile,
  compileWithRoom,
  growthOf,
  overlapped,
  type Firmware,
  type Image,
} from '../../compile';
import type { Build, Values } from '../design';
import { factsOf, hasWindow, isPapers } from '../programs';
import type { Configuration } from './configuration';
import { resolve, sameProcessor, settle } from './resolve';

/** Steps without a gain after which a search gives up. `best` only goes on where `paper` stopped. */
export const PATIENCE = { paper: 500, best: 1200, overlapped: 1200 };

/** What is done to a finished image. */
export const finished = (machine: Machine, image: Image, { schedule }: Values): Image =>
  schedule === 'overlapped' ? overlapped(machine, image) : image;

/** A configuration, compiled. It is plain data, so it can cross to and from a worker. */
export interface Processor extends Pick<Build, 'noHardware' | 'system'> {
  /** Complete, schedules included: it rebuilds exactly this processor in any later release. */
  configuration: Configuration &
    Required<Pick<Configuration, 'curve' | 'parameters' | 'scalar' | 'point' | 'schedules'>>;
  curve: Curve;
  machine: Machine;
  image: Image;
  job: Job;
  clockMHz: number;
  premises: Premise[];
  /** Among the premises, if the program needed larger memories than the machine had. */
  growth?: Premise;
  /** The measured run reuses what a first run of the same point left in memory. */
  warm: boolean;
  /** The image as a RISC's code. Results and cycles then come from executing that. */
  firmware?: Firmware;
  /** Present if its image holds several tasks: those, in the order of their numbers. */
  tasks?: TaskName[];
}

/** A window's table is what fills a memory that cannot grow. */
function hintingAtWindow<T>({ algorithm, window }: Values, build: () => T): T {
  try {
    return build();
  } catch (error) {
    const isFull = error instanceof InputError && error.message.includes('leave no room');
    if (!isFull || !hasWindow(algorithm)) throw error;
    throw new InputError(
      `A window of ${window} bits needs a larger table than this machine can hold. Narrow it.`,
      'window',
    );
  }
}

/** A `hasty` one takes the first schedule that comes for each block. It is only for telling machines apart. */
export function buildProcessor(configuration: Configuration, { hasty = false } = {}): Processor {
  const { curve, values, own, job, ...build } = resolve(configuration);
  const { program, premises, warm, noHardware, system, software } = build;
  const patience = hasty ? 0 : PATIENCE[values.schedule as keyof typeof PATIENCE];
  const choice = settle(configuration);
  const { schedules } = configuration;
  // Software cannot wait for a cycle: its timing is that of its routines, in the formula's order.
  const saved =
    !software && schedules && sameProcessor(schedules.for, choice) ? schedules.blocks : undefined;
  const options = { patience, plans: saved, text: configuration.program };
  // A fork is as its maker says while it runs what it was forked with. A written program has no use for the formulas.
  const grows =
    options.text === undefined &&
    (build.design.paper.ours ||
      !isPapers(curve, values, own?.algorithm) ||
      ((own?.formulas ?? own?.units) && !own?.machine));
  const compiled = grows
    ? hintingAtWindow(values, () => compileWithRoom(build.machine, program, options))
    : { ...compile(build.machine, program, options), machine: build.machine };
  const { image, plans, machine } = checkWithRoom(compiled, factsOf(build.machine, curve), options);
  const growth = growthOf(
    build.machine,
    machine,
    grows && own?.formulas ? 'your formulas' : grows ? 'the program' : 'the check of the input',
  );
  return {
    configuration: {
      ...choice,
      ...formatJob(curve, job),
      target: configuration.target,
      program: configuration.program,
      schedules: { for: choice, blocks: plans },
    },
    curve,
    machine,
    ...(software ? buildFirmware(software, image) : { image: finished(machine, image, values) }),
    job,
    clockMHz: values.clock as number,
    premises: growth ? [growth, ...premises] : premises,
    growth,
    warm: warm ?? false,
    noHardware,
    system,
  };
}

/** Made by hand or by a search, and so lost with any change of the machine or the program. */
export function hasOwnSchedule({ configuration }: Processor): boolean {
  if (configuration.program !== undefined) return false;
  const fresh = unlessRefused(() => buildProcessor({ ...configuration, schedules: undefined }));
  return Object.entries(configuration.schedules.blocks).some(
    ([name, plan]) =>
      JSON.stringify(plan) !== JSON.stringify(fresh?.configuration.schedules.blocks[name]),
  );
}
