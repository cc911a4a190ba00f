// The value of any nets within a cycle. Only the cells that it depends on are lowered.
import { CELLS, Site, splitCell } from './cells';
import { bitsOf, faultAt, isSet, nameOf, type Bit, type Cell, type CellNetlist } from './netlist';
import { isRegister, type State } from './state';
import { wordsIn, type Wide, type WideWords } from './wide';
import { isConstant, type Word } from './words';

interface Driver {
  cell: Cell;
  index: number;
  /** Another cell drives the net too. */
  rival?: Cell;
}

const outputOf = ({ connections: { Y, Q, DATA }, type }: Cell): Bit[] =>
  Y ?? Q ?? (type.startsWith('$memrd') ? DATA : []);

/** What a cell's output follows without waiting for the clock. */
function inputsOf(cell: Cell): Bit[] {
  const names = isRegister(cell) ? ['ARST', 'ALOAD', 'AD'] : ['A', 'B', 'S', 'ADDR', 'EN', 'D'];
  return names.flatMap((name) => cell.connections[name] ?? []);
}

export class Nets {
  private readonly drivers = new Map<Bit, Driver>();
  private readonly values = new Map<Cell, Wide>();

  /** The clock stands at `level`. */
  constructor(
    private readonly w: WideWords,
    private readonly netlist: CellNetlist,
    private readonly state: State,
    level: Word,
  ) {
    for (const [name, { direction, bits }] of Object.entries(netlist.ports)) {
      if (direction !== 'input') continue;
      const cell = { type: 'port', parameters: {}, attributes: {}, connections: { Y: bits } };
      this.values.set(cell, name === state.clock ? [level] : state.load(state.ports[name]));
      this.drive(cell);
    }
    for (const cell of Object.values(netlist.cells)) this.drive(cell);
  }

  read(bits: Bit[]): Wide {
    while (!this.lowerAll(bits));
    return this.gather(bits);
  }

  /** 1 while a control pin of a cell is at its active level. */
  isActive(cell: Cell, pin: string): Word {
    const [level] = this.read(cell.connections[pin]);
    return isSet(cell, `${pin}_POLARITY`) ? level : this.w.not(level);
  }

  /** An asynchronous reset or load overrules both what a register holds and what it is to take. */
  unlessForced(cell: Cell, value: Wide): Wide {
    const { ARST, AD } = cell.connections;
    if (!ARST && !AD) return value;
    const forced = this.read(AD ?? bitsOf(cell.parameters.ARST_VALUE));
    return this.w.choose(this.isActive(cell, ARST ? 'ARST' : 'ALOAD'), forced, value);
  }

  private drive(cell: Cell, replaced?: Cell): void {
    outputOf(cell).forEach((bit, index) => {
      const before = this.drivers.get(bit);
      const rival = replaced ? before?.rival : before?.cell;
      if (typeof bit === 'number') this.drivers.set(bit, { cell, index, rival });
    });
  }

  private named(cell: Cell, bit = outputOf(cell)[0]): string {
    return nameOf(this.netlist, bit) ?? 'A signal';
  }

  /** Depth first, with a stack of its own. False if it had to split cells, and must begin again. */
  private lowerAll(bits: Bit[]): boolean {
    const stack: { cell?: Cell; waiting: Bit[] }[] = [{ waiting: [...bits] }];
    const open = new Set<Cell>();
    while (stack.length > 0) {
      const top = stack.at(-1)!;
      if (top.waiting.length === 0) {
        stack.pop();
        if (top.cell) this.values.set(top.cell, this.lower(top.cell));
        continue;
      }
      const bit = top.waiting.pop()!;
      const { cell, rival } = this.drivers.get(bit) ?? {};
      if (rival)
        throw faultAt([cell!, rival], `${this.named(rival, bit)} is driven from two places.`);
      if (!cell || this.values.has(cell)) continue;
      if (open.has(cell)) {
        const cells = stack.map((each) => each.cell!);
        this.splitLoop(cells.slice(cells.indexOf(cell)));
        return false;
      }
      open.add(cell);
      stack.push({ cell, waiting: inputsOf(cell) });
    }
    return true;
  }

  /** A carry chain written on whole vectors only looks like a loop. */
  private splitLoop(loop: Cell[]): void {
    const parts = loop.flatMap((cell) => (splitCell(cell) ?? []).map((part) => [part, cell]));
    for (const [part, cell] of parts) this.drive(part, cell);
    if (parts.length > 0) return;
    const name = loop.map((cell) => nameOf(this.netlist, outputOf(cell)[0])).find(Boolean);
    throw faultAt(
      loop,
      `${name ?? 'A signal'} depends on itself with no register between: a combinational loop.`,
    );
  }

  private lower(cell: Cell): Wide {
    const { w, state } = this;
    const { type, connections } = cell;
    if (isRegister(cell)) return this.unlessForced(cell, state.load(state.registerOf(cell)));
    if (type.startsWith('$memrd')) return state.lookUp(cell, this.gather(connections.ADDR));
    if (type.includes('latch')) {
      const enable = this.isActive(cell, 'EN');
      if (isConstant(enable)) return enable.ones ? this.gather(connections.D) : [];
      throw faultAt(
        [cell],
        `${this.named(cell)} keeps its value on some path through this block, which makes a latch. Give it a value on every path.`,
      );
    }
    if (!CELLS[type])
      throw faultAt([cell], `This makes a cell of type ${type}, which cannot be simulated.`);
    const value = CELLS[type](new Site(w, cell, (bits) => this.gather(bits)), w);
    return w.build(connections.Y.length, (i) => w.at(value, i));
  }

  private gather(bits: Bit[]): Wide {
    return Array.from({ length: wordsIn(bits.length) }, (_, i) =>
      this.gatherWord(bits.slice(64 * i, 64 * i + 64)),
    );
  }

  /** Bits that come from one word and move equally far take one shift. A repeated bit is spread. */
  private gatherWord(bits: Bit[]): Word {
    const { w } = this;
    const pieces = new Map<string, { word: Word; by: number; repeats: boolean; mask: bigint }>();
    let constant = 0n;
    let piece: { mask: bigint } | undefined;
    let last: Driver | undefined;
    bits.forEach((bit, at) => {
      const [driver, place] = [this.drivers.get(bit), 1n << BigInt(at)];
      const repeats = bits[at - 1] === bit || bits[at + 1] === bit;
      const goesOn =
        !repeats && driver?.cell === last?.cell && driver?.index === (last?.index ?? NaN) + 1;
      last = repeats ? undefined : driver;
      if (bit === '1') constant |= place;
      if (!driver) return;
      if (!goesOn || driver.index % 64 === 0) {
        const word = w.at(this.values.get(driver.cell)!, driver.index >> 6);
        const by = (driver.index & 63) - (repeats ? 0 : at);
        const key = `${word.id} ${by} ${repeats}`;
        if (!pieces.has(key)) pieces.set(key, { word, by, repeats, mask: 0n });
        piece = pieces.get(key);
      }
      piece!.mask |= place;
    });
    const parts = [...pieces.values()].map(({ word, by, repeats, mask }) => {
      const moved = w.apply(by < 0 ? 'shl' : 'shr', word, Math.abs(by));
      return w.apply(
        'and',
        repeats ? w.apply('sub', w.zero, w.apply('and', moved, 1)) : moved,
        mask,
      );
    });
    return w.fold('or', [...parts, w.constant(constant)]);
  }
}
