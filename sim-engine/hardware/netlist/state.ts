// Where a circuit's ports, registers and memories lie in WebAssembly's memory, and how they start.
import { InputError, formatCount } from '../../base';
import { numberOf, valueOf, type Bit, type Cell, type CellNetlist } from './netlist';
import { wordsIn, type Wide, type WideWords } from './wide';
import { ALL, type Word } from './words';

/** It begins on a word of 64 bits, and the rest of its last word is zero. */
export interface Place {
  address: number;
  bits: number;
}

interface Memory extends Place {
  first: number;
  size: number;
}

export const MOST_STATE_BYTES = 2 ** 24;

export const isRegister = ({ type }: Cell): boolean => ['$dff', '$adff', '$aldff'].includes(type);

export class State {
  /** The inputs lie together in their order, and so do the outputs. The clock has no place. */
  readonly ports: Record<string, Place> = Object.create(null);
  readonly inputs: Place;
  readonly outputs: Place;
  /** By address, the words that do not start as zero. */
  readonly initial = new Map<number, bigint>();
  /** Each register that anything reads. */
  readonly registers = new Map<Cell, Place>();
  readonly memories = new Map<string, Memory>();
  bytes = 0;
  private readonly startsHigh = new Set<Bit>();

  constructor(
    private readonly w: WideWords,
    private readonly netlist: CellNetlist,
    readonly clock?: string,
  ) {
    [this.inputs, this.outputs] = ['input', 'output'].map((wanted) => {
      const address = this.bytes;
      for (const [name, { direction, bits }] of Object.entries(netlist.ports))
        if (direction === wanted && name !== clock) this.ports[name] = this.take(bits.length);
      return { address, bits: 8 * (this.bytes - address) };
    });
    for (const { bits, attributes } of Object.values(netlist.netnames)) {
      const { init } = attributes;
      if (init) bits.forEach((bit, i) => init.at(-1 - i) === '1' && this.startsHigh.add(bit));
    }
  }

  take(bits: number, count = 1): Place {
    const address = this.bytes;
    this.bytes += 8 * wordsIn(bits) * count;
    if (this.bytes > MOST_STATE_BYTES)
      throw new InputError(
        `The circuit is too large: its registers and memories take more than ${formatCount(MOST_STATE_BYTES)} bytes.`,
      );
    return { address, bits };
  }

  load({ address, bits }: Place): Wide {
    return this.w.build(bits, (i) => this.w.load(address + 8 * i, bits - 64 * i));
  }

  registerOf(cell: Cell): Place {
    if (!this.registers.has(cell)) {
      const { Q } = cell.connections;
      const place = this.take(Q.length);
      this.registers.set(cell, place);
      this.preset(place, valueOf(Q.map((bit) => (this.startsHigh.has(bit) ? '1' : '0'))));
    }
    return this.registers.get(cell)!;
  }

  /** The memory that a port belongs to. After its last element comes one that stays zero. */
  memoryOf({ parameters: { MEMID } }: Cell): Memory {
    if (!this.memories.has(MEMID)) {
      const { width, size, start_offset } = this.netlist.memories![MEMID];
      const memory = { ...this.take(width, size + 1), first: start_offset, size };
      this.memories.set(MEMID, memory);
      this.fill(MEMID, memory);
    }
    return this.memories.get(MEMID)!;
  }

  /** An element's distance from the start of its memory in bytes, and whether there is such an element. */
  locate({ bits, first, size }: Memory, address: Wide): { offset: Word; exists: Word } {
    const { w } = this;
    const index = w.apply('sub', w.at(address, 0), BigInt.asUintN(64, BigInt(first)));
    const exists = w.less([index, ...address.slice(1)], [w.constant(size)]);
    const offset = w.apply('mul', w.select(exists, index, w.constant(size)), 8 * wordsIn(bits));
    return { offset, exists };
  }

  lookUp(port: Cell, address: Wide): Wide {
    const memory = this.memoryOf(port);
    const { offset } = this.locate(memory, address);
    return this.w.build(memory.bits, (i) =>
      this.w.lookup(memory.address + 8 * i, offset, memory.bits - 64 * i),
    );
  }

  private preset({ address, bits }: Place, value: bigint, mask = -1n): void {
    for (let i = 0; i < wordsIn(bits); i++) {
      const [word, given] = [value, mask].map((each) => (each >> BigInt(64 * i)) & ALL);
      const merged = ((this.initial.get(address + 8 * i) ?? 0n) & ~given) | (word & given);
      if (merged) this.initial.set(address + 8 * i, merged);
      else this.initial.delete(address + 8 * i);
    }
  }

  private fill(id: string, { address, bits, first, size }: Memory): void {
    const fillers = Object.values(this.netlist.cells)
      .filter(({ type, parameters }) => type.startsWith('$meminit') && parameters.MEMID === id)
      .sort((a, b) => numberOf(a, 'PRIORITY') - numberOf(b, 'PRIORITY'));
    for (const { ADDR, DATA, EN } of fillers.map(({ connections }) => connections)) {
      const from = Number(valueOf(ADDR)) - first;
      for (let i = Math.max(0, -from); i * bits < DATA.length && from + i < size; i++) {
        const place = { address: address + 8 * wordsIn(bits) * (from + i), bits };
        this.preset(place, valueOf(DATA.slice(i * bits, (i + 1) * bits)), EN && valueOf(EN));
      }
    }
  }
}
