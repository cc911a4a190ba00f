// Every operator of Verilog at seeded widths, signed and unsigned: the netlist engine against Verilator.
import { expect, it } from 'vitest';
import { seededRandom } from '../../sim-engine/base/random';
import { CELLS } from '../../sim-engine/hardware/netlist/cells';
import { compileNetlist } from '../../sim-engine/hardware/netlist/compile';
import { elaborate } from '../../sim-engine/hardware/netlist/elaborate';
import { writeLimbs } from '../../sim-engine/math/integers';
import { randomBits } from '../../sim-engine/studies/leakage/device';
import { loadModel } from '../../wasm/model';
import { buildModel } from '../../wasm/verilate';
import { SEED } from '../support/jobs';
import { anyValue } from '../support/values';

const WIDEST = 600;

const EXPRESSIONS = [
  ...'& | ^ ~^ && || == === != !== < > >= <= + - * / %'.split(' ').map((op) => `A ${op} B`),
  ...'+ ~ - & | ^ ~^ !'.split(' ').map((op) => `${op}A`),
  ...'<< <<< >> >>>'.split(' ').map((op) => `A ${op} S`),
  'A ** S[2:0]',
  'A ? B : A',
  'B << S | A >> S',
];

function operatorsModule(random) {
  const width = () => [1 + random(8), 30 + random(40), 1 + random(WIDEST)][random(3)];
  const cases = EXPRESSIONS.flatMap((text) =>
    ['', 'signed '].flatMap((sign) =>
      [width, () => 65 + random(WIDEST - 64)].map((draw) => {
        // Verilator multiplies and divides no more than 512 bits.
        const [a, b, y] = [draw(), draw(), draw()].map((bits) =>
          /[*/%]/.test(text) ? 1 + ((bits - 1) % 512) : bits,
        );
        return { text, sign, a, b, y };
      }),
    ),
  );
  const blocks = cases.map(
    ({ text, sign, a, b, y }, i) => `
  wire ${sign}[${a - 1}:0] a${i} = a[${a - 1}:0];
  wire ${sign}[${b - 1}:0] b${i} = b[${b - 1}:0];
  wire [${y - 1}:0] y${i} = ${text.replaceAll('A', `a${i}`).replaceAll('B', `b${i}`).replaceAll('S', 's')};
  assign frame_o[${608 * (i + 6)}+:608] = y${i};`,
  );
  const text = `/* verilator lint_off WIDTH */ /* verilator lint_off CMPCONST */ /* verilator lint_off UNSIGNED */
module probe (input clk_i, input [1279:0] drive_i, output [${608 * (cases.length + 6) - 1}:0] frame_o);
  reg [607:0] a, b, chosen, cleared, loaded, part, memory[3:9];
  reg [63:0] rest;
  wire [9:0] s = rest[9:0];
  wire [3:0] at = 3 + rest[18:16] % 7, to = 3 + rest[22:20] % 7;
  wire clear = rest[12], load = rest[13];
  always @(posedge clk_i) {rest, b, a} <= drive_i;
  always @* case (rest[11:10]) 0: chosen = a; 1: chosen = b; 3: chosen = a + 1; default: chosen = 5; endcase
  always @(posedge clk_i or posedge clear) if (clear) cleared <= 77; else if (s[0]) cleared <= cleared + a;
  always @(posedge clk_i) if (load) loaded <= a; else if (s[1]) {loaded[99:0], loaded[607:100]} <= loaded;
  always @(posedge clk_i) part[s[8:0]+:70] <= b;
  always @(posedge clk_i) begin
    if (s[2]) memory[to] <= a;
    if (s[3]) memory[at][130:60] <= b;
  end
  initial memory[4] = 608'hfeed << 300;
  wire [607:0] picked = a[s[8:0]+:90];
  assign frame_o[0+:${608 * 6}] = {chosen, cleared, loaded, part, memory[at], picked};
  ${blocks.join('')}
endmodule
`;
  return { cases, text };
}

it.each([0, 1])('agrees with Verilator on every operator, in batch %i', async (batch) => {
  const random = seededRandom(SEED + batch);
  const { cases, text } = operatorsModule(random);
  const files = { 'probe.v': text };
  const netlist = await elaborate({ files, sources: ['probe.v'], top: 'probe' });
  const types = new Set(Object.values(netlist.cells).map(({ type }) => type));
  // Yosys writes a part-select's shift as a mask where it can.
  expect(Object.keys(CELLS).filter((type) => !types.has(type) && type !== '$shift')).toEqual([]);
  const models = await Promise.all(
    [await buildModel(files), compileNetlist(netlist, 'clk_i').bytes].map(loadModel),
  );
  const names = [
    ...'picked memory part loaded cleared chosen'.split(' '),
    ...cases.map((each) => JSON.stringify(each)),
  ];
  for (let cycle = 0; cycle < 1500; cycle++) {
    const a = anyValue(608, random);
    const b = random(8) ? anyValue(608, random) : a;
    const rest = randomBits(64, random) & ~BigInt(random(2) * 0x3c0);
    const [theirs, ours] = models.map((model) => {
      const words = new Uint32Array(model.memory.buffer);
      writeLimbs(a | (b << 608n) | (rest << 1216n), words, model.drive() / 4, 40);
      model.tick();
      return words.subarray(model.frame() / 4, model.frame() / 4 + 19 * names.length);
    });
    const at = theirs.findIndex((word, i) => word !== ours[i]);
    if (at >= 0)
      expect.fail(
        `${names[Math.floor(at / 19)]} differs in cycle ${cycle}: a = ${a.toString(16)}, b = ${b.toString(16)}, s = ${rest & 1023n}`,
      );
  }
});
