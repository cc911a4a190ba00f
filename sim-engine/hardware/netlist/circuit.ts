// A netlist as what is stored when: the outputs once the logic has settled, and registers and
// memories at each edge of the clock.
import { faultAt, numberOf, type Cell, type CellNetlist } from './netlist';
import { Nets } from './nets';
import { State } from './state';
import { WideWords } from './wide';
import { isConstant, lowBits, type Word } from './words';

/** It holds while `test` is `when`. */
export interface Guard {
  test: Word;
  when: boolean;
}

export interface Store {
  guards: Guard[];
  address: number;
  value: Word;
  /** In a memory: what is added to the address, and which bits are written if not all. */
  offset?: Word;
  mask?: Word;
}

export interface Circuit {
  words: Word[];
  state: State;
  settle: Store[];
  fall: Store[];
  rise: Store[];
}

/** Beyond this, a choice is made by selects and not by branches. */
const MOST_BRANCHES = 24;

/** The ways through a tree of selects to anything but `idle`. Subtrees that never give that stay whole. */
function waysPast(idle: Word, root: Word): { guards: Guard[]; value: Word }[] {
  let left = MOST_BRANCHES;
  const walk = (value: Word, guards: Guard[]): ReturnType<typeof waysPast> => {
    if (value === idle) return [];
    if (value.op !== 'select' || left-- <= 0) return [{ guards, value }];
    const [test, ...arms] = value.operands;
    const ways = arms.map((arm, i) => walk(arm, [...guards, { test, when: i === 0 }]));
    const isWhole = ways.every(
      (each, i) =>
        each.length === 1 &&
        each[0].value === arms[i] &&
        each[0].guards.length === guards.length + 1,
    );
    return isWhole ? [{ guards, value }] : ways.flat();
  };
  return walk(root, []);
}

export function circuitOf(netlist: CellNetlist, clock?: string): Circuit {
  const cells = Object.values(netlist.cells);
  const w = new WideWords();
  const state = new State(w, netlist, clock);
  const [low, high] = [w.zero, w.one].map((level) => new Nets(w, netlist, state, level));

  const settle = Object.entries(netlist.ports).flatMap(([name, { direction, bits }]) =>
    direction !== 'output'
      ? []
      : high
          .read(bits)
          .map((value, i) => ({ guards: [], address: state.ports[name].address + 8 * i, value })),
  );
  const edges = [
    { before: high, after: low, stores: [] as Store[] },
    { before: low, after: high, stores: [] as Store[] },
  ];

  /** A gated clock triggers a cell on a condition. */
  function onEdges(cell: Cell, storesOf: (nets: Nets, triggered: Word) => Store[]): void {
    const [off, on] = [low, high].map((nets) => nets.read(cell.connections.CLK)[0]);
    if (off === on && !isConstant(on))
      throw faultAt(
        [cell],
        'This is clocked by a signal that is not the clock. Use one clock, and an enable.',
      );
    for (const { before, after, stores } of edges) {
      const triggered = w.apply(
        'and',
        w.not(before.isActive(cell, 'CLK')),
        after.isActive(cell, 'CLK'),
      );
      if (triggered !== w.zero) stores.push(...storesOf(after, triggered));
    }
  }

  function clockRegister(cell: Cell): void {
    const place = state.registerOf(cell);
    const held = state.load(place);
    onEdges(cell, (nets, triggered) =>
      nets
        .unlessForced(cell, w.choose(triggered, nets.read(cell.connections.D), held))
        .flatMap((next, i) =>
          waysPast(held[i], next).map(({ guards, value }) => ({
            guards,
            address: place.address + 8 * i,
            value: w.hold(value),
          })),
        ),
    );
  }

  function clockWrite(port: Cell): void {
    const memory = state.memoryOf(port);
    onEdges(port, (nets, triggered) => {
      const [address, data, enables] = ['ADDR', 'DATA', 'EN'].map((pin) =>
        nets.read(port.connections[pin]),
      );
      const { offset, exists } = state.locate(memory, address);
      return enables.flatMap((enable, i) =>
        waysPast(w.zero, w.select(triggered, w.select(exists, enable, w.zero), w.zero)).map(
          ({ guards, value: mask }) => ({
            guards,
            address: memory.address + 8 * i,
            value: w.hold(data[i]),
            offset: w.hold(offset),
            mask: mask === w.constant(lowBits(memory.bits - 64 * i)) ? undefined : w.hold(mask),
          }),
        ),
      );
    });
  }

  // Each cell that is clocked may read more state, and a map's iterator sees what is added.
  const writers = cells.filter(({ type }) => type.startsWith('$memwr'));
  writers.sort((a, b) => numberOf(a, 'PORTID') - numberOf(b, 'PORTID'));
  const done = new Set<Cell | string>();
  while (done.size < state.registers.size + state.memories.size) {
    for (const cell of state.registers.keys())
      if (!done.has(cell) && done.add(cell)) clockRegister(cell);
    for (const id of state.memories.keys())
      if (!done.has(id) && done.add(id))
        writers.filter(({ parameters }) => parameters.MEMID === id).forEach(clockWrite);
  }
  return { words: w.all, state, settle, fall: edges[0].stores, rise: edges[1].stores };
}
