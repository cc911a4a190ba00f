// What is understood of modules as people write them, and what is said of their mistakes.
import { p256 } from '@noble/curves/nist';
import { describe, expect, it } from 'vitest';
import { translate } from '../../sim-engine/entry/node/ghdl';
import { examineUnit } from '../../sim-engine/hardware/examine/examine';
import { starterKit, unitKit } from '../../sim-engine/hardware/examine/kit';
import { unitFiles } from '../../sim-engine/hardware/examine/sources';
import { findCurve } from '../../sim-engine/math/curves';
import { make } from '../support/command-line.js';
import { withFiles } from '../support/files';
import { hdl, piped } from '../support/modules';

const examine = (files, curve = 'P-256', more = {}) =>
  examineUnit({ files, ...more }, findCurve(curve).field, { translate });
const redc = (...changes) => hdl('redc.v', ...changes);
const rolesOf = ({ ports }) =>
  Object.fromEntries(
    ports.map(({ name, role, inverted }) => [role, `${inverted ? '!' : ''}${name}`]),
  );

describe('a right module', () => {
  it.each([
    [
      'start and done',
      redc(),
      'P-256',
      {
        does: 'montgomery',
        shift: 256,
        latency: 258,
        interval: 257,
        parameters: { WIDTH: '256' },
        handshake: {},
      },
    ],
    [
      'valid and ready',
      hdl('horner.sv'),
      'B-163',
      {
        does: 'multiply',
        latency: 164,
        interval: 165,
        parameters: { K: '163', POLY: '201' },
        handshake: { holds: true },
      },
    ],
    [
      'a time that varies',
      hdl('hasty.v'),
      'B-233',
      { does: 'multiply', latency: 234, constantTime: false },
    ],
    [
      'VHDL, started by its reset',
      hdl('doubling.vhd'),
      'P-192',
      { does: 'multiply', latency: 193, handshake: { holds: true } },
    ],
    [
      'VHDL that needs its “when others”, and a signed shift',
      hdl(
        'doubling.vhd',
        [
          "if y(rest - 1) = '1' then sum := sum + unsigned(x); end if;",
          'case std_logic_vector\'(y(rest - 1) & \'0\') is when "00" | "01" => null; when "11" => sum := acc; when others => sum := sum + unsigned(x); end case;',
        ],
        [
          'acc <= sum;',
          "acc <= sum and unsigned(shift_right(signed('1' & sum(k downto 0)), k + 1));",
        ],
      ),
      'P-192',
      { does: 'multiply', latency: 193 },
    ],
    [
      'a wider output beside its result',
      redc(
        ['output reg finished', 'output [2*WIDTH-1:0] both, output reg finished'],
        ['endmodule', 'assign both = {x, y}; endmodule'],
      ),
      'P-192',
      { shift: 192 },
    ],
    [
      'a pipeline',
      piped('p', 'a * b % m', 5),
      'secp160r1',
      { does: 'multiply', latency: 5, interval: 1 },
    ],
    [
      'no clock',
      piped('p', 'times(a, a)', 0, true),
      'B-163',
      { does: 'square', latency: 0, interval: 1 },
    ],
    ['a sum', piped('p', '(a + b) % m', 1), 'P-224', { does: 'add', latency: 1 }],
    [
      'a difference the other way round',
      piped('p', '(b + m - a) % m', 1),
      'P-224',
      { does: 'subtract' },
    ],
    ['a reset that its name belies', redc(['rst_n', 'rst']), 'P-192', { latency: 194 }],
    [
      'SystemVerilog in a .v file',
      redc(['reg [15:0]', 'logic [15:0]']),
      'P-192',
      { systemVerilog: true },
    ],
    [
      'a start that must be held',
      redc(
        ['if (go) rounds <=', 'if (!go) rounds <= 0; else if (rounds == 0 && !finished) rounds <='],
        ['if (go) {', 'if (rounds == 0) {'],
      ),
      'P-192',
      { handshake: { level: true } },
    ],
    [
      'a reset after each',
      redc(['finished <= rounds == 1;', 'finished <= finished || rounds == 1;']),
      'P-192',
      { handshake: { restart: true } },
    ],
    [
      'a done that is slow to fall',
      redc(['finished <= rounds == 1;', 'finished <= rounds <= 1;']),
      'P-192',
      { latency: 194, handshake: { edge: true } },
    ],
    [
      'ports that say nothing',
      redc(
        ['[WIDTH-1:0] n,', '[WIDTH-1:0] k3,'],
        ['+ n :', '+ k3 :'],
        ['>= n ? acc - n', '>= k3 ? acc - k3'],
        [
          '[WIDTH-1:0] x, input [WIDTH-1:0] y, input [WIDTH-1:0] k3',
          '[WIDTH-1:0] k3, input [WIDTH-1:0] x, input [WIDTH-1:0] y',
        ],
      ),
      'P-192',
      { shift: 192 },
    ],
  ])('with %s', async (_, files, curve, wanted) => {
    const { verdict } = await examine(files, curve);
    expect(verdict.failed).toBeNull();
    expect(verdict.found).toMatchObject(wanted);
    const { status, output } = await withFiles(
      unitKit({ files }, verdict.found, findCurve(curve)),
      (folder) => make(folder, 'sim'),
    );
    expect([status, output]).toEqual([
      0,
      expect.stringContaining(`to ${verdict.found.latency} cycles`),
    ]);
  });

  it('has its ports told apart, and two examples of a leak', async () => {
    expect(rolesOf(await examine(redc()))).toEqual({
      clock: 'clock',
      reset: '!rst_n',
      start: 'go',
      a: 'x',
      b: 'y',
      modulus: 'n',
      result: 'product',
      done: 'finished',
    });
    const hasty = await examine(hdl('hasty.v'), 'toy-2m');
    expect(rolesOf(hasty).done).toBe('!busy');
    expect(
      hasty.verdict.leak.map(({ b, latency }) => [
        Math.max(1, BigInt(`0x${b}`).toString(2).length),
        latency,
      ]),
    ).toEqual([
      [1, 2],
      [7, 8],
    ]);
  });

  it('is asked about where it is not clear', async () => {
    const moded = redc(
      ['input go,', 'input go, input mode,'],
      ['if (go) rounds', 'if (go && !mode) rounds'],
    );
    expect((await examine(moded)).question).toBe('What is mode for?');
    expect((await examine(moded, 'P-192', { roles: { MODE: 'low' } })).verdict.failed).toBeNull();
    const two = { ...redc(), ...hdl('hasty.v') };
    expect((await examine(two)).question).toBe('Which of redc and hasty is the unit?');
    expect((await examine(two, 'B-163', { top: 'hasty' })).verdict.failed).toBeNull();
  });
});

describe('a wrong module', () => {
  it.each([
    ['The last subtraction is missing', redc(['acc >= n ? acc - n : acc', 'acc'])],
    ['compare with >=', piped('p', "{1'b0, a} + b > m ? a + b - m : a + b", 1)],
    [
      'A wrong power of two: the result is the right one times 2^−1',
      redc(['WIDTH + 1;', 'WIDTH + 2;']),
      { shift: 256 },
    ],
    [
      'ends one round too soon. That also gives a wrong power of two',
      redc(['WIDTH + 1;', 'WIDTH;']),
    ],
    ['lost carry', redc(['added + n :', "added + n & {WIDTH + 1{1'b1}} :"])],
    ['lost carry', piped('p', "{{1'b0, a[255:128]} + b[255:128], a[127:0] + b[127:0]} % m", 1)],
    [
      'Done comes a cycle too soon',
      redc(['finished <= rounds == 1', 'finished <= rounds == 2']),
      { does: 'montgomery' },
    ],
    ['is not reduced at all', piped('p', 'a * b', 1)],
    [
      'had not finished after 50,000 cycles',
      redc(['finished <= rounds == 1', 'finished <= rounds == 1 && other != 0']),
    ],
    [
      'for secp256k1, whose field is another',
      piped('p', `a * b % 256'h${findCurve('secp256k1').field.modulus.toString(16)}`, 1),
    ],
    ['no product, square, sum or difference', piped('p', 'a ^ (b >> 3)', 1)],
  ])('gets the hint “%s”', async (hint, files, more = {}) => {
    const { failed } = (await examine(files, 'P-256', more)).verdict;
    expect(failed.hint).toContain(hint);
    expect(failed.got).not.toBe(failed.expected);
  });

  it('shows operands on which it really fails, in its waves and its testbench too', async () => {
    const files = redc(['acc >= n ? acc - n : acc', 'acc']);
    const { failed, waves, found } = (await examine(files)).verdict;
    const { Fp } = p256.CURVE;
    const [a, b, expected, got] = [failed.a, failed.b, failed.expected, failed.got].map((hex) =>
      BigInt(`0x${hex}`),
    );
    expect(expected).toBe(Fp.div(Fp.mul(a, b), Fp.create(1n << 256n)));
    const { at } = waves.layout.groups[1].signals.find(({ name }) => name === 'product');
    expect(BigInt(waves.samples.frames[waves.ends * waves.layout.words + at])).toBe(
      BigInt.asUintN(32, got),
    );
    expect(waves.layout.groups[2].signals.map(({ name }) => name)).toContain('rounds');
    const { status, output } = await withFiles(
      unitKit({ files }, found, findCurve('P-256')),
      (folder) => make(folder, 'sim'),
    );
    expect([status, output]).toEqual([2, expect.stringContaining(`FAIL: ${failed.count} of 500`)]);
  });

  it('may be the empty one, whose ports are understood and whose testbench fails', async () => {
    const kit = starterKit({}, findCurve('toy-p'));
    expect((await withFiles(kit, (folder) => make(folder, 'sim'))).output).toContain('FAIL');
    const { verdict } = await examine({ 'm.v': kit['rtl/my_multiplier.v'] }, 'toy-p');
    expect(verdict.failed.got).toBe('00');
  });
});

it.each([
  [redc(['reg [15:0] rounds;', 'reg [15:0] rounds']), /^redc\.v, line 10: syntax error/],
  [hdl('doubling.vhd', ['rest <= k;', 'rest <= kk;']), /^doubling\.vhd, line 28: .*kk/],
  [
    hdl('doubling.vhd', ['  signal rest', '  file secrets : text;\n  signal rest']),
    /line 17: A unit cannot read or write files/,
  ],
  [redc(['module redc', '`include "/etc/hostname"\nmodule redc']), /Can't open include file/],
  [
    redc([
      'reg [15:0] rounds;',
      'reg [15:0] rounds; reg [7:0] m[0:1]; initial $readmemh("/etc/hostname", m);',
    ]),
    /line 9: Can not open file/,
  ],
  [redc(['posedge clock)', 'negedge clock)']), /line 23: .* falling edge/],
  [redc(['#(parameter WIDTH = 12) ', ''], ['WIDTH', '12']), /12 bits, too few/],
  [redc(['redc', 'ls_ram']), /Choose another/],
  [{ 'a.v': 'module tb; endmodule' }, /no module with ports/],
])('refuses what it cannot take, %#', (files, message) =>
  expect(examine(files)).rejects.toThrow(message),
);

it('makes file names plain, and holds files to their limits', () => {
  expect(Object.keys(unitFiles([['dir/my mult $(x).V', '']]))).toEqual(['my_mult___x_.v']);
  expect(() => unitFiles([['report.pdf', '']])).toThrow('no file of Verilog');
  expect(() => unitFiles([['a.v', ' '.repeat(200_001)]])).toThrow('200,000 characters');
});
