// The steps that the app draws, against the registers inside the units' own Verilog.
import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { expect, it } from 'vitest';
import { digitSerial } from '../../sim-engine/units/parts/digit-steps';
import type { BitSheet, WordGrid } from '../../sim-engine/units/figure';
import { karatsuba } from '../../sim-engine/units/parts/karatsuba-steps';
import { limbColumns } from '../../sim-engine/units/kinds/limb-multiplier/steps';
import { randomBits } from '../../sim-engine/studies/leakage/device';
import { findCurve } from '../../sim-engine/math/curves';
import { seededRandom } from '../../sim-engine/base/random';
import { withFiles } from '../support/files';
import { SEED } from '../support/jobs';

const LIBRARY = ['parts', 'kinds/limb-multiplier'].flatMap((folder) => [
  '-y',
  resolve('sim-engine/units', folder),
]);
const random = seededRandom(SEED);
const operands = (bits: number) => [0, 1].map(() => randomBits(bits, random));
const literal = (value: bigint, bits: number) => `${bits}'h${value.toString(16)}`;

/** The words of each line that a testbench prints. */
function printed(body: string): Promise<string[][]> {
  const bench = `module bench; reg clk = 0; always #5 clk = !clk;\n${body}\nendmodule`;
  return withFiles({ 'bench.v': bench }, (cwd) => {
    execFileSync('iverilog', [...LIBRARY, 'bench.v'], {
      cwd,
    });
    const lines = execFileSync('vvp', ['a.out'], { cwd, encoding: 'utf8' }).split('\n');
    return lines.filter((line) => line.startsWith('= ')).map((line) => line.split(' ').slice(1));
  });
}

const integer = (hex: string) => BigInt(`0x${hex}`);

it('the digit-serial steps hold what the array’s registers do', async () => {
  const [a, b] = operands(167);
  const lines = await printed(`
    reg load = 1;
    ls_digit_array u (.clk_i(clk), .load_a_i(load), .load_b_i(load), .step_i(!load),
      .a_i(${literal(a, 167)}), .b_i(${literal(b, 167)}), .last_o(), .product_o());
    initial begin
      @(negedge clk) load = 0;
      repeat (11) begin $write("= %h", u.a_q); @(negedge clk) $display(" %h", u.sum_q); end
      $finish;
    end`);
  const { steps } = digitSerial(a, b, findCurve('pontow-167').field, 16);
  const drawn = steps.slice(0, 11).map((step) => (step.figure([]) as BitSheet).rows);
  expect(drawn.map((rows) => [rows[1].value, rows.at(-1)!.value])).toEqual(
    lines.map((line) => line.map(integer)),
  );
});

it('Karatsuba’s tree has the products of the module’s instances', async () => {
  const [a, b] = operands(191);
  const paths = [[0], [1], [2], [1, 1], [2, 0, 1], [1, 1, 1], [0, 2, 1, 2]];
  const instance = (path: number[]) =>
    path.map((part) => `.g_split.u_${['lows', 'highs', 'sums'][part]}`).join('');
  const lines = await printed(`
    reg [190:0] a, b;
    ls_karatsuba u (.a_i(a), .b_i(b), .product_o());
    initial begin
      #1 {a, b} = {${literal(a, 191)}, ${literal(b, 191)}};
      #1 ${paths.map((path) => `$display("= %h", u${instance(path)}.product_o);`).join(' ')}
      $finish;
    end`);
  const root = karatsuba(a, b, 191);
  expect(paths.map((path) => path.reduce((node, part) => node.parts[part], root).product)).toEqual(
    lines.flat().map(integer),
  );
});

it('the DSP columns and the carry are those of the multiplier, cycle by cycle', async () => {
  const [a, b] = operands(255);
  const columns = [...Array(15).keys()];
  const lines = await printed(`
    reg rst = 1, start = 0;
    reg [33:0] a_data, b_data;
    wire [271:0] a = ${literal(a, 272)}, b = ${literal(b, 272)};
    wire [2:0] a_word, b_word;
    ls_limb_multiplier u (.clk_i(clk), .rst_i(rst), .start_i(start), .op_i(2'd0),
      .a_word_o(a_word), .a_rdata_i(a_data), .b_word_o(b_word), .b_rdata_i(b_data));
    always @(posedge clk) {a_data, b_data} <= {a[34*a_word+:34], b[34*b_word+:34]};
    initial begin
      @(negedge clk) {rst, start} = 2'b01;
      repeat (40) begin
        @(negedge clk) start = 0;
        $display("= %h${' %h'.repeat(15)}", u.carry_q, ${columns.map((k) => `u.u_columns.g_column[${k}].sum_q`)});
      end
      $finish;
    end`);
  let compared = 0;
  for (const { offset, figure } of limbColumns(a, b).steps.slice(0, -2)) {
    const [carry, ...sums] = lines[offset];
    const { rows } = figure([]) as WordGrid;
    const cells = (label: string) => rows.find((row) => row.label === label)!.cells;
    for (const k of columns) {
      if (!rows.some(({ thin, cells }) => thin && cells[k]!.state === 'active')) continue;
      expect(cells('sum')[k]!.text, `column ${k} in cycle ${offset}`).toBe(sums[k]);
      compared++;
    }
    const latest = cells('carry').findLast((cell) => cell);
    if (latest) expect(latest.text, `the carry in cycle ${offset}`).toBe(carry);
  }
  expect(compared).toBe(15 * 15);
});
