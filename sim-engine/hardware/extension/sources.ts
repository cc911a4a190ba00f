// The Verilog of an extension: its unit, and the same few ports around whichever unit it is.
import type { Extension } from '../../compile';
import { LICENCE_LINE, type Files } from '../verilog/rtl-files';
import parallel from '../verilog/rtl/ls_parallel_mulgf2.v?raw';
import serial from '../verilog/rtl/ls_serial_mulgf2.v?raw';
import fusion from '../verilog/rtl/ls_shift_fusion.v?raw';
import { indent, instance } from '../verilog/verilog';
import probe from './probe.v?raw';

export type ExtensionUnit = Exclude<Extension, 'none'>;

interface UnitSource {
  module: string;
  text: string;
  connections: Record<string, string>;
  /** What the rest of the execute stage would give it, or make of it. */
  around: string[];
}

const named = (...ports: string[]): Record<string, string> =>
  Object.fromEntries(ports.map((port) => [port, port]));

const MULTIPLIER_PORTS = named(
  'clk_i',
  'rst_i',
  'start_i',
  'rd_i',
  'rs_i',
  'write_rd_o',
  'write_rs_o',
  'result_o',
);
const MULTIPLIER_DONE = 'assign done_o = write_rs_o;';

export const EXTENSION_UNITS: Record<ExtensionUnit, UnitSource> = {
  fused: {
    module: 'ls_shift_fusion',
    text: fusion,
    connections: {
      op_i: 'instruction_i[14:13]',
      amount_i: 'instruction_i[12:8]',
      ...named('rd_i', 'rs_i', 'mask_i', 'base_i', 'result_o'),
    },
    around: ["assign {write_rd_o, write_rs_o, done_o} = {start_i, 1'b0, start_i};"],
  },
  serial: {
    module: 'ls_serial_mulgf2',
    text: serial,
    connections: {
      ...MULTIPLIER_PORTS,
      alu_a_o: 'alu_a',
      alu_b_o: 'alu_b',
      alu_xor_i: 'alu_a ^ alu_b',
    },
    around: ['wire [31:0] alu_a, alu_b;', MULTIPLIER_DONE],
  },
  parallel: {
    module: 'ls_parallel_mulgf2',
    text: parallel,
    connections: MULTIPLIER_PORTS,
    around: [MULTIPLIER_DONE],
  },
};

export function unitFile(kind: ExtensionUnit): Files {
  const { module, text } = EXTENSION_UNITS[kind];
  return { [`${module}.v`]: `// ${LICENCE_LINE}\n${text}` };
}

export function executeStage(kind: ExtensionUnit): string {
  const { module, connections, around } = EXTENSION_UNITS[kind];
  return [
    `// ${LICENCE_LINE}`,
    '// As much of an execute stage as it takes to test the unit.',
    'module execute_stage (',
    '    input  wire        clk_i, rst_i, start_i,',
    '    input  wire [15:0] instruction_i,',
    '    input  wire [31:0] rd_i, rs_i, mask_i, base_i,',
    '    output wire        write_rd_o, write_rs_o, done_o,',
    '    output wire [31:0] result_o',
    ');',
    ...indent([...around, instance(module, 'u_unit', {}, connections)]),
    'endmodule',
    '',
  ].join('\n');
}

/** What Verilator compiles. */
export function unitModelFiles(kind: ExtensionUnit): Files {
  return { ...unitFile(kind), 'execute_stage.v': executeStage(kind), 'probe.v': probe };
}
