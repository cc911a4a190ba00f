// From a program's text to an image, or to all that is wrong with it.
import { InputError } from '../../base';
import type { Machine, Place, Program, Statement } from '../../model';
import { NO_CONTROL } from '../assemble';
import { encodingOf } from '../encoding';
import { declarationsOf, type Address, type Image, type Instruction, type Opening } from '../image';
import { followFlow } from './flow';
import { parseProgram, type AssemblyProblem, type Token } from './parse';
import { allocateRegisters, hostRegisters, spellOut, type RegisterAllocation } from './registers';
import { outOfReach, scheduleRun } from './straight-run';

export const MAX_PROGRAM_CHARACTERS = 50_000;
const LONGEST_TITLE = 60;

export type Assembled =
  { image: Image; problems?: undefined } | { image?: undefined; problems: AssemblyProblem[] };

const jumps = ({ definition }: Token): boolean => definition.parameters.includes('addr');

function refuses(statements: Statement[]): boolean {
  return statements.some(
    (each) =>
      each.kind === 'refuse' ||
      (each.kind === 'if' && refuses([...each.then, ...each.otherwise])) ||
      ('body' in each && refuses(each.body)),
  );
}

function* pastLimits(
  machine: Machine,
  program: Program,
  words: Token[],
): Generator<AssemblyProblem> {
  const counts = 2 ** encodingOf(machine).immediateBits;
  const mayRefuse = program.phases.some(({ body }) => refuses(body));
  for (const { line, definition, immediate } of words) {
    if (definition.control?.counter === 'load' && immediate >= counts)
      yield { line, message: `The counter holds 0 to ${counts - 1}.` };
    if (definition.control?.jump === 'refuse' && !mayRefuse)
      yield { line, message: 'Every point of this curve has a result, so none may be refused.' };
  }
}

/** A jump backwards closes a loop. One that both shifts and counts goes through the scalar. */
function openings(words: Token[], routines: Set<number>): Map<number, Opening> {
  const ends = new Map<number, number>();
  words.forEach((word, address) => {
    if (jumps(word) && word.definition.control!.jump !== 'call' && word.immediate <= address)
      ends.set(word.immediate, address);
  });
  const opens = new Map<number, Opening>();
  words.forEach(({ phase }, address) => {
    const follows = [...ends.values()].includes(address - 1);
    if (follows || (phase !== words[address - 1]?.phase && !routines.has(address)))
      opens.set(address, { of: 'straight' });
  });
  for (const [top, end] of ends) {
    const body = words.slice(top, end).map(({ definition }) => definition.mnemonic);
    const scans = body.includes('shift') && body.includes('decCounter');
    opens.set(top, scans ? { of: 'scalar', digit: 'bit' } : { of: 'repeat' });
  }
  return opens;
}

/** Cuts the program before every word that is labelled or jumped to, and around every control word. */
function straightRuns(words: Token[]): Token[][] {
  const targets = new Set(words.filter(jumps).map(({ immediate }) => immediate));
  const runs: Token[][] = [];
  words.forEach((word, address) => {
    const last = words[address - 1];
    const joins = last?.definition.opcode && word.definition.opcode && last.phase === word.phase;
    if (joins && !word.label && !targets.has(address)) runs.at(-1)!.push(word);
    else runs.push([word]);
  });
  return runs;
}

function lower(
  machine: Machine,
  program: Program,
  words: Token[],
  allocation: RegisterAllocation,
  routines: Set<number>,
): Image {
  const { variables, slots } = allocation;
  const locate = ({ variable, element, index }: Place): Address => ({
    slot: slots.get(variable)! + element,
    index,
  });
  const { instructions, schedules, blocks }: Pick<Image, 'instructions' | 'schedules' | 'blocks'> =
    {
      instructions: [],
      schedules: [],
      blocks: [],
    };
  for (const run of straightRuns(words)) {
    const [{ definition, immediate, label, line }] = run;
    if (definition.control) {
      const cycles = 1 + machine.sequencer.fetch;
      instructions.push({ issues: [], cycles, ...NO_CONTROL, ...definition.control, immediate });
      continue;
    }
    const schedule = scheduleRun(machine, run, label?.name ?? `line-${line}`);
    const title = (label?.title || label?.name || `From line ${line}`).slice(0, LONGEST_TITLE);
    const block =
      blocks.push({ title, schedule: schedules.length, entry: instructions.length }) - 1;
    schedules.push(schedule);
    schedule.operations.forEach(({ unit, timing, start }, operation) => {
      const { sources, destination } = run[operation];
      const issue = {
        unit,
        timing,
        // Where there is no squarer, a square is a product that reads its operand twice.
        sources: machine.units[unit].timings[timing].reads.map((_, i) => ({
          ...locate(sources[i] ?? sources[0]),
          route: 0,
        })),
        destination: destination && locate(destination),
        operation,
      };
      const cycles = (schedule.operations[operation + 1]?.start ?? schedule.cycles) - start;
      instructions.push({ issues: [issue], cycles, ...NO_CONTROL, block });
    });
  }
  const opens = openings(words, routines);
  const annotated = instructions.map((instruction, address): Instruction => ({
    ...instruction,
    phase: routines.has(address) ? undefined : words[address].phase,
    opens: opens.get(address),
  }));
  const lines = words.map(({ line }) => line);
  return {
    ...declarationsOf(program),
    instructions: annotated,
    schedules,
    blocks,
    variables,
    lines,
  };
}

function refusal(problems: AssemblyProblem[]): Assembled {
  const distinct = new Map(problems.map((each) => [`${each.line} ${each.message}`, each]));
  return { problems: [...distinct.values()].sort((a, b) => a.line - b.line) };
}

/** `program` is the design's own, which gives the phases, and the slots of the inputs and outputs. */
export function assembleText(machine: Machine, program: Program, text: string): Assembled {
  if (text.length > MAX_PROGRAM_CHARACTERS) {
    const message = `A program may have ${MAX_PROGRAM_CHARACTERS} characters; this has ${text.length}.`;
    return refusal([{ line: 1, message }]);
  }
  const parsed = parseProgram(
    text,
    program.phases.map(({ name }) => name),
  );
  if (parsed.problems.length > 0) return refusal(parsed.problems);
  if (parsed.words.length === 0)
    return refusal([{ line: 1, message: 'The program has no instructions.' }]);
  const { programDepth } = machine.sequencer;
  if (parsed.words.length > programDepth) {
    const message = `The program memory is full: it holds ${programDepth} instructions, and this program has ${parsed.words.length}.`;
    return refusal([{ line: parsed.words[programDepth].line, message }]);
  }
  const fixed = hostRegisters(machine, program.variables);
  const words = spellOut(parsed.words, fixed);
  const allocation = allocateRegisters(machine, words, fixed);
  const flow = followFlow(machine, words);
  const problems = [
    ...pastLimits(machine, program, words),
    ...outOfReach(machine, words),
    ...allocation.problems,
    ...flow.problems,
  ];
  return problems.length > 0
    ? refusal(problems)
    : { image: lower(machine, program, words, allocation, flow.routines) };
}

/** The same, for callers that can show one message only. */
export function requireAssembled(machine: Machine, program: Program, text: string): Image {
  if (!machine.sequencer.instructionSet)
    throw new InputError('This machine has no instruction set to write a program in.', 'program');
  const { image, problems } = assembleText(machine, program, text);
  if (image) return image;
  const [{ line, message }, ...others] = problems;
  const more = others.length > 0 ? ` (${others.length} more to mend)` : '';
  throw new InputError(`Line ${line} of the program: ${message}${more}`, 'program');
}
