// A memory has more slots than fit on screen. The datapath shows those that the present phase uses.
import { sourceUnit, type Address, type Instruction } from '../../../sim-engine/compile';
import type { Recording } from '../../session/recording';

export interface WorkingSets {
  /** Of a table it shows one entry: that of the present column. */
  slotsOf(phase: string, column: number): number[];
  /** How many slots the fullest phase has. */
  most: number;
}

export function workingSets({ run, machine }: Recording): WorkingSets {
  const used = new Map<string, Set<Instruction>>();
  for (let index = 0; index < run.steps; index++) {
    const { phase, instruction } = run.step(index);
    if (!used.has(phase)) used.set(phase, new Set());
    used.get(phase)!.add(instruction);
  }
  const ofPhase = (phase: string, column: number): number[] => {
    const addresses = [...used.get(phase)!].flatMap(({ issues }) =>
      issues.flatMap((issue): Address[] => [
        ...issue.sources.filter((_, i) => sourceUnit(machine, issue, i) === undefined),
        ...(issue.destination ? [issue.destination] : []),
      ]),
    );
    const slotsOf = (chosen: Address[], offsets: number[]): number[] =>
      [...new Set(chosen.flatMap(({ slot }) => offsets.map((offset) => slot ^ offset)))].sort(
        (a, b) => a - b,
      );
    const indexed = (...kinds: Address['index'][]): Address[] =>
      addresses.filter(({ index }) => kinds.includes(index));
    const fixed = new Set([
      ...machine.reserved.map(({ slot }) => slot),
      ...slotsOf(indexed('direct'), [0]),
      ...slotsOf(indexed('bit', 'zero'), [0, 1]),
    ]);
    const tables = slotsOf(indexed('column'), [...Array(2 ** machine.shifter.teeth).keys()]);
    const rest = [...fixed].filter((slot) => !tables.includes(slot)).sort((a, b) => a - b);
    return [...rest, ...slotsOf(indexed('column'), [column])];
  };
  const most = Math.max(...[...used.keys()].map((phase) => ofPhase(phase, 0).length));
  return { slotsOf: ofPhase, most };
}
