import { expect, it } from 'vitest';
import { choiceOf } from '../../../tests/support/setups';
import { TECHNOLOGIES } from '../../designs/across-papers/comparisons';
import { DESIGNS } from '../../designs/registry';
import { findCurve } from '../../math/curves';
import { securityBits } from '../../math/security';
import { cautionsFor } from './cautions';

const about = (...setups: string[]) => cautionsFor(setups.map(choiceOf)).map((each) => each.about);

it('puts security at half the bits of the group’s order', () => {
  const bits = ['secp160r1', 'P-256', 'pontow-hec81'].map((id) => securityBits(findCurve(id)));
  expect(bits).toEqual([80, 128, 81]);
});

it('warns of another task, security level or technology, and of nothing else', () => {
  expect(about('laue-huss', 'laue-huss multipliers=1')).toEqual([]);
  expect(about('laue-huss curve=P-256', 'laue-huss curve=secp256k1')).toEqual([]);
  expect(about('laue-huss', 'laue-huss task=ecdsa-sign')).toEqual(['task']);
  expect(about('laue-huss task=ecdh', 'laue-huss task=ecdh multipliers=1')).toEqual([]);
  expect(about('laue-huss', 'laue-huss curve=P-256')).toEqual(['security']);
  expect(about('saqib curve=B-233', 'puttmann-accelerator')).toEqual(['technology']);
  expect(about('laue-huss', 'sasdrich-single')).toEqual(['security', 'technology']);
});

it('knows the technology of every design', () => {
  expect(DESIGNS.filter(({ paper }) => !TECHNOLOGIES[paper.id])).toEqual([]);
});
