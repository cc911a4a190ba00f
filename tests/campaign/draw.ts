// One draw of the campaign: a configuration that Ladderscope accepts, and jobs for it.
import { specialPoints } from '../../sim-engine/algorithms/own/trials';
import type { Configuration } from '../../sim-engine/designs/config/configuration';
import { withFormula } from '../../sim-engine/designs/config/own-formulas';
import { buildProcessor, type Processor } from '../../sim-engine/designs/config/processor';
import { resolve, resolveChoice } from '../../sim-engine/designs/config/resolve';
import { curvesOf } from '../../sim-engine/designs/registry';
import type { Design, Parameter, Value } from '../../sim-engine/designs/design';
import { InputError } from '../../sim-engine/base/errors';
import { randomBits, randomLambda, withLambda } from '../../sim-engine/studies/leakage/device';
import type { Curve, Point } from '../../sim-engine/math/curve';
import { bitField } from '../../sim-engine/math/integers';
import type { Job } from '../../sim-engine/math/job';
import { addPoints, referenceMultiply } from '../../sim-engine/math/models';
import type { Random } from '../../sim-engine/base/random';
import { forkedAtRandom } from '../support/forks';
import { randomCurve } from './curves';
import { randomFormulas } from './formulas';

export const oneOf = <T>(items: T[], random: Random): T => items[random(items.length)];

/** A number is at an end of its range as often as within it. */
export function randomValue(parameter: Parameter, random: Random): Value {
  if (parameter.kind === 'choice') return oneOf(parameter.choices, random).value;
  const [min, max] = [Math.ceil(parameter.min), Math.floor(parameter.max)];
  const within = (span: number) => min + random(Math.min(span, max - min + 1));
  return oneOf([min, max, parameter.default, within(9), within(max), within(max)], random);
}

/** It may be one that Ladderscope refuses. */
export function randomConfiguration(design: Design, random: Random): Configuration {
  const listed = oneOf(curvesOf(design), random);
  const own = ['weierstrass', 'binary'].includes(listed.kind) && random(3) === 0;
  const place = own
    ? { design: design.id, own: { curve: randomCurve(listed.field.kind, random) } }
    : { design: design.id, curve: listed.id };
  const { curve } = resolveChoice(place);
  const values = design.parameters(curve).map((each) => [each.name, randomValue(each, random)]);
  let configuration: Configuration = { ...place, parameters: Object.fromEntries(values) };
  for (const { role, ...formula } of random(4) === 0 ? randomFormulas(curve, random) : [])
    configuration = withFormula(configuration, role, formula);
  resolve(configuration);
  return design.settles && random(3) === 0 ? forkedAtRandom(configuration, random) : configuration;
}

/** Draws until one is accepted. `note` hears of each configuration before it is built, and of each refusal. */
export function randomProcessor(
  design: Design,
  random: Random,
  note: { drawn?(configuration: Configuration): void; refused?(reason: string): void } = {},
): Processor {
  for (let tries = 0; tries < 200; tries++) {
    try {
      const configuration = randomConfiguration(design, random);
      note.drawn?.(configuration);
      return buildProcessor(configuration);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      note.refused?.(error.message);
    }
  }
  throw new Error(`${design.id} refuses every configuration.`);
}

function randomScalar({ scalarBits, order = 0n }: Curve, random: Random): bigint {
  const near = (value: bigint) => value + BigInt(random(7) - 3);
  const bit = () => 1n << BigInt(random(scalarBits + 1));
  const full = randomBits(scalarBits, random);
  const edges = [
    near(0n),
    near(order),
    near(2n * order),
    near(order / 2n),
    near(bit()),
    bit() - bit(),
  ];
  const scalar = random(2) ? full : oneOf([...edges, full % bit()], random);
  return bitField(scalar, 0, scalarBits);
}

/** On a curve with a cofactor it may lie outside the base point's group. */
function randomPoint(curve: Curve, random: Random): Point {
  const { kind, field, base } = curve;
  if (kind === 'montgomery') {
    const edge = oneOf([0n, field.modulus, 1n << 255n], random) + BigInt(random(5) - 2);
    return { x: random(3) ? randomBits(256, random) : bitField(edge, 0, 256) };
  }
  const multiple = referenceMultiply(curve, randomBits(24, random), base);
  const point = typeof multiple === 'string' ? base : multiple;
  const special = specialPoints(curve);
  if (special.length === 0 || random(3)) return point;
  const zeroed = oneOf(special, random);
  const sum = addPoints(curve, point, zeroed);
  return sum === 'infinity' || random(2) ? zeroed : sum;
}

/** The processor comes back with a fresh λ, if it takes one. */
export function randomRun(processor: Processor, random: Random): [Processor, Job] {
  const { curve } = processor;
  const job = { scalar: randomScalar(curve, random), point: randomPoint(curve, random) };
  return [withLambda(processor, randomLambda(curve.field, random)), job];
}
