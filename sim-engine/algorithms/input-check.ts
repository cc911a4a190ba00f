// What a core asks of its input before it touches the scalar. A point off the curve lies on another
// curve, on which a few multiplications can give the scalar away.
import { squareRootPolynomial, type CurveKind } from '../math';
import { block, type Binding, type Fragment, type Statement, type Variable } from '../model';
import { fieldConstant, plainConstant, standardConstant, type MachineFacts } from './exchange';
import { isLambda } from './randomise';

/** Gives the name under which a constant can be read: the program's own, or one added for the check. */
type ConstantNamer = (constant: Variable) => string;
type Check = (target: MachineFacts, need: ConstantNamer, known: Variable[]) => Statement[];

/** Goes on only if the formula's `d` is zero. */
function demand(
  name: string,
  title: string,
  text: string,
  inputs: Binding,
  unreduced?: true,
): Statement[] {
  return [
    block({ name: `check-${name}`, title, text: `${text}; test(d)`, inputs, unreduced }),
    { kind: 'require' },
  ];
}

/** Adding zero takes p off a value that is not below it. Then d is p, and a test sees that as it is. */
const isReduced = (variable: string, shown = variable): Statement[] =>
  demand(
    'reduced',
    `Check that ${shown} is below p`,
    'nil = v - v; r = v + nil; d = v - r',
    {
      v: variable,
    },
    true,
  );

const hasValue = ({ exchange }: Variable, value: bigint): boolean =>
  exchange?.kind === 'constant' && exchange.value === value;

const ON_CURVE = 'Check the curve’s equation';

/** `equation` leaves in d what (xm, ym) lacks of being on the curve. It reads these constants. */
const overPrime =
  (equation: string, constants: string[]): Check =>
  (target, need, known) => [
    ...isReduced('x'),
    ...isReduced('y'),
    ...demand(
      'curve',
      ON_CURVE,
      `xm = x * R2; ym = y * R2; xx = xm * xm; yy = ym * ym; ${equation}`,
      Object.fromEntries(
        ['R2', ...constants].map((name) => [name, need(standardConstant(target, name)!)]),
      ),
    ),
    // A core sees for itself that λ is not zero, but p is zero too.
    ...known.filter(isLambda).flatMap(({ name }) => isReduced(name, 'λ')),
  ];

/** An element of a binary field fills its slot, so none can be unreduced. */
const binary: Check = (target, need, known) => {
  const { b, field } = target.curve;
  // A ladder keeps the square root of b in place of b.
  const root = known.find(
    (each) => each.name === 'c' && hasValue(each, squareRootPolynomial(b, field)),
  );
  return demand(
    'curve',
    ON_CURVE,
    `s = y + x; left = s * y; xx = x^2; t = x + a; u = t * xx
     ${root ? 'b = c^2' : ''}; right = u + b; d = left + right`,
    { a: need(fieldConstant(target, 'a')), ...(!root && { b: need(fieldConstant(target, 'b')) }) },
  );
};

/** u must divide v² + xv + f. The quotient is x³ + u1·x² + q1·x + q0, and the remainder has two terms. */
const genus2: Check = ({ curve }, need) => {
  const quotient = `uu = u1^2; q1 = uu + u0; m = u1 * uu; vv = v1^2; w = vv + v1; q0 = m + w`;
  const inputs = {
    f1: need(plainConstant('f1', curve.a, "the curve's f1")),
    f0: need(plainConstant('f0', curve.b, "the curve's f0")),
  };
  return [
    ...demand(
      'divisor-1',
      'Check the divisor’s first equation',
      `${quotient}; r = u1 * q0; s = u0 * q1; left = r + s; right = v0 + f1; d = left + right`,
      inputs,
    ),
    ...demand(
      'divisor-0',
      'Check the divisor’s second equation',
      `${quotient}; left = u0 * q0; t = v0^2; right = t + f0; d = left + right`,
      inputs,
    ),
  ];
};

const CHECKS: Record<CurveKind, Check> = {
  weierstrass: overPrime('t = xx + a; u = t * xm; right = u + b; d = yy - right', ['a', 'b']),
  edwards: overPrime(
    't = a * xx; left = t + yy; u = xx * yy; v = d * u; right = v + one; d = left - right',
    ['a', 'd', 'one'],
  ),
  binary,
  genus2,
  // RFC 7748 takes any 32 bytes: each is on the curve or on its twist, which is as strong.
  montgomery: () => [],
};

/**
 * `known` are the variables of the program that follows. The fragment has the constants that it lacks.
 * A check that passes leaves the zero flag set, which a program without any test would give as infinity.
 */
export function inputCheck(target: MachineFacts, known: Variable[], clearsFlag = false): Fragment {
  const variables: Variable[] = [];
  const need: ConstantNamer = (constant) => {
    const { value } = constant.exchange as { value: bigint };
    const namesake = known.find(({ name }) => name === constant.name);
    if (namesake && hasValue(namesake, value)) return constant.name;
    let { name } = constant;
    while (known.some((each) => each.name === name)) name = `curve_${name}`;
    if (!variables.some((each) => each.name === name)) variables.push({ ...constant, name });
    return name;
  };
  const hasPoint = known.some(
    ({ exchange }) => exchange?.kind === 'input' && exchange.input === 'point',
  );
  // With no point to check there may still be a λ.
  const statements = hasPoint
    ? CHECKS[target.curve.kind](target, need, known)
    : known.filter(isLambda).flatMap(({ name }) => isReduced(name, 'λ'));
  if (clearsFlag && statements.length > 0) {
    const inputs = { one: need(fieldConstant(target, 'one')) };
    statements.push(
      block({ name: 'check-done', title: 'Clear the zero flag', text: 'test(one)', inputs }),
    );
  }
  return { statements, variables };
}
