import { csvParse } from 'd3-dsv';
import { expect, it } from 'vitest';
import { formatCsv } from './table';

it.each(['=1+1', '+1', '-1', '@SUM(A1)', '\t=1', ' =1'])('keeps %j as text in CSV', (text) => {
  const csv = formatCsv([{ design: 'a', curve: 'b', parameters: { x: text, y: -1 }, note: text }]);
  expect(csvParse(csv)[0]).toMatchObject({ x: `'${text}`, y: '-1', note: `'${text}` });
});

it('quotes commas, quotes and line ends', () => {
  const note = 'a, "b"\nc';
  expect(csvParse(formatCsv([{ design: 'a', curve: 'b', parameters: {}, note }]))[0].note).toBe(
    note,
  );
});
