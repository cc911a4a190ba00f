// The compiler on formulas that nobody chose, on the machines of every design.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { at, block, type Program, type Variable } from '../../sim-engine/model/program';
import { compile, variableHomes } from '../../sim-engine/compile/compile';
import type { Choice } from '../../sim-engine/designs/config/configuration';
import type { Processor } from '../../sim-engine/designs/config/processor';
import { resolve, type Resolved } from '../../sim-engine/designs/config/resolve';
import { curvesOf, DESIGNS } from '../../sim-engine/designs/registry';
import type { Design, Parameter, Value } from '../../sim-engine/designs/design';
import { InputError } from '../../sim-engine/base/errors';
import { type Machine } from '../../sim-engine/model/machine';
import { invertMod, mod, multiplyPolynomials } from '../../sim-engine/math/fields';
import { SEED } from '../support/jobs';
import { core } from '../support/simulator';
import { SLOW } from '../support/slow';

const RUNS = SLOW ? 200 : 30;
const PATIENCE = { paper: 100, best: 400 };
/** Few, so that names are reassigned, operands repeat and outputs land on inputs all the time. */
const VARIABLES = ['a', 'b', 'c', 'd'];
const NAMES = [...VARIABLES, 's', 't', 'u'];

const FORMS = {
  mul: (x: string, y: string) => `${x} * ${y}`,
  add: (x: string, y: string) => `${x} + ${y}`,
  sub: (x: string, y: string) => `${x} - ${y}`,
  sqr: (x: string) => `${x}^2`,
  half: (x: string) => `half(${x})`,
  copy: (x: string) => x,
};

interface Line {
  name: string;
  form: keyof typeof FORMS;
  x: string;
  y: string;
}

interface Formula {
  lines: Line[];
  /** The variable that each of some names is written to. */
  outputs: Record<string, string>;
  /** The variables that are kept only where one kind of unit reads. */
  feeds: Record<string, Variable['feeds']>;
  /** Variables that only take up room, which matters where registers are few. */
  bystanders: number;
}

const textOf = ({ lines }: Formula): string =>
  lines.map(({ name, form, x, y }) => `${name} = ${FORMS[form](x, y)}`).join('; ');

function anyFormula(machine: Machine): fc.Arbitrary<Formula> {
  const halves = machine.units.some(({ timings }) => timings.some((t) => t.opcode === 'half'));
  const forms: Line['form'][] = [
    'mul',
    'add',
    'sub',
    'sqr',
    'copy',
    'mul',
    halves ? 'half' : 'add',
  ];
  const index = fc.nat(1000);
  const line = fc.tuple(fc.constantFrom(...NAMES), fc.constantFrom(...forms), index, index);
  const home = fc.constantFrom<Variable['feeds']>(undefined, undefined, 'multiplier', 'adder');
  const count = VARIABLES.length;
  return fc
    .tuple(
      fc.array(line, { minLength: 1, maxLength: 14, size: 'max' }),
      fc.array(index, { minLength: 1, maxLength: count }),
      fc.shuffledSubarray(VARIABLES, { minLength: count }),
      fc.record(Object.fromEntries(VARIABLES.map((name) => [name, home]))),
      fc.nat(3),
    )
    .map(([drawn, picks, targets, feeds, bystanders]) => {
      const known = [...VARIABLES];
      const lines = drawn.map(([name, form, i, j]) => {
        const [x, y] = [i, j].map((each) => known[each % known.length]);
        // A name stands here once for each assignment, which makes for longer chains.
        known.push(name);
        return { name, form, x, y };
      });
      const written = picks.map((pick, i) => [lines[pick % lines.length].name, targets[i]]);
      return { lines, outputs: Object.fromEntries(written), feeds, bystanders };
    });
}

/** Every variable after the block: those that it does not write must be as they were. */
function evaluate(
  { arithmetics: [{ field, montgomeryBits }] }: Machine,
  { lines, outputs }: Formula,
  before: Record<string, bigint>,
): Record<string, bigint> {
  const p = field.modulus;
  const binary = field.kind === 'binary';
  const unscale = binary ? 1n : invertMod(1n << BigInt(montgomeryBits), p);
  const mul = (x: bigint, y: bigint): bigint =>
    binary ? multiplyPolynomials(x, y, field) : (x * y * unscale) % p;
  const meanings: Record<Line['form'], (x: bigint, y: bigint) => bigint> = {
    mul,
    add: (x, y) => (binary ? x ^ y : (x + y) % p),
    sub: (x, y) => (binary ? x ^ y : mod(x - y, p)),
    sqr: (x) => mul(x, x),
    half: (x) => (x % 2n === 0n ? x : x + p) / 2n,
    copy: (x) => x,
  };
  const values = { ...before };
  for (const { name, form, x, y } of lines) values[name] = meanings[form](values[x], values[y]);
  const written = Object.entries(outputs).map(([name, variable]) => [variable, values[name]]);
  return { ...before, ...Object.fromEntries(written) };
}

/** Compiles the formula as a program of its own, and reads every variable back from each of its homes. */
function run(resolved: Resolved, formula: Formula, before: Record<string, bigint>) {
  const { machine, values } = resolved;
  const program: Program = {
    inputs: VARIABLES.map((name) => ({ name, secret: false })),
    outputs: [],
    variables: [
      ...VARIABLES.map((name): Variable => ({
        name,
        feeds: formula.feeds[name],
        exchange: { kind: 'input', input: name },
      })),
      ...Array.from({ length: formula.bystanders }, (_, i) => ({ name: `bystander${i}` })),
    ],
    phases: [
      {
        name: 'loop',
        title: 'Loop',
        body: [
          block({
            name: 'random',
            title: 'Random',
            role: 'step',
            text: textOf(formula),
            outputs: formula.outputs,
          }),
        ],
      },
    ],
    routines: {},
  };
  const patience = PATIENCE[values.schedule as keyof typeof PATIENCE];
  const { image } = compile(machine, program, { patience });
  const homes = variableHomes(machine, program);
  const outcomes = machine.hostPorts.map((first, i, ports) => {
    const names = VARIABLES.filter((name) => homes(at(name)) & (1 << machine.ports[first].memory));
    // The host reads through its first port, from the very slots that it filled.
    const results = image.variables
      .filter(({ name }) => names.includes(name))
      .map((each) => ({ ...each, exchange: { kind: 'output', output: each.name } }));
    const processor = {
      machine: { ...machine, hostPorts: [first, ...ports.toSpliced(i, 1)] },
      image: { ...image, outputs: names, variables: [...image.variables, ...results] },
    };
    // The core throws at any hazard.
    return { names, ...core.runAlone(processor as Processor, before) };
  });
  return { schedule: image.schedules[0], outcomes };
}

function anyValue(parameter: Parameter): fc.Arbitrary<Value> {
  if (parameter.kind === 'choice') return fc.constantFrom(...parameter.choices.map((c) => c.value));
  return fc.integer({ min: Math.ceil(parameter.min), max: Math.floor(parameter.max) });
}

function isAccepted(choice: Choice): boolean {
  try {
    resolve(choice);
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

function anyCase(design: Design, schedule: string) {
  return fc
    .constantFrom(...curvesOf(design))
    .chain((curve) => {
      const values = design.parameters(curve).map((each) => [each.name, anyValue(each)] as const);
      return fc.record(Object.fromEntries(values)).map((parameters) => ({
        design: design.id,
        curve: curve.id,
        parameters: { ...parameters, schedule },
      }));
    })
    .filter(isAccepted)
    .chain((choice) => {
      const { machine } = resolve(choice);
      const { kind, bits, modulus } = machine.field;
      const element = fc.bigInt(0n, (kind === 'prime' ? modulus : 1n << BigInt(bits)) - 1n);
      return fc.record({
        choice: fc.constant(choice),
        formula: anyFormula(machine),
        before: fc.record(Object.fromEntries(VARIABLES.map((name) => [name, element]))),
      });
    });
}

describe.each(DESIGNS)('$id', (design) => {
  it.each(['paper', 'best'])('runs random formulas rightly with schedule=%s', (discipline) => {
    let refused = 0;
    const isRight = fc.property(anyCase(design, discipline), ({ choice, formula, before }) => {
      const resolved = resolve(choice);
      const { machine } = resolved;
      try {
        const { schedule, outcomes } = run(resolved, formula, before);
        expect(schedule.cycles).toBeGreaterThanOrEqual(schedule.lowerBound);
        const after = evaluate(machine, formula, before);
        expect(new Set(outcomes.flatMap(({ names }) => names))).toEqual(new Set(VARIABLES));
        for (const { names, result, cycles } of outcomes) {
          expect(result).toEqual(Object.fromEntries(names.map((name) => [name, after[name]])));
          expect(cycles).toBeGreaterThanOrEqual(schedule.cycles);
        }
      } catch (error) {
        const fewRegisters = machine.workingSlots !== undefined;
        if (error instanceof InputError && fewRegisters && /no room/.test(error.message)) refused++;
        else
          throw new Error(`${textOf(formula)} → ${JSON.stringify(formula.outputs)}: ${error}`, {
            cause: error,
          });
      }
    });
    fc.assert(isRight, { seed: SEED, numRuns: RUNS });
    expect(refused).toBeLessThan(RUNS / 20);
  });
});
