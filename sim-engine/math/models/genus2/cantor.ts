// Cantor's algorithm on y² + xy = x⁵ + f1·x + f0 over GF(2^m): the reference in genus 2. It covers
// every divisor, and shares nothing with the explicit formulas.
import type { Curve, Point, Result } from '../../curve';
import { invertPolynomial, multiplyPolynomials, type Field } from '../../fields';

/** Coefficients in the field, lowest first, with no zero on top. */
type Polynomial = bigint[];
type Divisor = [u: Polynomial, v: Polynomial];

const H: Polynomial = [0n, 1n];

const trim = (p: Polynomial): Polynomial => p.slice(0, p.findLastIndex((c) => c !== 0n) + 1);

function sum(...terms: Polynomial[]): Polynomial {
  const total: Polynomial = [];
  for (const term of terms) term.forEach((c, i) => (total[i] = (total[i] ?? 0n) ^ c));
  return trim(total);
}

const shifted = (p: Polynomial, by: number): Polynomial => [...Array<bigint>(by).fill(0n), ...p];

class Jacobian {
  private readonly field: Field;
  private readonly f: Polynomial;

  constructor({ field, a: f1, b: f0 }: Curve) {
    this.field = field;
    this.f = [f0, f1, 0n, 0n, 0n, 1n];
  }

  holds([u, v]: Divisor): boolean {
    return this.divide(this.norm(v), u)[1].length === 0;
  }

  add([u1, v1]: Divisor, [u2, v2]: Divisor): Divisor {
    const [d1, e1, e2] = this.gcd(u1, u2);
    const [d, c1, s3] = this.gcd(d1, sum(v1, v2, H));
    let [u] = this.divide(this.times(u1, u2), this.times(d, d));
    const mixed = sum(
      this.times(c1, e1, u1, v2),
      this.times(c1, e2, u2, v1),
      this.times(s3, sum(this.times(v1, v2), this.f)),
    );
    let [, v] = this.divide(this.divide(mixed, d)[0], u);
    while (u.length > 3) {
      [u] = this.divide(this.norm(v), u);
      [, v] = this.divide(sum(H, v), u);
    }
    return [this.divide(u, u.slice(-1))[0], v];
  }

  /** v² + h·v + f, which u divides. */
  private norm(v: Polynomial): Polynomial {
    return sum(this.times(v, sum(v, H)), this.f);
  }

  private scale(p: Polynomial, by: bigint): Polynomial {
    return p.map((c) => multiplyPolynomials(c, by, this.field));
  }

  private times(...factors: Polynomial[]): Polynomial {
    return factors.reduce((p, q) => sum(...q.map((c, i) => shifted(this.scale(p, c), i))));
  }

  private divide(p: Polynomial, q: Polynomial): [quotient: Polynomial, rest: Polynomial] {
    const inverse = invertPolynomial(q.at(-1)!, this.field);
    let quotient: Polynomial = [];
    while (p.length >= q.length) {
      const term = this.scale(p.slice(-1), inverse);
      const by = p.length - q.length;
      quotient = sum(quotient, shifted(term, by));
      p = sum(p, shifted(this.scale(q, term[0]), by));
    }
    return [quotient, p];
  }

  /** d = s·p + t·q. */
  private gcd(p: Polynomial, q: Polynomial): [d: Polynomial, s: Polynomial, t: Polynomial] {
    if (q.length === 0) return [p, [1n], []];
    const [quotient, rest] = this.divide(p, q);
    const [d, s, t] = this.gcd(q, rest);
    return [d, t, sum(s, this.times(quotient, t))];
  }
}

const toDivisor = ({ u1, u0, v1, v0 }: Point): Divisor => [[u0, u1, 1n], trim([v0, v1])];

export function isDivisor(curve: Curve, point: Point): boolean {
  return new Jacobian(curve).holds(toDivisor(point));
}

/** A result of weight 1 has no four coordinates, and is refused. */
export function multiplyDivisor(curve: Curve, scalar: bigint, point: Point): Result {
  const group = new Jacobian(curve);
  let total: Divisor = [[1n], []];
  for (const bit of scalar.toString(2)) {
    total = group.add(total, total);
    if (bit === '1') total = group.add(total, toDivisor(point));
  }
  const [u, [v0 = 0n, v1 = 0n]] = total;
  if (u.length < 3) return u.length === 1 ? 'infinity' : 'refused';
  return { u1: u[1], u0: u[0], v1, v0 };
}
