// The processor as a machine: one unit, whose operations are routines. Their timing tables are read
// off their code, and every run checks them against the instructions that it executes.
import type { Curve } from '../../math';
import {
  allBlocks,
  hasResult,
  type Access,
  type Opcode,
  type Program,
  type Timing,
  type Variable,
} from '../../model';
import { processorController, softwareUnit, type Controller } from '../../units';
import { callLines } from './code/calls';
import type { CodeLine } from './code/line';
import {
  fieldRoutines,
  type NamedRoutine,
  type FirmwareNeeds,
  type Pointer,
} from './code/routines';
import { instructionCycles, MEMORY_CYCLES, type Extension } from './isa';

const OPERANDS = { mul: 2, sqr: 1, add: 2, copy: 1, test: 1, load: 1 };

export function elementName({ name, names, size = 1 }: Variable, element: number): string {
  return names?.[element] ?? (size > 1 ? `${name}${element}` : name);
}

/** The elements that a program reaches through an index. */
function pointersOf(program: Program): Pointer[] {
  const all = allBlocks(program)
    .flatMap(({ inputs, outputs }) => [...Object.values(inputs), ...Object.values(outputs)])
    .filter(({ index }) => index !== 'direct')
    .map(({ variable, element, index }) => ({
      name: elementName(
        program.variables.find(({ name }) => name === variable)!,
        element,
      ),
      index,
    }));
  return [...new Map(all.map((pointer) => [JSON.stringify(pointer), pointer])).values()];
}

export function needsOf(
  { field, scalarBits }: Curve,
  code: Pick<FirmwareNeeds, 'extension' | 'multiplication'>,
  program: Program,
): FirmwareNeeds {
  const { digits } = program.needs ?? {};
  const shifter = {
    bits: scalarBits,
    teeth: digits?.teeth ?? 1,
    ...(digits && { digits: 'window' as const }),
  };
  return { ...code, field, shifter, pointers: pointersOf(program) };
}

function timingOf(
  opcode: Opcode,
  operands: number,
  routine: NamedRoutine,
  extension: Extension,
): Timing {
  const call = callLines(
    routine.label,
    Array(operands).fill(''),
    hasResult(opcode) ? '' : undefined,
  );
  const lines: CodeLine[] = [...call, ...routine.lines];
  const accesses: Access[] = [];
  let latency = 0;
  for (const { mnemonic, touch } of lines) {
    if (touch) {
      // A load's data come in its second cycle, as a RAM's do; a store's go out in its second.
      const write = touch.role === 'result';
      accesses.push({
        ...touch,
        link: 0,
        write,
        offset: latency + Number(write),
        setup: Number(write),
      });
    }
    latency += instructionCycles(mnemonic, extension);
  }
  const span = (role: Access['role']): { link: number; from: number; to: number } => {
    const starts = accesses.flatMap((each) =>
      each.role === role ? each.offset - each.setup! : [],
    );
    return { link: 0, from: starts[0], to: starts.at(-1)! + MEMORY_CYCLES };
  };
  return {
    opcode,
    latency,
    initiationInterval: latency,
    holds: [{ link: 0, from: 0, to: latency }],
    reads: (['a', 'b'] as const).slice(0, operands).map(span),
    write: hasResult(opcode) ? span('result') : undefined,
    accesses,
    stages: [{ kind: 'compute', from: 0, to: latency }],
  };
}

export function riscController(needs: FirmwareNeeds): Controller {
  const routines = fieldRoutines(needs);
  const timings = (Object.keys(OPERANDS) as (keyof typeof OPERANDS)[]).map((opcode) =>
    timingOf(opcode, OPERANDS[opcode], routines[opcode], needs.extension),
  );
  const cpu = softwareUnit('Processor', 'software, 32 bits at a time', timings);
  const controller = processorController(
    cpu,
    { id: 'data', name: 'Data memory' },
    'loads and stores',
  );
  // It runs code of its own, and is nobody's host.
  return {
    ...controller,
    drive: (datapath) => ({ ...controller.drive(datapath), host: undefined }),
  };
}
