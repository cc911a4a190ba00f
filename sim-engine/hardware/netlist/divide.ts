// Long division in digits of 32 bits: Knuth's Algorithm D (TAOCP 4.3.1), without a branch.
import { widthOf, type Wide, type WideWords } from './wide';
import { lowBits } from './words';

interface Division {
  quotient: Wide;
  remainder: Wide;
}

/** How far a value of `bits` bits must move up to have its top bit set. */
function headroom(w: WideWords, value: Wide, bits: number): Wide {
  const zeros = (i: number): Wide[0] =>
    w.apply(
      'add',
      w.apply('leadingZeros', value[i]),
      BigInt.asUintN(64, BigInt(bits - 64 * i - 64)),
    );
  return [value.reduce((below, word, i) => w.select(w.isZero([word]), below, zeros(i)), w.zero)];
}

function longDivision(w: WideWords, a: Wide, b: Wide): Division {
  const [steps, bits] = [Math.ceil(widthOf(a) / 32), 32 * Math.ceil(widthOf(b) / 32)];
  const up = headroom(w, w.slice(b, 0, bits), bits);
  const divisor = w.shift('shl', b, up, bits);
  const dividend = w.shift('shl', a, up, 32 * steps + bits);
  // Its top bit is set already. Saying so keeps the division from a trap.
  const leading = w.apply('or', w.slice(divisor, bits - 32, 32)[0], 1n << 31n);
  const signed = bits + 33;
  const digits: Wide = [];
  let rest = w.slice(dividend, 32 * steps, bits);
  for (let i = steps - 1; i >= 0; i--) {
    rest = w.bitwise('or', w.slice(rest, -32, signed), w.slice(dividend, 32 * i, 32), signed);
    const guess = w.apply('div', w.slice(rest, bits - 32, 64)[0], leading);
    const most = w.constant(lowBits(32));
    let digit = w.apply('and', w.select(w.apply('lt', guess, most), guess, most), most);
    rest = w.sum('sub', rest, w.multiply([digit], divisor, signed), signed);
    // The guess is too large by two at most.
    for (let round = 0; round < 2; round++) {
      const negative = w.bit(rest, signed - 1);
      rest = w.choose(negative, w.sum('add', rest, divisor, signed), rest);
      digit = w.apply('sub', digit, negative);
    }
    digits[i] = digit;
    rest = w.slice(rest, 0, bits);
  }
  return { quotient: w.fromDigits(digits, 32 * steps), remainder: w.shift('shr', rest, up, bits) };
}

/** Division by zero gives zero for both, as in Verilator. */
export function divide(w: WideWords, a: Wide, b: Wide): Division {
  if (widthOf(a) === 0 || widthOf(b) === 0) return { quotient: [], remainder: [] };
  const byZero = w.isZero(b);
  const short = (): Division => {
    const quotient = w.apply('div', a[0], w.apply('or', b[0], byZero));
    return {
      quotient: [quotient],
      remainder: [w.apply('sub', a[0], w.apply('mul', quotient, b[0]))],
    };
  };
  const { quotient, remainder } =
    Math.max(widthOf(a), widthOf(b)) <= 64 ? short() : longDivision(w, a, b);
  return { quotient: w.choose(byZero, [], quotient), remainder: w.choose(byZero, [], remainder) };
}
