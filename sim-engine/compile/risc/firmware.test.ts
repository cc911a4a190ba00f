import { describe, expect, it } from 'vitest';
import { jobOf } from '../../../tests/support/jobs';
import { BINARY_STEP, bringing, CURVES_OF_ONES_OWN, type Sample } from '../../../tests/support/own';
import { choiceOf } from '../../../tests/support/setups';
import { core } from '../../../tests/support/simulator';
import { integers, vectorsOf } from '../../../tests/support/vectors';
import {
  block,
  bodyOf,
  ifZero,
  withBodies,
  type Program,
  type Statement,
} from '../../model/program';
import { compile } from '../compile';
import { JUMPS, type Image } from '../image';
import { buildProcessor, type Processor } from '../../designs/config/processor';
import { resolve } from '../../designs/config/resolve';
import type { Outcome } from '../../simulate/core/host';
import type { Job } from '../../math/job';
import { buildFirmware } from './firmware';

const SETUP = choiceOf('puttmann-ncore curve=toy-2m');

/** The instructions and the image, on the field-level core, must agree in all. */
function runBoth(processor: Processor, job: Job): Outcome {
  const { outcome } = core.trace(processor, job);
  expect(outcome).toEqual(core.run({ ...processor, firmware: undefined }, job));
  return outcome;
}

function running(change: (program: Program) => Program, tamper?: (image: Image) => void) {
  const { machine, program, software } = resolve(SETUP);
  const { image } = compile(machine, change(program), { patience: 0 });
  tamper?.(image);
  return { ...buildProcessor(SETUP), ...buildFirmware(software!, image) };
}

/** kx is x to the power 2^count, in a block of so many calls. */
const squaring = (count: number): Statement =>
  block({
    name: `square-${count}`,
    title: 'Square',
    text: `r = x; ${'r = r^2;'.repeat(count)}`,
    outputs: { r: 'kx' },
  });

describe.each([
  ['near', 1],
  ['far', 50],
])('a %s jump', (_, length) => {
  const filler = squaring(length);
  const seen = new Set<string>();
  const everyJump = (program: Program): Program => ({
    ...program,
    phases: withBodies(program, {
      setup: [...ifZero('x', [filler, { kind: 'refuse' }], []), ...bodyOf(program, 'setup')],
      loop: [
        { kind: 'if', on: 'reuse', then: [{ kind: 'refuse' }], otherwise: [filler] },
        {
          kind: 'scan',
          of: 'scalar',
          digit: 'bit',
          count: 5,
          first: [filler],
          body: [
            {
              kind: 'if',
              on: 'bit',
              then: [filler, { kind: 'call', routine: 'r' }],
              otherwise: [],
            },
          ],
        },
      ],
      affine: [
        block({ name: 'end', title: 'End', text: 'ky = y; test(one)', outputs: { ky: 'ky' } }),
      ],
    }),
    routines: { r: [squaring(2)] },
  });
  const opposite = { nonzero: 'zero', more: 'done' } as Record<string, (typeof JUMPS)[number]>;

  it.each([false, true])('takes the image’s way and cycles (conditions reversed: %s)', (flip) => {
    const processor = running(everyJump, ({ instructions }) => {
      for (const each of instructions) {
        if (flip) each.jump = opposite[each.jump] ?? each.jump;
        seen.add(each.jump);
      }
    });
    const times = new Set<number>();
    for (const x of [0n, 3n]) {
      for (let scalar = 0n; scalar < 2n ** BigInt(processor.curve.scalarBits); scalar += 11n) {
        const { result, cycles } = runBoth(processor, { scalar, point: { x, y: 1n } });
        expect(result === 'refused').toBe((x === 0n) !== flip);
        times.add(cycles);
      }
    }
    expect(times.size).toBeGreaterThan(2);
    if (!flip) expect(processor.firmware.source.includes('call loop')).toBe(length > 1);
  });

  it('has been tried of every kind', () => expect([...seen].sort()).toEqual(JUMPS.toSorted()));
});

describe('a ladder step of one’s own', () => {
  const step = (text: string): Sample => ({ ...BINARY_STEP, text });
  const STEPS = {
    // X5 and Z5 are both times X1, so it gives 0/0 where that is zero, and the program branches.
    'with Z5 = X1·(X2·Z3 + X3·Z2)²': step(`${BINARY_STEP.text}\nZ5 = X1*Z5\nX5 = X1*X5`),
    'longer than a branch reaches': step(
      `${BINARY_STEP.text}${'\nX4 = X4+Z4\nX4 = X4+Z4'.repeat(20)}`,
    ),
  };

  it.each(Object.entries(STEPS))('%s gives every vector', (_, sample) => {
    const processor = buildProcessor(bringing('puttmann-ncore curve=toy-2m', [sample]));
    const { cases, exceptional } = vectorsOf('toy-2m');
    for (const vector of [...cases, ...exceptional]) {
      const { result } = runBoth(processor, jobOf(processor.curve, vector));
      expect(result, vector.name).toEqual(integers(vector.result));
    }
  });

  it('falls back on the design’s ladder at the point of order two', () => {
    const processor = buildProcessor(
      bringing('puttmann-ncore', [Object.values(STEPS)[0]], CURVES_OF_ONES_OWN.gf16),
    );
    const point = { x: 0n, y: 1n };
    const [odd, even] = [3n, 2n].map((scalar) => runBoth(processor, { scalar, point }));
    expect([odd.result, even.result]).toEqual([point, 'infinity']);
    expect(odd.phases.loop).toBeGreaterThan(runBoth(processor, processor.job).phases.loop!);
  });
});
