// Each kind of cell in the netlist engine, against BigInt, and what it refuses.
import { expect, it } from 'vitest';
import { seededRandom } from '../../sim-engine/base/random';
import { CELLS } from '../../sim-engine/hardware/netlist/cells';
import { compileNetlist } from '../../sim-engine/hardware/netlist/compile';
import { elaborate } from '../../sim-engine/hardware/netlist/elaborate';
import { readLimbs, writeLimbs } from '../../sim-engine/math/integers';
import { loadModel } from '../../wasm/model';
import { SEED } from '../support/jobs';
import { SLOW } from '../support/slow';
import { anyValue } from '../support/values';

const WIDEST = 600;

const truth = (value: unknown) => BigInt(Boolean(value));
const parity = (a: bigint) => BigInt(a.toString(2).replaceAll('0', '').length % 2);
const right = (a: bigint, by: bigint) => (by > 4096n ? a >> 4096n : by < -4096n ? 0n : a >> by);

/** `a` and `b` are as the cell's signs have them. `raw` are their bits, and `wide` is `a` extended to the result. */
const RULES: Record<
  string,
  (a: bigint, b: bigint, more: { raw: bigint[]; wide: bigint; bits: number }) => bigint
> = {
  $pos: (a) => a,
  $not: (a) => ~a,
  $neg: (a) => -a,
  $and: (a, b) => a & b,
  $or: (a, b) => a | b,
  $xor: (a, b) => a ^ b,
  $xnor: (a, b) => ~(a ^ b),
  $reduce_and: (_, __, { raw, bits }) => truth(raw[0] + 1n === 1n << BigInt(bits)),
  $reduce_or: truth,
  $reduce_bool: truth,
  $reduce_xor: (_, __, { raw }) => parity(raw[0]),
  $reduce_xnor: (_, __, { raw }) => 1n - parity(raw[0]),
  $logic_not: (a) => truth(!a),
  $logic_and: (a, b) => truth(a && b),
  $logic_or: (a, b) => truth(a || b),
  $eq: (a, b) => truth(a === b),
  $eqx: (a, b) => truth(a === b),
  $ne: (a, b) => truth(a !== b),
  $nex: (a, b) => truth(a !== b),
  $lt: (a, b) => truth(a < b),
  $gt: (a, b) => truth(a > b),
  $ge: (a, b) => truth(a >= b),
  $le: (a, b) => truth(a <= b),
  $add: (a, b) => a + b,
  $sub: (a, b) => a - b,
  $mul: (a, b) => a * b,
  $div: (a, b) => b && a / b,
  $mod: (a, b) => b && a % b,
  $pow: (a, b) => (b >= 0n ? a ** b : a * a === 1n ? a ** -b : 0n),
  $shl: (a, _, { raw }) => right(a, -raw[1]),
  $sshl: (a, _, { raw }) => right(a, -raw[1]),
  $shr: (_, __, { raw, wide }) => right(wide, raw[1]),
  $sshr: (a, _, { raw }) => right(a, raw[1]),
  $shift: (_, b, { wide }) => right(wide, b),
  $shiftx: (_, b, { raw }) => right(raw[0], b),
  $mux: (_, __, { raw }) => raw[Number(raw[2])],
  $pmux: (_, __, { raw }) => raw[Number(raw[2])],
};
const UNARY = /pos|not|neg|reduce/;

it.each(Object.keys(CELLS))('computes %s as BigInt does, at widths from 1 to 600', async (type) => {
  const random = seededRandom(SEED);
  const isMux = type.endsWith('mux');
  const step = SLOW ? 1 : /div|mod|mul|pow/.test(type) ? 47 : 13;
  const widths = Array.from({ length: WIDEST }, (_, i) => i + 1).filter(
    (bits) => bits % step === 1 % step || [32, 64, 65, WIDEST].includes(bits),
  );
  for (const [bits, signed] of widths.flatMap(
    (each) =>
      [
        [each, false],
        [each, true],
      ] as const,
  )) {
    const other = () => (isMux || random(2) ? bits : 1 + random(WIDEST));
    const sizes = [bits, type === '$pow' ? 1 + random(3) : other(), 1, other()];
    let net = 2;
    const [A, B, S, Y] = sizes.map((size) => Array.from({ length: size }, () => net++));
    const sign = String(Number(signed));
    const cell = {
      type,
      attributes: {},
      parameters: { A_SIGNED: sign, B_SIGNED: /sh[lr]/.test(type) ? '0' : sign },
      connections: { A, Y, ...(!UNARY.test(type) && { B }), ...(isMux && { S }) },
    };
    const ports = Object.fromEntries(
      Object.entries({ A, B, S, Y }).map(([name, each]) => [
        name,
        { direction: name === 'Y' ? 'output' : 'input', bits: each },
      ]),
    );
    const compiled = compileNetlist({ ports, cells: { cell }, netnames: {} });
    const model = await loadModel(compiled.bytes);
    const words = new Uint32Array(model.memory.buffer);
    const placeOf = (name: string) => [
      words,
      compiled.ports[name].address / 4,
      Math.ceil(compiled.ports[name].bits / 32),
    ];
    for (let round = 0; round < 40; round++) {
      const raw = sizes.slice(0, 3).map((size) => anyValue(size, random));
      raw.forEach((value, i) => writeLimbs(value, ...placeOf('ABS'[i])));
      model.settle();
      const [a, b] = raw.map((value, i) => (signed ? BigInt.asIntN(sizes[i], value) : value));
      const wide = BigInt.asUintN(Math.max(bits, Y.length), a);
      const expected = BigInt.asUintN(Y.length, RULES[type](a, b, { raw, wide, bits }));
      if (readLimbs(...placeOf('Y')) !== expected)
        expect.fail(`widths ${sizes}, signed ${signed}: ${a}, ${b}`);
    }
  }
});

const compiled = async (
  body: string,
  ports = 'input clk, input [3:0] a, input en, output reg [3:0] y',
) =>
  compileNetlist(
    await elaborate({
      files: { 'm.v': `module m (${ports});\n${body}\nendmodule\n` },
      sources: ['m.v'],
      top: 'm',
    }),
    'clk',
  );

it.each([
  ['\nalways @* if (en) y = a;', /^m\.v, line 3: y keeps its value .* latch/],
  [
    'wire [3:0] w;\nassign w = w + a;\nalways @* y = w;',
    /^m\.v, line 3: \w depends on itself .* loop/,
  ],
  ['\n\nelsewhere u (a, y);', /^m\.v, line 4: There is no module elsewhere/],
  [
    'always @(posedge clk or posedge en or posedge a[0])\n if (en) y <= 0; else if (a[0]) y <= 1; else y <= a;',
    /^m\.v, line 2: .* \$dffsr/,
  ],
  [
    'reg half;\nalways @(posedge clk) half <= !half;\nalways @(posedge half) y <= a;',
    /^m\.v, line 4: .* not the clock/,
  ],
  [
    'always @(posedge clk) y <= a;\nalways @(posedge clk) y <= 1;',
    /^m\.v, line [23]: y is driven from two places/,
  ],
  ['always @* y = a\n', /^m\.v, line 4: syntax error/],
  [
    'reg [63:0] big[0:9999999];\nalways @(posedge clk) begin big[a] <= a; y <= big[en]; end',
    /too large/,
  ],
])('refuses %j with its line', (body, message) => expect(compiled(body)).rejects.toThrow(message));

it('takes a carry chain on whole vectors for no loop', async () => {
  const { bytes, ports } = await compiled(
    'wire [4:0] c;\nassign c = {a & c[3:0], en};\nalways @* y = a ^ c[3:0];',
  );
  const model = await loadModel(bytes);
  const words = new Uint32Array(model.memory.buffer);
  for (let a = 0; a < 16; a++) {
    [words[ports.a.address / 4], words[ports.en.address / 4]] = [a, 1];
    model.settle();
    expect(words[ports.y.address / 4]).toBe((a + 1) % 16);
  }
});
