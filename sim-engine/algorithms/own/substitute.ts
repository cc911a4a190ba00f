// Puts a person's formulas into a design's program.
//
// A formula that is right on random points is a rational identity. At any other point it is
// therefore right too, or gives a Z of zero (in a ladder, 0/0). So nothing need be known of its
// exceptions: the design's own formulas stay in the program, and take over after such a result.
import { InputError } from '../../base';
import {
  allBlocks,
  at,
  block,
  blocksIn,
  bodyOf,
  withBodies,
  type Phase,
  type Program,
  type Statement,
} from '../../model';
import { binaryChain } from '../addition-chain';
import { chainInversion } from '../language/power';
import type { Checked } from './check';
import { inComb } from './in-comb';
import { inDoubleAndAdd } from './in-double-and-add';
import { withStep } from './in-ladder';
import { declare, DIVISION, type Host } from './lower';
import { asSpare } from './splice';
import { ROLE_NAMES, type FormulaRole } from './systems';

function withGroupLaw(host: Host, program: Program, formulas: Checked[]): Phase[] {
  const loop = bodyOf(program, 'loop').flatMap((statement) => {
    if (statement.kind !== 'scan') return asSpare([statement]);
    return statement.digit === 'column'
      ? { ...statement, body: inComb(host, statement.body, formulas) }
      : inDoubleAndAdd(host, bodyOf(program, 'setup'), statement, formulas);
  });
  return withBodies(program, { loop });
}

/** A division within the scalar's loop can use neither the counter nor the shifter, so it is unrolled. */
function reciprocal(host: Host): Statement {
  const { target } = host;
  const { kind, bits, modulus } = target.curve.field;
  const [z, inv] = [DIVISION.divisor, DIVISION.reciprocal].map((name) =>
    at(declare(host, { name })),
  );
  const named = { name: DIVISION.routine, title: 'Inversion', inputs: { z } };
  if (kind === 'binary')
    return block({
      ...named,
      text: chainInversion(binaryChain(bits - 1), target.taps),
      outputs: { inv },
    });
  const steps = [...(modulus - 2n).toString(2).slice(1)].flatMap((bit) =>
    bit === '1' ? ['^2', ' * z'] : ['^2'],
  );
  const text = steps.map((step, i) => `r${i + 1} = ${i ? `r${i}` : 'z'}${step}`).join(';');
  return block({ ...named, text, outputs: { [`r${steps.length}`]: inv } });
}

/** The roles that a program has room for: a ladder's step, or else a doubling and an addition. */
export function rolesIn(program: Program): FormulaRole[] {
  return blocksIn(bodyOf(program, 'loop')).some(({ role }) => role === 'step')
    ? ['step']
    : ['double', 'add'];
}

/** What a person should know of how their formula is run. */
export function describeUse({ role, system, hasGaps }: Checked): string {
  if (role !== 'step')
    return `The ${ROLE_NAMES[role]} is your own, in ${system.name} coordinates. Where it gives no finite point, as for infinity or P + P, the design’s own formulas take over.`;
  return hasGaps
    ? `The ladder step is your own. It gives 0/0 at a point of this curve that has a zero coordinate; the design’s own ladder then runs too, so the time is no longer constant.`
    : 'The ladder step is your own. It is right at infinity too, so nothing branches.';
}

export function substitute(
  program: Program,
  checked: Checked[],
  machine: Omit<Host, 'variables'>,
): Program {
  const roles = rolesIn(program);
  const used = checked.filter(({ role }) => roles.includes(role));
  if (used.length === 0) {
    const given = checked.map(({ role }) => ROLE_NAMES[role]);
    throw new InputError(
      `This algorithm has no use for your ${given.join(' and ')}. Choose ${roles[0] === 'step' ? 'double-and-add' : 'the ladder'}, or take the formula out.`,
      'algorithm',
    );
  }
  const host = { ...machine, variables: [...program.variables] };
  const phases = (
    roles[0] === 'step' ? withStep(host, program, used[0]) : withGroupLaw(host, program, used)
  ).map((phase) => (phase.name === 'loop' ? phase : { ...phase, body: asSpare(phase.body) }));
  const divides = host.variables.some(({ name }) => name === DIVISION.divisor);
  const routines = {
    ...Object.fromEntries(
      Object.entries(program.routines).map(([name, body]) => [name, asSpare(body)]),
    ),
    ...(divides && { [DIVISION.routine]: [reciprocal(host)] }),
  };
  const read = allBlocks({ phases, routines }).flatMap(({ inputs }) =>
    Object.values(inputs).map(({ variable }) => variable),
  );
  const variables = host.variables.filter(
    ({ name, exchange }) => exchange?.kind !== 'constant' || read.includes(name),
  );
  return { ...program, variables, phases, routines };
}
