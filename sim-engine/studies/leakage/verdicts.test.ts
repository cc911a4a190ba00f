import { expect, it } from 'vitest';
import { BINARY_DOUBLE, bringing } from '../../../tests/support/own';
import { core, processorOf, record } from '../../../tests/support/simulator';
import { buildProcessor } from '../../designs/config/processor';
import { readAttack } from './attacks';
import type { BitFinding } from './correlation';
import { keyBits } from './passes';
import { chanceOf, judgeCorrelation, judgeReading } from './verdicts';

const [LADDER, RANDOMISED] = ['', ' randomise=on'].map((more) =>
  processorOf(`saqib curve=toy-2m${more}`),
);
const KEY = [1, 0, 1, 1, 0];

/** "1! 0? 1=": a guess that stands out, one that does not, and a bit that the core sets. */
const findingsOf = (text: string): BitFinding[] =>
  text.split(' ').map(([guess, mark], i) => ({
    position: KEY.length - 1 - i,
    guess: Number(guess) as 0 | 1,
    verdict: mark === '!' ? 'clear' : mark === '?' ? 'unclear' : 'fixed',
    traces: [],
    correlations: [[], []],
  }));

it('knows the binomial distribution', () => {
  expect([chanceOf(5, 5), chanceOf(3, 4), chanceOf(0, 7)]).toEqual([1 / 32, 5 / 16, 1]);
  expect(chanceOf(261, 521)).toBeCloseTo(0.5, 9);
});

it.each([
  ['1! 0! 1! 1! 0!', /5 are right.*once in 32 tries.*the whole key/],
  ['1! 0!', /every bit that it tried, with 3 to go/],
  ['1? 0! 1! 1! 0!', /4 of 5 bits stand out, and 5 are right.*Every guess is right/],
  ['1? 0? 1? 1? 0?', /could not tell this from luck/],
  ['1! 1? 1? 1? 0?', /part of the key/],
  ['0? 1! 1? 1? 0?', /1 is wrong: after one wrong guess/],
  ['0? 1? 1? 0? 0?', /no better than tossing a coin.*finds nothing/],
  ['1=', /^Nothing was attacked/],
  ['1= 0!', /^1 of 1 bit stands out, and 1 is right \(the core sets one bit more/],
])('judges %s by its bits, randomised or not', (text, verdict) => {
  for (const processor of [LADDER, RANDOMISED])
    expect(judgeCorrelation(processor, findingsOf(text), KEY, 60)).toMatch(verdict);
});

it('puts a reading down to a leak only when it is beyond chance', () => {
  const judge = (key: number[], reader: 'person' | 'machine'): string =>
    judgeReading(LADDER, { reader, addresses: true }, key, key);
  expect(judge(KEY, 'machine')).toContain('may be luck');
  expect(judge([...KEY, ...KEY], 'machine')).toContain('those leak here');
  expect(judge([...KEY, ...KEY], 'person')).toMatch(/once in 1,024 tries\.$/);
});

it.each(['0', '5a'])('reads the key %s once, though a core may repeat its loop', (scalar) => {
  const own = buildProcessor({ ...bringing('pontow-4 curve=toy-2m', [BINARY_DOUBLE]), scalar });
  const key = [...parseInt(scalar, 16).toString(2).padStart(7, '0')].map(Number);
  const model = { measure: 'weight', addresses: false, noise: 1, seed: 1 } as const;
  expect(keyBits(record(own))).toEqual(key);
  expect(readAttack(core, own, model).passes.map(({ bit }) => bit)).toEqual(key);
});

it('claims of a NAF only where its digits are, and of a signature its nonce', () => {
  const judge = (settings: string, bits: number[], truth: number[]): string =>
    judgeReading(
      processorOf(`laue-huss curve=toy-p ${settings}`),
      { reader: 'machine', addresses: false },
      bits,
      truth,
    );
  const marks = [0, 1, 0, 0, 0, 0, 1, 0];
  expect(judge('algorithm=wnaf window=3', marks, marks)).toMatch(
    /one of 4 values.*at most 4 of 8 bits/,
  );
  expect(judge('algorithm=wnaf', Array(8).fill(0), marks)).toMatch(
    /^6 of 8 passes are right. The first wrong one is number 2. Average/,
  );
  expect(judge('algorithm=binary task=ecdsa-sign', marks, marks)).toContain('the whole nonce');
  expect(judge('task=ecdsa-sign', KEY, marks)).not.toContain('correlate');
});
