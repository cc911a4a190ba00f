// Puts the check of the input in front of a finished image, compiled or written by hand. That image
// keeps its schedules and its slots: the check's constants go where it never writes.
import { type Machine, type Program, type Variable } from '../model';
import { inputCheck, type MachineFacts } from '../algorithms';
import { outOfMemory, type Layout } from './allocate';
import { compileAt, requireDepth, type Compiled, type CompileOptions } from './compile';
import { CHECK_PHASE, hasTarget, type Image, type Instruction } from './image';

const slotsOf = ({ slot, size = 1 }: Image['variables'][number]): number[] =>
  Array.from({ length: size }, (_, i) => slot + i);

function layOut(machine: Machine, { variables, instructions }: Image, added: Variable[]): Layout {
  const { workingSlots, reserved } = machine;
  const slots = new Map(variables.map((each) => [each.name, slotsOf(each)]));
  const unnamed = (): number[] => {
    const named = [...reserved.map(({ slot }) => slot), ...[...slots.values()].flat()];
    return [...Array(machine.slots).keys()].filter((slot) => !named.includes(slot));
  };
  const written = instructions.flatMap(({ issues }) => issues.map((i) => i.destination?.slot));
  for (const { name } of added) {
    const slot = unnamed().find((each) => each >= (workingSlots ?? 0) && !written.includes(each));
    if (slot === undefined) throw outOfMemory(machine, `${name}, which the input’s check needs`);
    slots.set(name, [slot]);
  }
  // Working variables hold nothing yet, unless the last run left a table in them.
  const keepsTable = instructions.some(({ jump }) => jump === 'reuse');
  const idle = keepsTable ? [] : variables.filter(({ exchange }) => !exchange).flatMap(slotsOf);
  const spare = [...unnamed(), ...idle].filter((slot) => slot < (workingSlots ?? Infinity));
  return { slots, spare };
}

function joined(check: Image, image: Image): Image {
  // Where the check would halt, the image begins.
  const first = check.instructions.slice(0, -1);
  const moved = (instruction: Instruction): Instruction =>
    hasTarget(instruction)
      ? { ...instruction, immediate: instruction.immediate + first.length }
      : instruction;
  return {
    ...check,
    ...(image.lines && { lines: [...first.map(() => 0), ...image.lines] }),
    instructions: [
      ...first.map((each) =>
        each.block === undefined ? each : { ...each, block: each.block + image.blocks.length },
      ),
      ...image.instructions.map(moved),
    ],
    schedules: [...image.schedules, ...check.schedules],
    blocks: [
      ...image.blocks.map((use) => ({ ...use, entry: use.entry + first.length })),
      ...check.blocks.map((use) => ({ ...use, schedule: use.schedule + image.schedules.length })),
    ],
  };
}

export function withCheck(
  machine: Machine,
  target: MachineFacts,
  { image, plans }: Compiled,
  options: CompileOptions,
): Compiled {
  const tests = image.schedules.some(({ operations }) =>
    operations.some(({ opcode }) => opcode === 'test'),
  );
  const { statements, variables } = inputCheck(target, image.variables, !tests);
  if (statements.length === 0) return { image, plans };
  const program: Program = {
    inputs: image.inputs,
    outputs: image.outputs,
    anyCurve: image.anyCurve,
    variables: [...image.variables, ...variables],
    phases: [
      {
        name: CHECK_PHASE,
        title: 'Input check',
        body: statements,
      },
      // With these after it, the check's halt is an instruction of its own, which `joined` can drop.
      ...image.phases.map((phase) => ({ ...phase, body: [] })),
    ],
    routines: {},
  };
  const check = compileAt(machine, program, layOut(machine, image, variables), options);
  const whole = joined(check.image, image);
  requireDepth(machine, whole);
  return { image: whole, plans: { ...plans, ...check.plans } };
}
