import { expect, it } from 'vitest';
import { processorOf, record } from '../../../tests/support/simulator';
import { mod, multiplyPolynomials } from '../../math/fields';
import { workingOf } from './working';

/** Works an equation out from its text alone, as a reader would. */
function holds(equation: string, binary: boolean): boolean {
  const read = (text: string): bigint => BigInt(binary ? `0b${text}` : text);
  const [, left, right, written] = /^(.*) [≡=] (\d+)(?: \(mod (\d+)\))?$/.exec(equation)!;
  const [a, operator, b] = left.split(' ');
  if (operator === '⊕') return (read(a) ^ read(b)) === read(right);
  const modulus = read(written);
  if (operator === '+') return mod(read(a) + read(b) - read(right), modulus) === 0n;
  if (operator === '−') return mod(read(a) - read(b) - read(right), modulus) === 0n;
  if (operator === '/') return mod(2n * read(right) - read(a), modulus) === 0n;
  const field = { kind: 'binary', bits: written.length - 1, modulus } as const;
  const factors = left.split(' · ').flatMap((factor) => {
    const [base, , squarings = factor.endsWith('²') ? 1 : 0] = factor.replace('²', '').split('^');
    return Array<bigint>(2 ** Number(squarings)).fill(read(base));
  });
  const product = factors.reduce((x, y) =>
    binary ? multiplyPolynomials(x, y, field) : (x * y) % modulus,
  );
  return product === read(right);
}

it.each([
  'laue-huss curve=toy-p',
  'laue-huss curve=toy-p algorithm=binary word=8',
  'laue-huss curve=toy-p algorithm=atomic-ladder randomise=on',
  'saqib curve=toy-2m',
  'pontow-4 curve=toy-2m',
  'puttmann-accelerator curve=toy-2m',
])('every equation of %s is true as it is written, in either form', (setup) => {
  const { run } = record(processorOf(setup));
  const equations = Array.from({ length: run.rows }, (_, row) =>
    [false, true].flatMap((stored) => workingOf(run, row, stored).equation ?? []),
  ).flat();
  expect(equations.length).toBeGreaterThan(run.rows / 2);
  expect(equations.filter((each) => !holds(each, setup.includes('2m')))).toEqual([]);
});

it.each(['laue-huss curve=toy-p', 'laue-huss algorithm=atomic-ladder'])(
  'explains just the conversions of %s',
  (setup) => {
    const { run } = record(processorOf(setup));
    for (let row = 0; row < run.rows; row++) {
      const { opcode, operands } = run.executed(row).operation;
      const way = { R2: 'into', unit: 'out of' }[opcode === 'mul' ? operands[1] : ''];
      const said = /number (into|out of) Montgomery/.exec(workingOf(run, row, false).remark ?? '');
      if (said?.[1] !== way) expect.fail(`Row ${row} is ${way}, and says ${said?.[1]}.`);
    }
  },
);
