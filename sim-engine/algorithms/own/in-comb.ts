// A person's doubling and addition in the comb. Its running sum is often infinite on the way, so an
// operation that gives Z = 0 is done again at once, by the design's own formula.
import { InputError } from '../../base';
import type { Statement } from '../../model';
import type { Checked } from './check';
import { lower, type Host } from './lower';
import { asSpare, ifSo, sourceOf } from './splice';
import { systemsFor } from './systems';

export function inComb(host: Host, body: Statement[], formulas: Checked[]): Statement[] {
  const [jacobian] = systemsFor(host.target.curve, 'add');
  const misfit = formulas.find(({ mixed, system }) => mixed || system !== jacobian);
  if (misfit) {
    const what = misfit.mixed
      ? 'an addition that assumes Z2 = 1'
      : `${misfit.system.name} coordinates`;
    throw new InputError(
      `The comb’s table holds Jacobian points whose Z is not 1, so it cannot use ${what}. Set algorithm to binary.`,
      'algorithm',
    );
  }
  const [double, add, ...mend] = body;
  return [[double], [add, ...mend]].flatMap((theirs) => {
    const { role, inputs, outputs } = (theirs[0] as Extract<Statement, { kind: 'block' }>).block;
    const formula = formulas.find((each) => each.role === role);
    if (!formula) return [theirs[0], ...asSpare(theirs.slice(1))];
    const read = role === 'double' ? { X1: inputs.X, Y1: inputs.Y, Z1: inputs.Z } : inputs;
    const own = lower(
      host,
      sourceOf(formula, { inputs: read, outputs, zeroed: 'Z3', tested: 'Z3' }),
    );
    return [...own, ifSo(asSpare(theirs))];
  });
}
