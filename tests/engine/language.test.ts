// A person's own algorithm: its mistakes by line, what its time depends on, and its check.
import { describe, expect, it } from 'vitest';
import {
  ALGORITHM_LIMITS,
  AlgorithmError,
  LIBRARY,
  varyingBranches,
} from '../../sim-engine/algorithms';
import { isConstantTime } from '../../sim-engine/compile';
import {
  algorithmText,
  amend,
  buildProcessor,
  DESIGNS,
  resolve,
  withAlgorithm,
} from '../../sim-engine/designs';
import { referenceMultiply } from '../../sim-engine/math';
import { tryAlgorithm } from '../../sim-engine/simulate';
import { Evaluator, expand } from '../../sim-engine/studies';
import { choiceOf, DEFAULTS } from '../support/setups';
import { core, processorOf } from '../support/simulator';
import { buildBundle } from '../../sim-engine/hardware';
import { ifSlow } from '../support/slow';

const TOY = 'laue-huss curve=toy-p multipliers=1';
const running = (text, setup = TOY) => amend(choiceOf(setup), { algorithm: text });

/** Five lines. */
const HEAD = `input point = x, y
output x = kx, y = ky
input secret scalar = k of length bits
use points
variable u, v, T2[2]
`;

/** Double-and-add-always, which none of our texts is. */
const ALWAYS = `${HEAD}
load k; enter(); clear()
for length bits
  double-point(Q)
  O[1 ^ bit] = neutral()
  O[bit] = copy-point(P)
  add-evenly(Q)
end
to-affine()
`;

function mistakeIn(text, setup = TOY) {
  try {
    buildProcessor(running(text, setup));
  } catch (error) {
    if (error instanceof AlgorithmError) return [error.line, error.problem];
    throw error;
  }
}

describe('a mistake is told at its line', () => {
  it.each([
    ['if bit', 6, /“if” has no “end”/],
    ['u = x\nend', 7, /closes nothing/],
    ['repeat 2\nelse\nend', 7, /“else” has no “if”/],
    ['phase loop "Main', 6, /closing quote/],
    ['u = x * y + x', 6, /not one operation/],
    ['u = x\n\n# A comment.\nv = w * w', 6, /"w" has no value/],
    ['block b\nu = x\nv = U * x\nend', 8, /case-sensitive: is it u/],
    ['formula f(a) -> c\nc = a\nc = a / a\nend', 8, /not one operation/],
    ['Q = double(Q, P)', 6, /takes X, Y, Z, which is 3 and not 6/],
    ['triple(Q)', 6, /no formula, macro or routine triple/],
    ['u = x\ndouble-point(u)', 7, /That is in the library jacobian/],
    ['while u != 0\nu = x\nend', 6, /no “while”/],
    ['task multiply\ntask ecdh', 7, /one task/],
    ['constant lambda = 5', 6, /random number from the host/],
    ['constant mask = blind', 6, /Write “constant blind”/],
    ['routine r\nu = x * x\nend\nmodulo n\nr()\nend', 10, /still work modulo p/],
    ['use pints', 6, /no library pints/],
    ['x = y', 6, /given by the host/],
    ['u = T2[2]', 6, /must be 0 to 1, not 2/],
    ['variable W[3]', 6, /power of two/],
    ['u = T2[column]', 6, /needs 8 entries/],
    ['variable T2', 6, /declared already/],
    ['let w = 1 / 0', 6, /divides by zero/],
    ['let w = 9^9^9', 6, /more than 4096 bits/],
    ['repeat u\nend', 6, /value only as the core runs/],
    ['repeat 2\nrepeat 2\nu = x\nend\nend', 7, /one counter/],
    ['routine a\nb()\nend\nroutine b\nu = x\nend\na()', 7, /one return address/],
    ['for 2 windows\nend', 6, /Put “digits windows/],
    ['if u > 0\nend', 6, /no condition/],
    ['if bit\nphase late\nend', 7, /phase cannot begin inside/],
    ['next', 6, /belongs in a loop/],
    ['modulo 7\nend', 6, /modulo n/],
    ['together t\nu = x\nblock b\nv = u\nend\nend', 6, /cannot run together/],
    ['macro m()\nm()\nend\nm()', 7, /nests more than 64/],
    ['each i from 1 to 999\neach j from 1 to 999\nlet w = j\nend\nend', 8, /unrolls to more/],
    [`#${'-'.repeat(ALGORITHM_LIMITS.characters)}`, undefined, /longer than 30,000/],
  ])('%#: %j', (text, line, problem) =>
    expect(mistakeIn(HEAD + text)).toEqual([line, expect.stringMatching(problem)]),
  );

  it('where the machine lacks an operation, or the text another task’s inputs', () => {
    expect(mistakeIn(`${HEAD}\nu = half(x)`, 'pontow-4 curve=toy-2m')[0]).toBe(7);
    expect(mistakeIn(ALWAYS.replace('secret ', ''))[1]).toMatch(/inputs must be those of its task/);
    expect(mistakeIn('# Nothing yet.')[1]).toBe('It does nothing.');
  });
});

it('a text runs the same however it was typed', () => {
  const typed = `\ufeff${ALWAYS}`
    .replace('for length bits', '\tFOR  length bits # Each bit.')
    .replace('load k', 'phase loop “Main loop”; load k')
    .replaceAll('\n', ' \r\n');
  const [plain, other] = [ALWAYS, typed].map((text) => buildProcessor(running(text)));
  expect(other.image.instructions).toEqual(plain.image.instructions);
});

it('a bit may be compared with 0 or 1', () => {
  const jumps = (on) =>
    buildProcessor(running(`${HEAD}load k\nkx = x; ky = y\nif ${on}\nkx = y\nend`)).image
      .instructions;
  const [set, clear] = ['bit', 'not bit'].map(jumps);
  expect(['bit == 1', 'bit != 0', 'bit == 0', 'bit != 1'].map(jumps)).toEqual([
    set,
    set,
    clear,
    clear,
  ]);
});

it('a core that randomises tells a text what it lacks', () => {
  const setup = 'pipelined-prime curve=toy-p';
  expect(() => resolve(running(ALWAYS, setup))).toThrow(/does not use lambda/);
  expect(mistakeIn('# To do.', setup)).toEqual([undefined, 'It does nothing.']);
});

describe('what the time depends on', () => {
  const branch = (on) => `if ${on}\nv = x * x\nend`;

  it.each([
    ['a bit of the scalar', branch('bit'), 'secret'],
    ['the point', branch('x == 0'), 'public'],
    ['a constant', branch('one == 0'), undefined],
    ['a product with the scalar', `u = k * x\n${branch('u == 0')}`, 'secret'],
    ['a secret that was overwritten', `u = k\nshift\nu = one\n${branch('u == 0')}`, undefined],
    [
      'an entry that a bit chose',
      `T2[0] = one; T2[1] = a\nshift\n${branch('T2[bit] == 0')}`,
      'secret',
    ],
    [
      'an entry that a bit may have written',
      `T2[0] = a\nshift\nT2[bit] = one\n${branch('T2[0] == 0')}`,
      'secret',
    ],
    [
      'an entry that the flag chose',
      `T2[0] = one; T2[1] = a; test(k)\nu = T2[zero]\n${branch('u == 0')}`,
      'secret',
    ],
    ['what a routine left', `routine r\nu = k\nend\nu = one\nr()\n${branch('u == 0')}`, 'secret'],
    [
      'the pass before last',
      `u = one; v = one\nrepeat 3\n${branch('u == 0')}\nu = v; v = k\nend`,
      'secret',
    ],
    [
      'a borrowed slot',
      `formula f(c) -> d\ne = c * c; d = e * c\nend\nu = one\nv = f(k) borrowing u\n${branch('u == 0')}`,
      'secret',
    ],
    [
      'the flag with which a loop ends early',
      `repeat 1\ntest(k)\nnext\ntest(one)\nend\n${branch('zero')}`,
      'secret',
    ],
    ['a branch over nothing, which a processor takes time for', 'if bit\nend', 'secret'],
    ['a constant in the shifter', `integer c = 5 of 3 bits\nload c\n${branch('bit')}`, undefined],
    ['the host’s random number', `constant lambda\n${branch('lambda == 0')}`, 'secret'],
    ['a refusal', 'require k != 0\nrequire x != 0', undefined],
  ])('%s', (_, text, depends) => {
    const whole = `${HEAD}load k\n${text}\nkx = x; ky = y`;
    const line = 1 + whole.split('\n').findIndex((each) => each.startsWith('if '));
    const configuration = running(whole);
    expect(varyingBranches(resolve(configuration).program)).toEqual(
      depends ? [{ line, depends }] : [],
    );
    expect(isConstantTime(buildProcessor(configuration).image)).toBe(!depends);
  });

  it.each(['==', '!='])('a refusal in a loop tells its pass: %s', (relation) => {
    const configuration = running(`${HEAD}repeat 2\nrequire k ${relation} 0\nend\nkx = x; ky = y`);
    expect(varyingBranches(resolve(configuration).program)).toEqual([
      { line: 7, depends: 'secret' },
    ]);
    const processor = buildProcessor(configuration);
    expect(isConstantTime(processor.image)).toBe(false);
    const refuses = (scalar) =>
      core.run(processor, { ...processor.job, scalar }).result === 'refused';
    expect([refuses(0n), refuses(1n)]).toEqual([relation === '!=', relation === '==']);
  });
});

describe('an algorithm of one’s own', () => {
  it.each([
    TOY,
    'laue-huss curve=toy-edwards',
    'pipelined-prime curve=toy-p randomise=off',
    'pontow-4 curve=toy-2m',
    ...ifSlow(
      ...DESIGNS.filter(({ curveKinds }) => curveKinds.includes('binary')).map(
        ({ id }) => `${id} curve=toy-2m`,
      ),
    ),
  ])('is right for every scalar, in one time, on %s', (setup) => {
    const processor = buildProcessor(running(ALWAYS, setup));
    const { curve, image } = processor;
    const lengths = new Set();
    for (let scalar = 0n; scalar < 1n << BigInt(curve.scalarBits); scalar++) {
      const { result, cycles } = core.run(processor, { scalar, point: curve.base });
      expect(result).toEqual(referenceMultiply(curve, scalar, curve.base));
      lengths.add(cycles);
    }
    expect([lengths.size, isConstantTime(image)]).toEqual([1, true]);
    expect(tryAlgorithm(core, processor).counterexample).toBeUndefined();
  });

  it('serves a signature, and no verification', () => {
    const [own, ours] = [
      running(ALWAYS, `${TOY} task=ecdsa-sign`),
      choiceOf(`${TOY} task=ecdsa-sign`),
    ]
      .map((each) => buildProcessor(each))
      .map((each) => core.run(each, each.job));
    expect(own.result).toEqual(ours.result);
    expect(own.cycles).toBeGreaterThan(ours.cycles);
    expect(() => resolve(running(ALWAYS, `${TOY} task=ecdsa-verify`))).toThrow(
      'is for the task multiply, not ecdsa-verify',
    );
  });

  /** It leaves out the case P + P, which no usual scalar meets. */
  const CARELESS = LIBRARY.get('double-and-add').replace(
    'add-input()',
    'if Z == 0; take-input(); else; Q = add(Q, P); end',
  );

  it.each([TOY, 'laue-huss curve=secp160r1 word=32'])(
    'that is rarely wrong gets a counterexample on %s',
    (setup) => {
      const processor = buildProcessor(running(CARELESS, setup));
      const { curve, job } = processor;
      expect(core.run(processor, job).result).toEqual(
        referenceMultiply(curve, job.scalar, job.point),
      );
      expect(tryAlgorithm(core, processor).counterexample).toMatchObject({
        inputs: { scalar: expect.stringContaining((curve.order + 2n).toString(16)) },
        got: 'infinity',
      });
    },
  );

  it('that is wrong is neither exported nor swept', () => {
    expect(() => buildBundle(core, buildProcessor(running(CARELESS)))).toThrow(
      /wrong for k = n \+ 2/,
    );
    expect(new Evaluator(core).evaluate(running(CARELESS), 'paper').status).toBe('wrong');
  });

  it('that rejects a good signature gets a counterexample', () => {
    const setup = `${TOY} task=ecdsa-verify`;
    const text = algorithmText(choiceOf(setup)).replace('answer(unit)', 'answer(nil)');
    expect(tryAlgorithm(core, buildProcessor(running(text, setup))).counterexample).toMatchObject({
      expected: 'valid',
    });
  });

  it('that forgets x ≥ n in a verification meets a signature that shows it', () => {
    const setup = `${TOY} task=ecdsa-verify`;
    const text = algorithmText(choiceOf(setup)).replace('reduce(kx, kx, p - 1)', '');
    expect(tryAlgorithm(core, buildProcessor(running(text, setup))).counterexample).toMatchObject({
      name: 'a valid signature',
    });
  });

  it('that reads what was never written is stopped at that line', () => {
    const processor = buildProcessor(running(`${HEAD}\nkx = u; ky = y`));
    expect(tryAlgorithm(core, processor).counterexample.line).toBe(7);
  });

  it('goes with a sweep to every design', () => {
    const own = { algorithm: ALWAYS };
    const points = expand({ designs: ['laue-huss', 'pontow-4'], curves: [], vary: {}, own });
    expect(points.map((each) => each.own)).toEqual([own, own]);
  });
});

it.each([
  ...['lim-lee', 'co-z-ladder', 'wnaf window=3'].map((each) => `${TOY} algorithm=${each}`),
  `${TOY} task=ecdsa-sign algorithm=window`,
  `${TOY} task=ecdsa-verify`,
  'pontow-4 curve=toy-2m task=ecdh',
  'pipelined-prime curve=toy-p task=ecdh blind=on',
  ...ifSlow(
    ...DEFAULTS,
    ...DEFAULTS.map((id) => `${id} task=ecdh`),
    ...['binary', 'atomic-ladder', 'window'].map(
      (each) => `laue-huss curve=toy-edwards algorithm=${each}`,
    ),
    ...['in-turn', 'side-by-side'].map((each) => `${TOY} task=ecdsa-verify algorithm=${each}`),
    'laue-huss curve=ed25519 task=ed25519-verify',
    'laue-huss curve=curve25519',
    'pontow-4 curve=pontow-hec81 doubling=short',
    'pontow-4 curve=toy-2m coordinates=affine',
    'saqib curve=K-163 task=ecdh',
  ),
])('the text that is shown for %s runs as the original does', (setup) => {
  const original = processorOf(setup);
  const { configuration } = original;
  const copy = buildProcessor(withAlgorithm(configuration, algorithmText(configuration)));
  expect(core.run(copy, copy.job)).toEqual(core.run(original, original.job));
  expect(isConstantTime(copy.image)).toBe(isConstantTime(original.image));
});
