// Unsigned arithmetic of any width. A value is its words, the lowest first, and zeros beyond them.
import { isConstant, lengthOf, lowBits, Words, type Operator, type Word } from './words';

export type Wide = Word[];

export const wordsIn = (bits: number): number => Math.ceil(bits / 64);

/** Its bits beyond these are known to be zero. */
export function widthOf(value: Wide): number {
  const top = value.findLastIndex(({ ones }) => ones !== 0n);
  return top < 0 ? 0 : 64 * top + lengthOf(value[top].ones);
}

export class WideWords extends Words {
  /** A value of `bits` bits, given each word before it is cut to that. */
  build(bits: number, word: (i: number) => Word): Wide {
    return Array.from({ length: wordsIn(bits) }, (_, i) =>
      this.apply('and', word(i), lowBits(bits - 64 * i)),
    );
  }

  at(value: Wide, i: number): Word {
    return value[i] ?? this.zero;
  }

  bitwise(op: Operator, a: Wide, b: Wide, bits: number): Wide {
    return this.build(bits, (i) => this.apply(op, this.at(a, i), this.at(b, i)));
  }

  /** One flag in every bit. */
  spread(flag: Word, bits: number): Wide {
    return bits === 1 ? [flag] : this.build(bits, () => this.apply('sub', this.zero, flag));
  }

  invert(a: Wide, bits: number, flag = this.one): Wide {
    return this.bitwise('xor', a, this.spread(flag, bits), bits);
  }

  choose(test: Word, yes: Wide, no: Wide): Wide {
    const length = Math.max(yes.length, no.length);
    return Array.from({ length }, (_, i) => this.select(test, this.at(yes, i), this.at(no, i)));
  }

  /** `from` may be negative. */
  slice(value: Wide, from: number, bits: number): Wide {
    const [skip, shift] = [from >> 6, from & 63];
    return this.build(bits, (i) => {
      const low = this.apply('shr', this.at(value, skip + i), shift);
      if (shift === 0 || 64 * i + 64 - shift >= bits) return low;
      return this.apply('or', low, this.apply('shl', this.at(value, skip + i + 1), 64 - shift));
    });
  }

  bit(value: Wide, at: number): Word {
    return this.slice(value, at, 1)[0];
  }

  fold(op: Operator, value: Wide): Word {
    return value.reduce((sum, word) => this.apply(op, sum, word), this.zero);
  }

  isZero(value: Wide): Word {
    return this.apply('eq', this.fold('or', value), 0);
  }

  equal(a: Wide, b: Wide, bits: number): Word {
    return bits <= 64
      ? this.apply('eq', this.at(a, 0), this.at(b, 0))
      : this.isZero(this.bitwise('xor', a, b, bits));
  }

  less(a: Wide, b: Wide): Word {
    let less = this.zero;
    for (let i = 0; i < Math.max(a.length, b.length); i++) {
      const [x, y] = [this.at(a, i), this.at(b, i)];
      less = this.apply(
        'or',
        this.apply('lt', x, y),
        this.apply('and', this.apply('eq', x, y), less),
      );
    }
    return less;
  }

  sum(op: 'add' | 'sub', a: Wide, b: Wide, bits: number): Wide {
    const step = (x: Word, y: Word): Word[] => {
      const result = this.apply(op, x, y);
      return [result, op === 'add' ? this.apply('lt', result, y) : this.apply('lt', x, y)];
    };
    let carry = this.zero;
    return this.build(bits, (i) => {
      const [partial, first] = step(this.at(a, i), this.at(b, i));
      const [word, second] = step(partial, carry);
      carry = this.apply('or', first, second);
      return word;
    });
  }

  negate(a: Wide, bits: number, flag = this.one): Wide {
    return this.sum('add', this.invert(a, bits, flag), [flag], bits);
  }

  /** In digits of 32 bits, since WebAssembly keeps only the low half of a product of words. */
  multiply(a: Wide, b: Wide, bits: number): Wide {
    if (Math.min(bits, widthOf(a) + widthOf(b)) <= 64)
      return this.build(bits, (i) =>
        i ? this.zero : this.apply('mul', this.at(a, 0), this.at(b, 0)),
      );
    const count = Math.ceil(bits / 32);
    const [xs, ys] = [a, b].map((value) => this.digitsOf(value));
    const digits: Word[] = [];
    xs.forEach((x, i) => {
      let carry = this.zero;
      for (let j = 0; j <= ys.length && i + j < count; j++) {
        const product = this.apply('mul', x, this.at(ys, j));
        const total = this.fold('add', [product, this.at(digits, i + j), carry]);
        digits[i + j] = this.apply('and', total, lowBits(32));
        carry = this.apply('shr', total, 32);
      }
    });
    return this.fromDigits(digits, bits);
  }

  digitsOf(value: Wide): Word[] {
    const length = Math.ceil(widthOf(value) / 32);
    return Array.from({ length }, (_, i) => this.slice(value, 32 * i, 32)[0]);
  }

  fromDigits(digits: Word[], bits: number): Wide {
    return this.build(bits, (i) =>
      this.apply('or', this.at(digits, 2 * i), this.apply('shl', this.at(digits, 2 * i + 1), 32)),
    );
  }

  /** By whole words first, a bit of the amount at a time, and then by bits. */
  shift(op: 'shl' | 'shr', value: Wide, amount: Wide, bits: number): Wide {
    const [towards, back] = op === 'shr' ? ([1, 'shl'] as const) : ([-1, 'shr'] as const);
    const length = op === 'shr' ? value.length : wordsIn(bits);
    const stages = lengthOf(BigInt(Math.max(0, length - 1)));
    let words = Array.from({ length }, (_, i) => this.at(value, i));
    for (let stage = 0; stage < stages; stage++) {
      const moved = words.map((_, i, all) => this.at(all, i + towards * 2 ** stage));
      words = this.choose(this.bit(amount, 6 + stage), moved, words);
    }
    const by = this.at(amount, 0);
    const rest = this.apply('xor', by, 63);
    const shifted = this.build(bits, (i) => {
      // In two steps, so that a shift by no bits takes nothing from the neighbour.
      const spill = this.apply(back, this.apply(back, this.at(words, i + towards), 1), rest);
      return this.apply('or', this.apply(op, this.at(words, i), by), spill);
    });
    const fits = this.isZero(this.slice(amount, 6 + stages, 64 * amount.length));
    return this.choose(fits, shifted, []);
  }

  power(base: Wide, exponent: Wide, bits: number): Wide {
    let result: Wide = [this.one];
    for (let i = widthOf(exponent) - 1; i >= 0; i--) {
      const [square, bit] = [this.multiply(result, result, bits), this.bit(exponent, i)];
      const isClear = isConstant(bit) && !bit.ones;
      result = isClear ? square : this.choose(bit, this.multiply(square, base, bits), square);
    }
    return result;
  }
}
