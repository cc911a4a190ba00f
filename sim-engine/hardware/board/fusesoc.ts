// A FuseSoC core file, CAPI 2.
import type { Top } from '../bus/tops';
import type { Files, Sources } from '../verilog/rtl-files';
import { isVhdl } from '../examine/sources';
import { PLACE_FLAGS, RECIPES, synthesisSteps } from '../synthesis/recipe';
import { languageOf, nextpnrFlags, WAIVER_FILE } from './makefile';
import { BOARD_MODULE, constraintsFile, filesIn, hasBlockDesign } from './names';
import type { ResolvedTarget } from './resolve-target';
import { template } from './template';
import { BLOCK_DESIGN_FILE, PROJECT_FILE, TIMING_FILE, vivadoTop } from './vivado';

const CONSTRAINT_TYPES = { xc7: 'xdc', ecp5: 'LPF', ice40: 'PCF', gowin: 'CST' };

const YOSYS_FILE = 'boards/yosys.tcl';

/** An iCE40 takes several steps, which the options of FuseSoC's one command cannot say. */
export const fusesocFiles = ({ board }: ResolvedTarget): Files =>
  board?.part.family === 'ice40'
    ? { [YOSYS_FILE]: template('yosys.tcl', { STEPS: synthesisSteps('$top', 'ice40').join('\n') }) }
    : {};

/** Edalize calls the Gowin nextpnr that has been retired, so those boards build by the Makefile alone. */
export const hasFusesocBitstream = ({ board }: ResolvedTarget): boolean =>
  board !== undefined && board.part.family !== 'gowin';

/** A JSON string is a YAML string, whatever it holds. */
const list = (words: string[]): string =>
  `[${words.map((word) => JSON.stringify(word)).join(', ')}]`;

const typed = (type: string, names: string[], more = ''): string[] =>
  names.map((name) => `      - ${name}: { file_type: ${type}${more} }`);

const fileset = (name: string, files: string[]): string[] => [`  ${name}:`, '    files:', ...files];

function toolOptions(target: ResolvedTarget): [tool: string, options: string[]] {
  const { family, name } = target.part;
  if (family === 'xc7') {
    // A block design can refer to a module only while Vivado manages the order of the sources.
    return [
      'vivado',
      [`part: ${name}`, ...(hasBlockDesign(target) ? ['source_mgmt_mode: All'] : [])],
    ];
  }
  return [
    family === 'ecp5' ? 'trellis' : 'icestorm',
    [
      family === 'ice40'
        ? `yosys_template: ${YOSYS_FILE}`
        : `yosys_synth_options: ${list(RECIPES[family].split(' ').slice(1))}`,
      `nextpnr_options: ${list([...nextpnrFlags(target), ...PLACE_FLAGS.split(' ')])}`,
    ],
  ];
}

function flow(
  name: string,
  filesets: string[],
  top: string,
  tool: string,
  options: string[],
): string[] {
  return [
    `  ${name}:`,
    `    filesets: [${filesets.join(', ')}]`,
    `    toplevel: ${top}`,
    `    default_tool: ${tool}`,
    '    tools:',
    `      ${tool}:`,
    ...options.map((option) => `        ${option}`),
  ];
}

export const coreName = (stem: string, { prefix }: ResolvedTarget): string =>
  `${prefix}_${stem.replace(/\W/g, '_')}`;

/** `stem` names the design and its curve. */
export function fusesocCore(
  files: Files,
  target: ResolvedTarget,
  top: Top,
  stem: string,
  own: Sources,
): string {
  const { board, part } = target;
  const { icarus, verilator } = languageOf(own);
  const ownType = own.systemVerilog ? 'systemVerilogSource' : 'verilogSource';
  const included = Object.keys(own.files).filter(
    (path) => !own.sources.includes(path) && !isVhdl(path),
  );
  const brought = [
    ...typed('vlt', own.sources.length > 0 ? [WAIVER_FILE] : []),
    ...typed(ownType, included, ', is_include_file: true'),
    ...typed(ownType, own.sources),
  ];
  const verilog = (folder: string): string[] =>
    typed('verilogSource', filesIn(files, folder, '.v'));
  const program = filesIn(files, 'rtl', '.hex');
  const images = [...program, ...filesIn(files, 'tb', '.hex')];
  const unitVectors = 'tb/run.sh' in files ? [] : files['tb/vectors.hex'].match(/^[0-9a-f]/gm)!;
  const simOptions = [
    icarus,
    ...(unitVectors.length ? [`-Ptestbench.VECTORS=${unitVectors.length}`] : []),
  ];
  return [
    `name: ${JSON.stringify(`::${coreName(stem, target)}:0`)}`,
    `description: ${JSON.stringify(`Elliptic-curve hardware from Ladderscope: ${stem}, ${target.bus} interface`)}`,
    '',
    'filesets:',
    // Synthesis looks for the program beside the Verilog, and simulation where it is run.
    ...fileset('rtl', [...brought, ...verilog('rtl'), ...typed('user', program)]),
    ...(program.length
      ? fileset(
          'image',
          program.flatMap((name) => typed('user', [name], `, copyto: ${name.replace('rtl/', '')}`)),
        )
      : []),
    ...fileset('tb', [
      ...typed('verilogSource', filesIn(files, 'tb', '.vh'), ', is_include_file: true'),
      ...verilog('tb'),
      ...images.flatMap((name) => typed('user', [name], `, copyto: ${name}`)),
    ]),
    ...(board
      ? fileset('board', [
          ...verilog('boards'),
          ...typed(CONSTRAINT_TYPES[part.family], [constraintsFile(target)]),
          ...(part.family === 'xc7'
            ? [...typed('user', [TIMING_FILE]), ...typed('tclSource', [PROJECT_FILE])]
            : []),
          ...typed('user', part.family === 'ice40' ? [YOSYS_FILE] : [], `, copyto: ${YOSYS_FILE}`),
          ...typed('tclSource', hasBlockDesign(target) ? [BLOCK_DESIGN_FILE] : []),
        ])
      : []),
    '',
    'targets:',
    '  default:',
    `    filesets: [rtl${program.length ? ', image' : ''}]`,
    ...flow('sim', ['rtl', 'tb'], 'testbench', 'icarus', [`iverilog_options: ${list(simOptions)}`]),
    ...flow('lint', ['rtl'], top.module, 'verilator', [
      'mode: lint-only',
      `verilator_options: ${list(['-Wall', '--default-language', verilator])}`,
    ]),
    ...(hasFusesocBitstream(target)
      ? flow(
          'bitstream',
          ['rtl', 'board'],
          part.family === 'xc7' ? vivadoTop(target, top) : BOARD_MODULE,
          ...toolOptions(target),
        )
      : []),
    '',
  ].join('\n');
}
