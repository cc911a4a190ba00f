// ls_bit_serial_multiplier.v: double, add and subtract, once for each bit of b.
import { bitField, type Field } from '../../../math';
import type { BitRow, UnitInsides, InnerStep, Working } from '../../figure';

const TAKEN = [
  'is below p, so nothing is taken off',
  'reaches p, so p is taken off',
  'reaches 2p, so 2p is taken off',
];

function work(left: bigint, right: bigint, { modulus: p, bits }: Field): Working {
  const [given, b] = [left, right].map((value) => bitField(value, 0, bits));
  const [a, span] = [given % p, bits + 2];
  const row = (
    label: string,
    value: bigint,
    tone: BitRow['tone'],
    more?: Partial<BitRow>,
  ): BitRow => ({ label, value, bits: span, tone, ...more });
  const steps: InnerStep[] = [
    {
      chapter: 'Reduce',
      title: 'Bring a below p',
      text: `Each later sum must stay below 3p, so a must be below p. ${given < p ? 'This one already is' : 'Here p is taken off'}; the cycle passes either way.`,
      offset: 0,
      figure: () => ({
        kind: 'bits',
        integers: true,
        span,
        rows: [
          row('a', given, 'a', { bits }),
          row('p', p, 'modulus', { bits }),
          row('a mod p', a, 'a', { bits, gap: true }),
        ],
      }),
    },
  ];
  let r = 0n;
  for (let i = bits - 1; i >= 0; i--) {
    const [bit, doubled] = [bitField(b, i, 1), 2n * r];
    const sum = doubled + bit * a;
    r = sum % p;
    const rows = [
      row('b', b, 'b', { bits, focus: [i, i + 1] }),
      row('2r', doubled, 'sum', { gap: true }),
      row(`+ ${bit} · a`, bit * a, 'a'),
      row('sum', sum, 'sum'),
      row(`− ${sum / p} · p`, sum - r, 'modulus', { gap: true }),
      row(i === 0 ? 'result' : 'r', r, i === 0 ? 'product' : 'sum', { bits }),
    ];
    steps.push({
      chapter: 'Bits',
      title: `Bit ${i} of b`,
      text: `r is doubled, and this bit is ${bit}, so ${bit ? 'a' : 'nothing'} is added. The sum ${TAKEN[Number(sum / p)]}.`,
      offset: bits - i,
      figure: () => ({ kind: 'bits', integers: true, span, rows }),
    });
  }
  return { steps, result: r };
}

export default { module: 'ls_bit_serial_multiplier', work } satisfies UnitInsides;
