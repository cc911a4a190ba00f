// One draw of the campaign: a configuration that Ladderscope accepts, and jobs for it.
import { ed25519 } from '@noble/curves/ed25519';
import { specialPoints } from '../../sim-engine/algorithms/own/trials';
import type { Configuration } from '../../sim-engine/designs/config/configuration';
import { algorithmText } from '../../sim-engine/designs/config/algorithm-text';
import { withAlgorithm, withFormula } from '../../sim-engine/designs/config/own-formulas';
import { buildProcessor, type Processor } from '../../sim-engine/designs/config/processor';
import { resolve, resolveChoice } from '../../sim-engine/designs/config/resolve';
import { curvesOf } from '../../sim-engine/designs/registry';
import type { Design, Parameter, Value } from '../../sim-engine/designs/design';
import { InputError } from '../../sim-engine/base/errors';
import { randomBits, randomLambda, withLambda } from '../../sim-engine/studies/leakage/device';
import type { Curve, Point } from '../../sim-engine/math/curve';
import { bitField, bytesToHex, toHex } from '../../sim-engine/math/integers';
import { formatPoint, type Job } from '../../sim-engine/math/job';
import { addPoints, referenceMultiply } from '../../sim-engine/math/models';
import { edgeJobs, referenceResult, resolveJob, tasksOn } from '../../sim-engine/math';
import type { Random } from '../../sim-engine/base/random';
import { forkedAtRandom } from '../support/forks';
import { randomCurve, randomEdwardsCurve } from './curves';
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
  const own = ['weierstrass', 'binary', 'edwards'].includes(listed.kind) && random(3) === 0;
  const place = own
    ? {
        design: design.id,
        own: {
          curve:
            listed.kind === 'edwards'
              ? randomEdwardsCurve(random)
              : randomCurve(listed.field.kind, random),
        },
      }
    : { design: design.id, curve: listed.id };
  const { curve } = resolveChoice(place);
  const task = random(2) ? 'multiply' : oneOf(tasksOn(curve), random);
  const values = design
    .parameters(curve, task)
    .map((each) => [each.name, each.name === 'task' ? task : randomValue(each, random)]);
  let configuration: Configuration = { ...place, parameters: Object.fromEntries(values) };
  const brings = random(8);
  for (const { role, ...formula } of brings < 2 ? randomFormulas(curve, random) : [])
    configuration = withFormula(configuration, role, formula);
  if (brings === 2) configuration = withAlgorithm(configuration, algorithmText(configuration));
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

const randomBytes = (count: number, random: Random): Uint8Array =>
  Uint8Array.from({ length: count }, () => random(256));

/** A signature to make or to verify. Half of those to verify are spoilt, or are at an edge. */
function signatureJob({ curve, job: { task } }: Processor, random: Random): Job {
  const [message, key] = [randomBytes(1 + random(70), random), randomBytes(32, random)];
  const number = (): string => toHex(randomScalar(curve, random) % (curve.order! + 1n), 8);
  const signing = (): Job =>
    resolveJob(
      curve,
      {
        scalar: number(),
        inputs: { digest: bytesToHex(message), ...(random(2) && { nonce: number() }) },
      },
      'ecdsa-sign',
    );
  if (task === 'ecdsa-sign') return signing();
  let given;
  if (task === 'ed25519-verify') {
    const parts = {
      public: ed25519.getPublicKey(key),
      signature: ed25519.sign(message, key),
      message,
    };
    given = {
      inputs: Object.fromEntries(
        Object.entries(parts).map(([name, bytes]) => [name, bytesToHex(bytes)]),
      ),
    };
  } else {
    const signed = signing();
    const made = referenceResult(curve, signed);
    if (made === 'refused') return signatureJob({ curve, job: { task } }, random);
    const point = formatPoint(curve, referenceMultiply(curve, signed.scalar, curve.base));
    given = {
      point,
      inputs: { digest: bytesToHex(message), r: toHex(made.r, 8), s: toHex(made.s, 8) },
    };
  }
  const job = resolveJob(curve, given, task);
  return random(2) ? job : oneOf(edgeJobs(curve, job), random)[1];
}

/** The processor comes back with a fresh λ, if it takes one. */
export function randomRun(processor: Processor, random: Random): [Processor, Job] {
  const { curve } = processor;
  const job = processor.job.inputs
    ? signatureJob(processor, random)
    : { ...processor.job, scalar: randomScalar(curve, random), point: randomPoint(curve, random) };
  return [withLambda(processor, randomLambda(curve.field, random)), job];
}
