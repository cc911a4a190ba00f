import type { Top } from '../bus/tops';
import type { Proof } from '../formal/proofs';
import type { Files, Sources } from '../verilog/rtl-files';
import { FAMILIES, PLACE_FLAGS, yosysScript } from '../synthesis/recipe';
import { SHELLS_FILE } from './board-top';
import type { Board } from './boards';
import { formatMHz } from './clocking';
import { bitstreamFile, BOARD_MODULE, constraintsFile, filesIn, hasBlockDesign } from './names';
import { GOWIN_DIE } from './parts';
import { prefixed } from './prefix';
import type { ResolvedTarget } from './resolve-target';
import { template } from './template';

const OPEN_FLOWS = {
  ice40: {
    NEXTPNR: '$(TOOLS)nextpnr-ice40',
    PACKER: '$(TOOLS)icepack',
    PACKER_NAME: 'ICEPACK',
    PACKER_ARGUMENTS: '$< $@',
    CONSTRAINTS_FLAG: '--pcf ',
    PLACED_FLAG: '--asc',
    PLACED: 'build/board.asc',
  },
  ecp5: {
    NEXTPNR: '$(TOOLS)nextpnr-ecp5',
    PACKER: '$(TOOLS)ecppack',
    PACKER_NAME: 'ECPPACK',
    PACKER_ARGUMENTS: '$< $@',
    CONSTRAINTS_FLAG: '--lpf ',
    PLACED_FLAG: '--textcfg',
    PLACED: 'build/board.config',
  },
  // On PyPI, nextpnr has the family in its name, and the packer has no prefix.
  gowin: {
    NEXTPNR: '$(TOOLS)nextpnr-himbaechel$(if $(filter %yowasp-,$(TOOLS)),-gowin)',
    PACKER: '$(TOOLS:%yowasp-=%)gowin_pack',
    PACKER_NAME: 'GOWIN_PACK',
    PACKER_ARGUMENTS: `-d ${GOWIN_DIE} -o $@ $<`,
    CONSTRAINTS_FLAG: '--vopt cst=',
    PLACED_FLAG: '--write',
    PLACED: 'build/placed.json',
  },
};

/** A clock that the constraints do not reach is held to the core's. */
export function nextpnrFlags({ part, MHz }: ResolvedTarget): string[] {
  return [...part.nextpnr!, '--freq', formatMHz(MHz)];
}

export const WAIVER_FILE = 'rtl/own.vlt';

/** The lint is of our files. A person's own are not held to it, and may set a time scale where ours do not. */
export function waivers({ files }: Sources): Files {
  const rules = Object.keys(files).map((path) => `lint_off -file "*${path}"\n`);
  return rules.length > 0
    ? { [WAIVER_FILE]: `\`verilator_config\nlint_off -rule TIMESCALEMOD\n${rules.join('')}` }
    : {};
}

export const languageOf = ({
  systemVerilog,
}: Pick<Sources, 'systemVerilog'>): { icarus: string; verilator: string } =>
  systemVerilog
    ? { icarus: '-g2012', verilator: '1800-2017' }
    : { icarus: '-g2005', verilator: '1364-2005' };

function buildRules(target: ResolvedTarget, { systemVerilog }: Sources): string {
  const { board, part } = target;
  if (!board) return template('no-board.mk');
  const BITSTREAM = bitstreamFile(target);
  if (part.family === 'xc7') {
    const ARGUMENTS = hasBlockDesign(target) ? ' $(if $(BOARD_PART),-tclargs $(BOARD_PART))' : '';
    return template('vivado.mk', { BITSTREAM, ARGUMENTS });
  }
  const flow = OPEN_FLOWS[part.family];
  return template('open-flow.mk', {
    ...flow,
    BITSTREAM,
    PLACE_FLAGS,
    LOADER: `openFPGALoader${board.loader ? ` -b ${board.loader}` : ''}`,
    SCRIPT: yosysScript('$(RTL) $(BOARD)', BOARD_MODULE, part.family, systemVerilog).replaceAll(
      '; ',
      '; \\\n\t  ',
    ),
    CONSTRAINTS: flow.CONSTRAINTS_FLAG + constraintsFile(target),
    DEVICE: nextpnrFlags(target).join(' '),
  });
}

function formalRules(proofs: Proof[]): string {
  if (proofs.length === 0) return template('no-formal.mk');
  return template('formal.mk', {
    NAMES: proofs.map(({ name }) => `formal-${name}`).join(' '),
    DEPTHS: proofs.map(({ name, depth }) => `DEPTH_${name} := ${depth ?? 'all'}`).join('\n'),
  });
}

function usage(takesJobs: boolean, hasProofs: boolean, board?: Board): string {
  const lines = [
    ['sim', 'run the vectors in tb/ under Icarus Verilog'],
    ['sim-verilator', 'run all of them under Verilator 5, which is much faster'],
    takesJobs && [
      'sim SCALAR=HEX POINT=...',
      'run one multiplication, and print its result and cycles',
    ],
    ['lint', "Verilator's -Wall lint"],
    ['synth [FAMILY=...]', 'synthesise with Yosys, and print the area'],
    hasProofs && ['formal', 'run the proofs in formal/ with Yosys and ABC'],
    board && ['bitstream', `build for the ${board.name}; fails if timing is missed`],
    board && ['program', 'load the bitstream over USB'],
    board?.part.family !== 'xc7' && [
      'vivado',
      'place and route without pins; fails if timing is missed',
    ],
  ];
  return lines
    .flatMap((line) => (line ? `#   make ${line[0].padEnd(27)}${line[1]}` : []))
    .join('\n');
}

/** In the order of their final names, which moves Yosys's counts a little. */
function sourceLists(files: Files, { prefix }: ResolvedTarget, own: Sources): string {
  const verilog = (folder: string): string[] => {
    const finalName = (path: string): string => prefixed(path.slice(folder.length + 1), prefix);
    return filesIn(files, folder, '.v').sort((a, b) => (finalName(a) < finalName(b) ? -1 : 1));
  };
  const included = Object.keys(own.files).filter((path) => !own.sources.includes(path));
  const lists = {
    RTL: [...own.sources, ...verilog('rtl')],
    BOARD: verilog('boards'),
    TB: verilog('tb'),
    TB_FILES: [...filesIn(files, 'tb', '.vh'), ...filesIn(files, 'tb', '.hex'), ...included],
    BUILD_FILES: [
      'build.tcl',
      ...included,
      ...filesIn(files, 'rtl', '.hex'),
      ...filesIn(files, 'boards', '').filter((path) => !path.endsWith('.v')),
    ],
  };
  return Object.entries(lists)
    .map(([name, paths]) => [`override ${name} :=`, ...paths].join(' \\\n  '))
    .join('\n');
}

/** `files` are all that a build reads. */
export function makefile(
  files: Files,
  target: ResolvedTarget,
  top: Top,
  own: Sources,
  proofs: Proof[],
): string {
  const { icarus, verilator } = languageOf(own);
  const isMixed = own.sources.length > 0;
  // That script passes on a scalar and a point, which one instruction's unit cannot take.
  const takesJobs = 'tb/run.sh' in files;
  const shells = SHELLS_FILE in files ? ` ${SHELLS_FILE}` : '';
  return template('makefile.mk', {
    USAGE: usage(takesJobs, proofs.length > 0, target.board),
    FAMILY: target.part.family,
    FAMILIES: FAMILIES.join(' '),
    TOP: top.module,
    LISTS: sourceLists(files, target, own),
    ICARUS: `${icarus}${isMixed ? ' -I rtl' : ''}`,
    LANGUAGE: `${verilator}${isMixed ? ` -Irtl ${WAIVER_FILE}` : ''}`,
    INCLUDES: isMixed ? `-Itb -Irtl ${WAIVER_FILE}` : '-Itb',
    RECIPES: FAMILIES.map(
      (family) =>
        `${`SYNTH_${family}`.padEnd(11)} := ${yosysScript('$(RTL)', '$(TOP)', family, own.systemVerilog)}`,
    ).join('\n'),
    SIM: template(takesJobs ? 'sim.mk' : 'sim-unit.mk'),
    LINT_BOARD: target.board
      ? `\t$(LINT) --top-module ${BOARD_MODULE} $(RTL) $(BOARD)${shells}`
      : '',
    FORMAL: formalRules(proofs),
    BUILD: buildRules(target, own),
  });
}
