// Batch scripts for Vivado 2020.2 and later.
import { ADDRESS_BITS, BASE_ADDRESS } from '../bus/register-map';
import type { Top } from '../bus/tops';
import type { Files, Sources } from '../verilog/rtl-files';
import { isVhdl } from '../examine/sources';
import { IO_PLL_MHZ, type Board } from './boards';
import { formatMHz } from './clocking';
import { outOfContextConstraints } from './constraints';
import {
  bitstreamFile,
  BLOCK_DESIGN,
  BOARD_MODULE,
  CLOCKS_FILE,
  constraintsFile,
  filesIn,
  hasBlockDesign,
  hasCoreClock,
  isVivadoBoard,
  ZYNQ_CELL,
} from './names';
import { USUAL_PART, type ResolvedTarget } from './resolve-target';
import { template } from './template';

export const BLOCK_DESIGN_FILE = 'boards/block_design.tcl';
export const PROJECT_FILE = 'boards/project.tcl';
export const TIMING_FILE = 'boards/check_timing.tcl';
export const HANDOFF_FILE = 'build/ladderscope.hwh';
const PLATFORM_FILE = 'build/ladderscope.xsa';

export const formatAddress = (address: number): string => `0x${address.toString(16).toUpperCase()}`;

export const vivadoPart = ({ part }: ResolvedTarget): string =>
  (part.family === 'xc7' ? part : USUAL_PART).name;

export const vivadoTop = (target: ResolvedTarget, top: Top): string =>
  hasBlockDesign(target)
    ? `${BLOCK_DESIGN}_wrapper`
    : isVivadoBoard(target)
      ? BOARD_MODULE
      : top.module;

function blockDesign(board: Board, { MHz, busMHz }: ResolvedTarget, top: Top): string {
  const lines = (wanted: unknown, ...text: string[]): string[] => (wanted ? text : []);
  const { clock } = board.pins;
  const inputMHz = formatMHz(board.oscillatorMHz);
  return template('block_design.tcl', {
    DESIGN: BLOCK_DESIGN,
    MODULE: BOARD_MODULE,
    CELL: ZYNQ_CELL,
    BASE: formatAddress(BASE_ADDRESS),
    RANGE: formatAddress(2 ** ADDRESS_BITS),
    PROCESSOR_CLOCK: lines(
      !clock,
      '    CONFIG.PCW_EN_CLK0_PORT 1',
      `    CONFIG.PCW_FPGA0_PERIPHERAL_FREQMHZ ${inputMHz}`,
    ).join('\n'),
    WIZARD_INPUT: [
      // FCLK_CLK0 has a buffer already.
      ...lines(!clock, '    CONFIG.PRIM_SOURCE No_buffer'),
      `    CONFIG.PRIM_IN_FREQ ${inputMHz}`,
    ].join('\n'),
    CLOCK_NET: [
      ...lines(
        clock,
        `create_bd_port -dir I -type clk -freq_hz ${Math.round(Number(inputMHz) * 1e6)} clock_i`,
      ),
      `connect_bd_net [${clock ? 'get_bd_ports clock_i' : 'get_bd_pins ps/FCLK_CLK0'}] [get_bd_pins clocks/clk_in1]`,
    ].join('\n'),
    BUS_MHZ: formatMHz(busMHz),
    CORE_CLOCK: lines(
      hasCoreClock(top),
      '    CONFIG.CLKOUT2_USED true',
      `    CONFIG.CLKOUT2_REQUESTED_OUT_FREQ ${formatMHz(MHz)}`,
    ).join('\n'),
    MORE_NETS: [
      ...lines(
        hasCoreClock(top),
        `connect_bd_net [get_bd_pins clocks/clk_out2] [get_bd_pins ${ZYNQ_CELL}/core_clk_i]`,
      ),
      ...lines(
        board.pins.led,
        'create_bd_port -dir O led_o',
        `connect_bd_net [get_bd_pins ${ZYNQ_CELL}/led_o] [get_bd_ports led_o]`,
      ),
    ].join('\n'),
  });
}

function addProgram(file: string): string[] {
  return [
    `add_files -norecurse [list $bundle/${file}]`,
    `set_property file_type {Memory Initialization Files} [get_files ${file.replace('rtl/', '')}]`,
    '# Without its program the core would still build, and do nothing.',
    'set_msg_config -id {Synth 8-4445} -new_severity ERROR',
  ];
}

const ADD_BLOCK_DESIGN = [
  '# The board files give the ARM its memory and pins, which only the exported platform needs.',
  'if {[llength $argv] > 0} {',
  '    set_property board_part [lindex $argv 0] [current_project]',
  '}',
  `source ${BLOCK_DESIGN_FILE}`,
];

const handOff = ({ pins, oscillatorMHz }: Board): string[] => [
  `file copy [lindex [glob build/vivado/*/sources_1/bd/${BLOCK_DESIGN}/hw_handoff/${BLOCK_DESIGN}.hwh] 0] ${HANDOFF_FILE}`,
  ...(pins.clock
    ? []
    : [
        template('divisors.tcl', {
          FILE: HANDOFF_FILE,
          PLL_MHZ: IO_PLL_MHZ,
          DIVISOR: IO_PLL_MHZ / oscillatorMHz,
        }),
      ]),
  `write_hw_platform -fixed -force ${PLATFORM_FILE}`,
];

function buildScript(files: Files, target: ResolvedTarget, top: Top, own: Sources): string {
  const [onBoard, inBlockDesign] = [isVivadoBoard(target), hasBlockDesign(target)];
  const sources = [
    ...Object.keys(own.files).filter((path) => !isVhdl(path)),
    ...filesIn(files, 'rtl', '.v'),
    ...(onBoard ? filesIn(files, 'boards', '.v') : []),
  ];
  const bitstream = bitstreamFile(target);
  return template('build.tcl', {
    WHAT: onBoard
      ? `Builds ${bitstream} for the ${target.board!.name}.`
      : `Places and routes ${top.module} without pins, for its area and timing.`,
    ARGUMENTS: inBlockDesign ? ' [-tclargs BOARD_PART]' : '',
    PART: vivadoPart(target),
    TOP: vivadoTop(target, top),
    LANGUAGE: own.systemVerilog
      ? `set_property file_type SystemVerilog [get_files {${own.sources.join(' ').replaceAll('rtl/', '')}}]`
      : '',
    SOURCES: sources.map((name) => `    ${name}`).join('\n'),
    PRODUCTS: [
      'build/routed.dcp',
      ...(onBoard ? [bitstream] : []),
      ...(inBlockDesign ? [HANDOFF_FILE, PLATFORM_FILE] : []),
    ].join(' '),
    CONSTRAINTS: onBoard ? constraintsFile(target) : CLOCKS_FILE,
    BLOCK_DESIGN: inBlockDesign ? ADD_BLOCK_DESIGN.join('\n') : '',
    MODE: onBoard ? '' : ' -mode out_of_context',
    FINISH: onBoard
      ? [
          '',
          `write_bitstream -force ${bitstream}`,
          ...(inBlockDesign ? handOff(target.board!) : []),
        ].join('\n')
      : '',
  });
}

export function vivadoFiles(files: Files, target: ResolvedTarget, top: Top, own: Sources): Files {
  const script = {
    'build.tcl': buildScript(files, target, top, own),
    [PROJECT_FILE]: template('project.tcl', {
      PROGRAM: filesIn(files, 'rtl', '.hex').flatMap(addProgram).join('\n'),
    }),
    [TIMING_FILE]: template('check_timing.tcl'),
  };
  if (!isVivadoBoard(target))
    return { ...script, [CLOCKS_FILE]: outOfContextConstraints(top, target.MHz) };
  return {
    ...script,
    ...(hasBlockDesign(target) && { [BLOCK_DESIGN_FILE]: blockDesign(target.board!, target, top) }),
    'boards/program.tcl': template('program.tcl', {
      DEVICE: target.part.device,
      BITSTREAM: bitstreamFile(target),
    }),
  };
}
