import { expect, it } from 'vitest';
import { choiceOf } from '../../../tests/support/setups';
import { resolveChoice } from '../../designs/config/resolve';
import {
  algorithmParameterOf,
  commonAlgorithms,
  commonCurves,
  commonTasks,
  holdAlike,
} from './like-for-like';

const held = (setups: string[], wish?: Parameters<typeof holdAlike>[1]) =>
  holdAlike(setups.map(choiceOf), wish).map(resolveChoice);

it('brings the designs to the curve and the algorithm of the first, and keeps their hardware', () => {
  const [, second] = held(['laue-huss curve=P-192 algorithm=binary', 'laue-huss multipliers=3']);
  expect(second.curve.id).toBe('P-192');
  expect(second.values).toMatchObject({ algorithm: 'binary', multipliers: 3 });
});

it('grants a wish that suits them all, and passes over one that does not', () => {
  const curves = (curve: string) => held(['saqib', 'pontow-4'], { curve }).map((d) => d.curve.id);
  expect(curves('B-233')).toEqual(['B-233', 'B-233']);
  expect(curves('pontow-hec81')).toEqual(['c2tnb191v1', 'c2tnb191v1']);
});

it('leaves each design its own curve where they have none in common', () => {
  const setups = ['laue-huss', 'saqib'];
  expect(commonCurves(setups.map(choiceOf))).toEqual([]);
  expect(held(setups).map(({ curve }) => curve.id)).toEqual(['secp160r1', 'c2tnb191v1']);
});

it('sets the algorithm of exactly those designs that have a choice of it', () => {
  const choices = ['laue-huss', 'sasdrich-single', 'pontow-1'].map(choiceOf);
  expect(commonAlgorithms(choices).map(({ value }) => value)).toContain('atomic-ladder');
  for (const choice of holdAlike(choices, { algorithm: 'atomic-ladder' }))
    expect(choice.parameters?.algorithm).toBe(algorithmParameterOf(choice) && 'atomic-ladder');
});

it('brings the designs to one task, and to an algorithm of that task', () => {
  const [verifying, plain] = ['task=ecdsa-verify algorithm=in-turn', 'algorithm=binary'].map(
    (settings) => `laue-huss curve=toy-p ${settings}`,
  );
  const work = (setups: string[], wish?: Parameters<typeof holdAlike>[1]) =>
    held(setups, wish).map(({ values }) => `${values.task} ${values.algorithm}`);
  expect(work([verifying, plain])).toEqual(Array(2).fill('ecdsa-verify in-turn'));
  // A task with a secret does not inherit an algorithm that would give that away.
  expect(work([plain, plain], { task: 'ecdsa-sign' })).toEqual(
    Array(2).fill('ecdsa-sign atomic-ladder'),
  );
  expect(commonTasks([verifying, 'saqib'].map(choiceOf))).toEqual(['multiply', 'ecdh']);
  expect(held([verifying, 'saqib']).map(({ values }) => values.task)).toEqual([
    'multiply',
    'multiply',
  ]);
});
