// A person's step in a design's ladder. If it can give 0/0 on this curve, the design's own ladder
// runs again after one that did.
import { modelOf } from '../../math';
import {
  at,
  block,
  blocksIn,
  bodyOf,
  ifZero,
  withBodies,
  type Phase,
  type Place,
  type Program,
  type Statement,
} from '../../model';
import type { Checked } from './check';
import { constantIn, declare, lower, type Host } from './lower';
import { asSpare, glue, ifSo, mapBlocks, ONE, sourceOf } from './splice';

export function withStep(host: Host, program: Program, step: Checked): Phase[] {
  const [setup, loop] = [bodyOf(program, 'setup'), bodyOf(program, 'loop')];
  const { inputs, outputs, borrows } = blocksIn(loop).find(({ role }) => role === 'step')!;
  const { Xdbl, Zdbl, Xsum, Zsum } = outputs;
  let X1: Place | string = inputs.x ?? inputs.xD;
  const before: Statement[] = [];
  const Z1 = constantIn(host, 'one', ONE);
  // X25519 takes any 32 bytes as x, and only the multiplier reduces them.
  const multipliedOnly = step.lines.every(
    ({ operator, operands }) =>
      !operands.includes('X1') ||
      (operator === '*' && operands.every((each) => typeof each === 'string')),
  );
  if (modelOf(host.target.curve).rfc7748 && !multipliedOnly) {
    const reduced = declare(host, { name: 'xr' });
    before.push(
      ...glue(host, 'reduce', 'Reduce x', 'xr = x*one', { x: X1, one: Z1 }, { xr: reduced }),
    );
    X1 = reduced;
  }
  const own = lower(
    host,
    sourceOf(step, {
      inputs: { X1, Z1, X2: Xdbl, Z2: Zdbl, X3: Xsum, Z3: Zsum },
      outputs: { X4: Xdbl, Z4: Zdbl, X5: Xsum, Z5: Zsum },
      borrows,
    }),
  );
  const ladder = mapBlocks(loop, (each) =>
    each.role === 'step' ? own : [{ kind: 'block', block: each }],
  );
  if (!step.hasGaps) return withBodies(program, { setup: [...setup, ...before], loop: ladder });

  // 0/0 spreads to the sum in the next step, but after the last it may be in either point alone.
  const failed = declare(host, { name: 'failed' });
  const tests = [0, 1].flatMap((element): Statement[] => {
    const test = (place: Place): Statement =>
      block({
        name: 'test-ladder',
        title: 'Did the ladder give 0/0?',
        text: 'test(v)',
        inputs: { v: at(place.variable, element) },
      });
    return [
      test(Zdbl),
      ifSo([
        test(Xdbl),
        ifSo(glue(host, 'mark', 'It did', 'ok = one-one', { one: Z1 }, { ok: failed })),
      ]),
    ];
  });
  const trust = glue(host, 'unmark', 'Expect a result', 'ok = one', { one: Z1 }, { ok: failed });
  return withBodies(program, {
    loop: [...ladder, ...trust, ...tests, ...ifZero(failed, [...setup, ...asSpare(loop)], [])],
  });
}
