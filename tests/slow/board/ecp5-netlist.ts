// The part of a built ECP5 netlist that lies behind APB, as Verilog that a simulator takes.
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { execute } from './pins-bench';

const numbered = (name: string, count: number): string[] =>
  Array.from({ length: count }, (_, i) => name + (count - 1 - i));

/** A techmap rule from a cell with single pins to its model. Any other mode is left, and fails to compile. */
function rule(cell: string, model: string, buses: Record<string, number>, body: string[]): string {
  const joined = Object.entries(buses).map(
    ([name, bits]) => `.${name}(${bits > 1 ? `{${numbered(name, bits).join()}}` : name})`,
  );
  const pins = Object.entries(buses).map(([name, bits]) => {
    const direction = /^(P|DO.)$/.test(name) ? 'output' : 'input';
    return `${direction} ${bits > 1 ? numbered(name, bits).join() : name};`;
  });
  return [
    `module ${cell} (...);`,
    ...pins,
    ...body,
    `${model} _TECHMAP_REPLACE_ (${joined.join()});`,
    'endmodule\n',
  ].join('\n');
}

const INITVALS = Array.from(
  { length: 64 },
  (_, i) => `INITVAL_${(63 - i).toString(16).toUpperCase().padStart(2, '0')}`,
);
const SETTINGS =
  'DATA_WIDTH_A DATA_WIDTH_B REGMODE_A REGMODE_B RESETMODE ASYNC_RESET_RELEASE CSDECODE_A CSDECODE_B CLKAMUX CLKBMUX GSR';

const RULES =
  rule('MULT18X18D', 'multiplier_model', { A: 18, B: 18, P: 36 }, [
    `input SIGNEDA, SIGNEDB, SOURCEA, SOURCEB, ${numbered('C', 18).join()};`,
  ]) +
  rule(
    'DP16KD',
    `ram_model #(.INITVAL({${INITVALS.join()}}))`,
    {
      CLKA: 1,
      CEA: 1,
      WEA: 1,
      CLKB: 1,
      CEB: 1,
      RSTB: 1,
      ADA: 14,
      ADB: 14,
      DIA: 18,
      DIB: 18,
      DOA: 18,
      DOB: 18,
    },
    [
      'input OCEA, OCEB, RSTA, WEB, CSA0, CSA1, CSA2, CSB0, CSB1, CSB2;',
      ...INITVALS.map((name) => `parameter [319:0] ${name} = 0;`),
      ...SETTINGS.split(' ').map((name) => `parameter ${name} = 0;`),
      'wire _TECHMAP_FAIL_ = DATA_WIDTH_A != 36 || DATA_WIDTH_B != 36 || REGMODE_B != "NOREG";',
    ],
  );

/** From the folder's build/board.json. LUTs, carries and flip-flops are Yosys's own models of them. */
export async function registersNetlist(folder: string): Promise<string> {
  const { modules } = JSON.parse(readFileSync(join(folder, 'build/board.json'), 'utf8'));
  const top = Object.keys(modules).find((name) => name.endsWith('\\ladderscope_apb'));
  const script = [
    'read_json build/board.json',
    `hierarchy -top ${top}`,
    'rename -top ladderscope_apb',
    'flatten',
    'techmap -map rules.v t:DP16KD t:MULT18X18D',
    'setundef -zero -params',
    'opt_clean -purge',
    'splitnets',
    'rename -hide w:* c:*',
    'write_verilog -noattr netlist.v',
    'write_file common.v +/ecp5/common_sim.vh',
    'write_file carry.v +/ecp5/ccu2c_sim.vh',
  ];
  writeFileSync(join(folder, 'rules.v'), RULES);
  await execute(folder, 'yowasp-yosys', '-q', '-p', script.join('; '));
  const parts = ['netlist.v', 'common.v', 'carry.v', resolve('tests/slow/board/ecp5-cells.v')];
  const texts = parts.map((name) => readFileSync(resolve(folder, name), 'utf8'));
  // Verilator would otherwise copy all the gates before an output into each task that reads it.
  const text = texts
    .join('\n')
    .replace(/^( {2}output (\[\S+ )?\w+_o);/gm, '$1 /*verilator public_flat_rd*/;');
  return `\`define NO_INCLUDES\n${text}`;
}
