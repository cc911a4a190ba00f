// Follows every way through a program. The hardware keeps its counter, shifter and zero flag from
// one run to the next, so a program that uses one before setting it has no defined result.
import { slotBits, type Machine } from '../../model';
import type { AssemblyProblem, Token } from './parse';

interface State {
  address: number;
  /** Where `Return` goes, while a call is open. */
  back?: number;
  counting: boolean;
  tested: boolean;
  /** The loads that the shifter still lacks. */
  unloaded: number;
}

export interface Flow {
  problems: AssemblyProblem[];
  /** The addresses that are reached only within calls. */
  routines: Set<number>;
}

const stops = ({ definition }: Token): boolean =>
  definition.control?.jump === 'halt' || definition.control?.jump === 'refuse';

function successors(state: State, word: Token): State[] {
  const { opcode, control: { counter, jump } = {} } = word.definition;
  const next: State = {
    address: state.address + 1,
    back: state.back,
    counting: state.counting || counter === 'load',
    tested: state.tested || opcode === 'test',
    unloaded: Math.max(0, state.unloaded - Number(opcode === 'load')),
  };
  const taken = { ...next, address: word.immediate };
  if (stops(word)) return [];
  if (jump === 'call') return [{ ...taken, back: next.address }];
  if (jump === 'return')
    return state.back === undefined ? [] : [{ ...next, address: state.back, back: undefined }];
  return !jump ? [next] : jump === 'always' ? [taken] : [next, taken];
}

function misstep(state: State, word: Token, loads: number, hasTests: boolean): string | undefined {
  const { counter, jump } = word.definition.control ?? {};
  const early = 'This line can be reached before';
  if (!state.counting && (counter === 'decrement' || jump === 'done'))
    return `${early} any setCounter.`;
  if (state.unloaded > 0 && jump === 'bit')
    return `${early} the shifter is full, which takes ${loads} ldshifter.`;
  const indexed = (index: string): boolean =>
    [word.destination, ...word.sources].some((place) => place?.index === index);
  if (state.unloaded > 0 && indexed('bit')) return `${early} the shifter is full.`;
  if (!state.tested && (jump === 'zero' || jump === 'nonzero' || indexed('zero')))
    return `${early} any test has set the zero flag.`;
  if (!state.tested && hasTests && jump === 'halt')
    return `${early} any test. At End, the zero flag says whether the result is infinity.`;
  if (jump === 'call' && state.back !== undefined)
    return 'This Call can be reached within another, and there is only one return address.';
  if (jump === 'return' && state.back === undefined) return `${early} any Call.`;
  return undefined;
}

export function followFlow(machine: Machine, words: Token[]): Flow {
  const loads = Math.ceil(machine.shifter.bits / slotBits(machine));
  const hasTests = words.some(({ definition }) => definition.opcode === 'test');
  const problems: AssemblyProblem[] = [];
  const keyOf = ({ address, back, counting, tested, unloaded }: State): string =>
    [address, back, counting, tested, unloaded].join();
  const start: State = { address: 0, counting: false, tested: false, unloaded: loads };
  const reached = new Map([[keyOf(start), { state: start, from: [] as string[] }]]);
  const ending = new Set<string>();
  for (const [key, { state }] of reached) {
    const word = words[state.address];
    const message = misstep(state, word, loads, hasTests);
    if (message) problems.push({ line: word.line, message });
    if (stops(word)) ending.add(key);
    for (const next of successors(state, word)) {
      if (next.address === words.length) {
        problems.push({
          line: word.line,
          message: 'The program runs past its last line. Add End.',
        });
        continue;
      }
      if (!reached.has(keyOf(next))) reached.set(keyOf(next), { state: next, from: [] });
      reached.get(keyOf(next))!.from.push(key);
    }
  }
  for (const key of ending) for (const earlier of reached.get(key)!.from) ending.add(earlier);
  const trapped = [...reached].flatMap(([key, { state }]) =>
    ending.has(key) ? [] : state.address,
  );
  if (problems.length === 0 && trapped.length > 0) {
    const closing = trapped.filter(
      (at) => words[at].definition.control?.jump && words[at].immediate <= at,
    );
    const { line } = words[Math.max(...closing)];
    problems.push({ line, message: 'This loop is endless: no way leads from it to End.' });
  }
  const states = [...reached.values()].map(({ state }) => state);
  const routines = new Set(states.map(({ address }) => address));
  for (const { address, back } of states) if (back === undefined) routines.delete(address);
  return { problems, routines };
}
