// What each of Yosys's combinational cells computes. Its manual, "Word-level cells", has the rules.
import { divide } from './divide';
import { isSet, type Bit, type Cell } from './netlist';
import type { Wide, WideWords } from './wide';
import type { Operator, Word } from './words';

/** One cell, while it is lowered. */
export class Site {
  /** The width of its result. */
  readonly bits: number;
  /** That, or the width of the wider operand. */
  readonly widest: number;

  constructor(
    readonly w: WideWords,
    readonly cell: Cell,
    readonly read: (bits: Bit[]) => Wide,
  ) {
    const { A, B = [], Y } = cell.connections;
    this.bits = Y.length;
    this.widest = Math.max(A.length, B.length, Y.length);
  }

  get isSigned(): boolean {
    return (
      isSet(this.cell, 'A_SIGNED') && (!this.cell.connections.B || isSet(this.cell, 'B_SIGNED'))
    );
  }

  /** A port's value, cut or extended to `bits`. */
  port(name: string, bits?: number, signed = this.isSigned): Wide {
    const given = this.cell.connections[name];
    const fill = (signed && given.at(-1)) || '0';
    return this.read(Array.from({ length: bits ?? given.length }, (_, i) => given[i] ?? fill));
  }

  isNegative(name: string): Word {
    const top = this.cell.connections[name].slice(-1);
    return isSet(this.cell, `${name}_SIGNED`) ? this.w.at(this.read(top), 0) : this.w.zero;
  }

  isNonzero(name: string): Word {
    return this.w.not(this.w.isZero(this.port(name)));
  }
}

type Lowering = (site: Site, w: WideWords) => Wide;

const both = (s: Site, bits = s.bits): [Wide, Wide] => [s.port('A', bits), s.port('B', bits)];

const bitwise =
  (op: Operator): Lowering =>
  (s, w) =>
    w.bitwise(op, ...both(s), s.bits);
const logical =
  (op: Operator): Lowering =>
  (s, w) => [w.apply(op, s.isNonzero('A'), s.isNonzero('B'))];
const opposite =
  (of: Lowering): Lowering =>
  (s, w) => [w.not(of(s, w)[0])];

const nonzero: Lowering = (s) => [s.isNonzero('A')];
const parity: Lowering = (s, w) => [
  w.apply('and', w.apply('countOnes', w.fold('xor', s.port('A'))), 1),
];
const equal: Lowering = (s, w) => [w.equal(...both(s, s.widest), s.widest)];

/** Where the signs differ, the unsigned order is the wrong way round. */
const less =
  (first: string, second: string): Lowering =>
  (s, w) => {
    const signs = s.isSigned ? w.apply('xor', s.isNegative('A'), s.isNegative('B')) : w.zero;
    return [w.apply('xor', w.less(s.port(first, s.widest), s.port(second, s.widest)), signs)];
  };

/** Rounds towards zero, so a remainder has the sign of the dividend. */
const division =
  (part: 'quotient' | 'remainder'): Lowering =>
  (s, w) => {
    const signs = ['A', 'B'].map((name) => (s.isSigned ? s.isNegative(name) : w.zero));
    const [a, b] = both(s, s.widest).map((value, i) => w.negate(value, s.widest, signs[i]));
    return w.negate(
      divide(w, a, b)[part],
      s.bits,
      part === 'quotient' ? w.fold('xor', signs) : signs[0],
    );
  };

const shiftedBits = (s: Site): number => Math.max(s.bits, s.cell.connections.A.length);
const shifted = (s: Site): Wide => s.port('A', shiftedBits(s), isSet(s.cell, 'A_SIGNED'));
const shift =
  (op: 'shl' | 'shr'): Lowering =>
  (s, w) =>
    w.shift(op, shifted(s), s.port('B'), s.bits);

/** To the right, or by a negative amount to the left. */
function shiftEitherWay(s: Site, w: WideWords, value: Wide): Wide {
  const [amount, negative] = [s.port('B'), s.isNegative('B')];
  const right = w.shift('shr', value, amount, s.bits);
  if (negative === w.zero) return right;
  const back = w.negate(amount, s.cell.connections.B.length);
  return w.choose(negative, w.shift('shl', value, back, s.bits), right);
}

/** With a negative exponent only 1 and −1 give anything, and they give what they do with its lowest bit. */
const power: Lowering = (s, w) => {
  const [base, bits, negative] = [shifted(s), shiftedBits(s), s.isNegative('B')];
  const isMinusOne = w.apply('and', s.isNegative('A'), w.isZero(w.invert(base, bits)));
  const isUnit = w.apply('or', w.equal(base, [w.one], bits), isMinusOne);
  const vanishes = w.apply('and', negative, w.not(isUnit));
  return w.choose(vanishes, [], w.power(base, s.port('B'), s.bits));
};

const isUndefined = (bits: Bit[]): boolean => bits.every((bit) => bit === 'x');

/** A is the default, and B has a choice for each bit of S. Where one is undefined, any other will do. */
const multiplexer: Lowering = (s, w) => {
  const { A, B, S } = s.cell.connections;
  let chosen = isUndefined(A) ? undefined : s.read(A);
  S.forEach((test, i) => {
    const choice = B.slice(i * s.bits, (i + 1) * s.bits);
    if (isUndefined(choice)) return;
    chosen = chosen ? w.choose(s.read([test])[0], s.read(choice), chosen) : s.read(choice);
  });
  return chosen ?? [];
};

export const CELLS: Record<string, Lowering> = {
  $pos: (s) => s.port('A', s.bits),
  $not: (s, w) => w.invert(s.port('A', s.bits), s.bits),
  $neg: (s, w) => w.negate(s.port('A', s.bits), s.bits),
  $and: bitwise('and'),
  $or: bitwise('or'),
  $xor: bitwise('xor'),
  $xnor: (s, w) => w.invert(bitwise('xor')(s, w), s.bits),
  $reduce_and: (s, w) => [w.isZero(w.invert(s.port('A'), s.cell.connections.A.length))],
  $reduce_or: nonzero,
  $reduce_bool: nonzero,
  $reduce_xor: parity,
  $reduce_xnor: opposite(parity),
  $logic_not: opposite(nonzero),
  $logic_and: logical('and'),
  $logic_or: logical('or'),
  $eq: equal,
  $eqx: equal,
  $ne: opposite(equal),
  $nex: opposite(equal),
  $lt: less('A', 'B'),
  $gt: less('B', 'A'),
  $ge: opposite(less('A', 'B')),
  $le: opposite(less('B', 'A')),
  $add: (s, w) => w.sum('add', ...both(s), s.bits),
  $sub: (s, w) => w.sum('sub', ...both(s), s.bits),
  $mul: (s, w) => w.multiply(...both(s), s.bits),
  $div: division('quotient'),
  $mod: division('remainder'),
  $pow: power,
  $shl: shift('shl'),
  $sshl: shift('shl'),
  $shr: shift('shr'),
  $sshr(s, w) {
    const [bits, negative] = [shiftedBits(s), s.isNegative('A')];
    const moved = w.shift('shr', w.invert(shifted(s), bits, negative), s.port('B'), s.bits);
    return w.invert(moved, s.bits, negative);
  },
  $shift: (s, w) => shiftEitherWay(s, w, shifted(s)),
  $shiftx: (s, w) => shiftEitherWay(s, w, s.port('A')),
  $mux: multiplexer,
  $pmux: multiplexer,
};

const BIT_BY_BIT = ['$pos', '$not', '$and', '$or', '$xor', '$xnor', '$mux', '$pmux'];

/** A cell for each bit of the result, if those are independent of each other. */
export function splitCell(cell: Cell): Cell[] | undefined {
  const { A, B, S, Y } = cell.connections;
  if (!BIT_BY_BIT.includes(cell.type) || Y.length === 1) return undefined;
  const pick = (bits: Bit[], i: number): Bit[] => [
    bits[i] ?? ((isSet(cell, 'A_SIGNED') && bits.at(-1)) || '0'),
  ];
  return Y.map((y, i) => ({
    ...cell,
    connections: {
      A: pick(A, i),
      ...(S ? { S, B: S.map((_, choice) => B[choice * Y.length + i]) } : B && { B: pick(B, i) }),
      Y: [y],
    },
  }));
}
