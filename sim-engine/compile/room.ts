// A person's formula, or the check of the input, may need more memory than the machine has. It then gets the
// least that will do, so that its hardware stays the same wherever it can.
import { InputError } from '../base';
import { LIMITS, type Machine, type Premise, type Program } from '../model';
import type { MachineFacts } from '../algorithms';
import { compile, requireDepth, type Compiled, type CompileOptions } from './compile';
import { withCheck } from './with-check';

const MOST_WORKING_SLOTS = 96;
/** A host's bus has addresses for no more. */
const MOST_HOSTED_SLOTS = 64;

const mostSlots = ({ host }: Machine): number => (host ? MOST_HOSTED_SLOTS : LIMITS.slots.at(-1)!);

function resized(
  machine: Machine,
  slots: number,
  workingSlots: number | undefined,
  programDepth: number,
): Machine {
  const { host, sequencer } = machine;
  const peripheral = host?.peripheral;
  return {
    ...machine,
    slots,
    workingSlots,
    sequencer: { ...sequencer, programDepth },
    ...(peripheral?.kind === 'datapath' && {
      host: { ...host, peripheral: { ...peripheral, datapath: { ...peripheral.datapath, slots } } },
    }),
  };
}

/** The slots and the working slots to try, fewest first. */
function sizesOf(machine: Machine, exchanged: number): [number, number?][] {
  const { slots, workingSlots } = machine;
  const sizes = LIMITS.slots.filter((size) => size >= slots && size <= mostSlots(machine));
  if (workingSlots === undefined) return sizes.map((size) => [size]);
  return Array.from({ length: MOST_WORKING_SLOTS - workingSlots }, (_, more) => [
    sizes.find((size) => size >= workingSlots + more + exchanged)!,
    workingSlots + more,
  ]);
}

/** `exchanged` is how many of its variables lie outside the working slots. */
export function firstFit<Found extends Compiled>(
  machine: Machine,
  exchanged: number,
  compileFor: (machine: Machine) => Found,
): Found & { machine: Machine } {
  let refusal: unknown;
  for (const [slots, workingSlots] of sizesOf(machine, exchanged)) {
    try {
      const roomy = resized(machine, slots, workingSlots, LIMITS.programDepth.at(-1)!);
      const compiled = compileFor(roomy);
      requireDepth(roomy, compiled.image);
      const least = Math.max(machine.sequencer.programDepth, compiled.image.instructions.length);
      const depth = LIMITS.programDepth.find((each) => each >= least)!;
      return { ...compiled, machine: resized(machine, slots, workingSlots, depth) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refusal = error;
    }
  }
  throw refusal;
}

export function compileWithRoom(
  machine: Machine,
  program: Program,
  options: CompileOptions,
): Compiled & { machine: Machine } {
  const exchanged = program.variables.filter(({ exchange }) => exchange).length;
  const fit = (given: CompileOptions): Compiled & { machine: Machine } =>
    firstFit(machine, exchanged, (each) => compile(each, program, given));
  const found = fit(options);
  // The schedules that are saved must lead back to this same machine.
  return found.machine.workingSlots === machine.workingSlots
    ? found
    : fit({ ...options, plans: found.plans });
}

/** No machine is refused for want of room for the check, and none grows if it has that room. */
export function checkWithRoom(
  { machine, ...compiled }: Compiled & { machine: Machine },
  target: MachineFacts,
  options: CompileOptions,
): Compiled & { machine: Machine } {
  const { workingSlots, sequencer } = machine;
  const deepest = LIMITS.programDepth.at(-1)!;
  const attempt = (slots: number): Compiled & { machine: Machine } => {
    const found = withCheck(
      resized(machine, slots, workingSlots, deepest),
      target,
      compiled,
      options,
    );
    const least = Math.max(sequencer.programDepth, found.image.instructions.length);
    const depth = LIMITS.programDepth.find((each) => each >= least)!;
    return { ...found, machine: resized(machine, slots, workingSlots, depth) };
  };
  try {
    return attempt(machine.slots);
  } catch (error) {
    if (!(error instanceof InputError) || 2 * machine.slots > mostSlots(machine)) throw error;
    return attempt(2 * machine.slots);
  }
}

/** Says which sizes grew, if any did. */
export function growthOf(before: Machine, after: Machine, what: string): Premise | undefined {
  const sizes: [string, (machine: Machine) => number | undefined][] = [
    ['working registers', ({ workingSlots }) => workingSlots],
    ['slots', ({ slots }) => slots],
    ['instructions', ({ sequencer, host }) => (host ? undefined : sequencer.programDepth)],
  ];
  const grown = sizes.flatMap(([size, of]) =>
    of(after) === of(before) ? [] : `${of(after)} ${size}, not ${of(before)}`,
  );
  const text = `To hold ${what}, the machine has ${grown.join('; ')}.`;
  return grown.length > 0 ? { source: 'assumed', text } : undefined;
}
