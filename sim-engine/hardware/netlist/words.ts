// A circuit as operations on 64-bit words. Equal operations are made once, and whatever is known
// before the run is folded away.
import { InputError, formatCount } from '../../base';

export type Operator = keyof typeof FOLD;

export interface Word {
  /** Larger than those of its operands. */
  id: number;
  /**
   * `load` reads state at `address` wherever it is used; `lookup` adds its operand to that address.
   * `hold` keeps a loaded value while the state changes.
   */
  op: Operator | 'constant' | 'load' | 'lookup' | 'hold' | 'select';
  operands: Word[];
  address?: number;
  /** The bits that may be set. For a constant, its value. */
  ones: bigint;
}

export const MOST_OPERATIONS = 400_000;
export const ALL = (1n << 64n) - 1n;

export const lowBits = (bits: number): bigint => (bits >= 64 ? ALL : (1n << BigInt(bits)) - 1n);
export const lengthOf = (value: bigint): number => (value === 0n ? 0 : value.toString(2).length);
export const isConstant = ({ op }: Word): boolean => op === 'constant';

/** As WebAssembly has them: unsigned, and a shift counts modulo 64. */
const FOLD = {
  and: (a: bigint, b: bigint) => a & b,
  or: (a: bigint, b: bigint) => a | b,
  xor: (a: bigint, b: bigint) => a ^ b,
  add: (a: bigint, b: bigint) => (a + b) & ALL,
  sub: (a: bigint, b: bigint) => (a - b) & ALL,
  mul: (a: bigint, b: bigint) => (a * b) & ALL,
  div: (a: bigint, b: bigint) => a / b,
  shl: (a: bigint, b: bigint) => (a << (b & 63n)) & ALL,
  shr: (a: bigint, b: bigint) => a >> (b & 63n),
  eq: (a: bigint, b: bigint) => BigInt(a === b),
  lt: (a: bigint, b: bigint) => BigInt(a < b),
  leadingZeros: (a: bigint) => BigInt(64 - lengthOf(a)),
  countOnes: (a: bigint) => BigInt(a.toString(2).replaceAll('0', '').length),
};

const COMMUTES = ['and', 'or', 'xor', 'add', 'mul', 'eq'];

function onesOf(op: Operator, a: Word, b: Word): bigint {
  switch (op) {
    case 'and':
      return a.ones & b.ones;
    case 'or':
    case 'xor':
      return a.ones | b.ones;
    case 'add':
      return lowBits(lengthOf(a.ones + b.ones));
    case 'mul':
      return lowBits(lengthOf(a.ones * b.ones));
    case 'shl':
      return isConstant(b) ? FOLD.shl(a.ones, b.ones) : a.ones && ALL;
    case 'shr':
      return isConstant(b) ? FOLD.shr(a.ones, b.ones) : lowBits(lengthOf(a.ones));
    case 'div':
      return lowBits(lengthOf(a.ones));
    case 'eq':
      return isConstant(b) && b.ones & ~a.ones ? 0n : 1n;
    case 'lt':
      return b.ones === 0n || a === b ? 0n : 1n;
    case 'sub':
      return a === b ? 0n : ALL;
    default:
      return 127n;
  }
}

export class Words {
  readonly all: Word[] = [];
  private readonly known = new Map<string | bigint, Word>();
  readonly zero = this.constant(0n);
  readonly one = this.constant(1n);

  constant(value: bigint | number): Word {
    return this.make(BigInt(value), 'constant', [], BigInt(value));
  }

  load(address: number, bits: number): Word {
    return this.make(`load ${address}`, 'load', [], lowBits(bits), address);
  }

  lookup(address: number, offset: Word, bits: number): Word {
    return this.make(`lookup ${address} ${offset.id}`, 'lookup', [offset], lowBits(bits), address);
  }

  hold(word: Word): Word {
    return word.op === 'load' ? this.make(`hold ${word.id}`, 'hold', [word], word.ones) : word;
  }

  /** A number stands for a constant. */
  apply(op: Operator, first: Word, second: Word | bigint | number = 0): Word {
    let [a, b] = [first, typeof second === 'object' ? second : this.constant(second)];
    if (isConstant(a) && isConstant(b)) return this.constant(FOLD[op](a.ones, b.ones));
    if (COMMUTES.includes(op) && (isConstant(a) || (!isConstant(b) && a.id > b.id)))
      [a, b] = [b, a];
    const ones = onesOf(op, a, b);
    if (ones === 0n) return this.zero;
    return this.simpler(op, a, b) ?? this.make(`${op} ${a.id} ${b.id}`, op, [a, b], ones);
  }

  /** `test` is 0 or 1. */
  select(test: Word, yes: Word, no: Word): Word {
    if (isConstant(test) || yes === no) return test.ones ? yes : no;
    if (test.op === 'xor' && test.operands[1] === this.one)
      return this.select(test.operands[0], no, yes);
    const operands = [this.hold(test), yes, no];
    return this.make(
      `select ${test.id} ${yes.id} ${no.id}`,
      'select',
      operands,
      yes.ones | no.ones,
    );
  }

  not(flag: Word): Word {
    return this.apply('xor', flag, 1);
  }

  private simpler(op: Operator, a: Word, b: Word): Word | undefined {
    if (a === b) return { and: a, or: a, xor: this.zero, eq: this.one }[op as string];
    if (!isConstant(b)) return undefined;
    if (b.ones === 0n && ['or', 'xor', 'add', 'sub', 'shl', 'shr'].includes(op)) return a;
    if ((op === 'and' && !(a.ones & ~b.ones)) || (op === 'mul' && b.ones === 1n)) return a;
    if (op === 'eq' && a.ones === 1n) return b.ones ? a : this.not(a);
    if (op === 'lt' && a.ones < b.ones) return this.one;
    const [inner, constant] = a.operands;
    if ((op === 'and' || op === 'xor') && a.op === op && isConstant(constant))
      return this.apply(op, inner, FOLD[op](constant.ones, b.ones));
    return undefined;
  }

  private make(
    key: string | bigint,
    op: Word['op'],
    operands: Word[],
    ones: bigint,
    address?: number,
  ): Word {
    let word = this.known.get(key);
    if (word) return word;
    if (this.all.length >= MOST_OPERATIONS)
      throw new InputError(
        `The circuit is too large: a cycle of it takes more than ${formatCount(MOST_OPERATIONS)} operations on words.`,
      );
    word = { id: this.all.length, op, operands, ones, address };
    this.all.push(word);
    this.known.set(key, word);
    return word;
  }
}
