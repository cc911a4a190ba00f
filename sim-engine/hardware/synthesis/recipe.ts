// The one way in which Ladderscope calls Yosys. Flags move a LUT count by more than half.
import type { FpgaFamily } from '../../model';

/** The hierarchy is kept because flattening pushes DSP accumulators into the fabric. */
const xilinx = (family: string): string => `synth_xilinx -family ${family} -nowidelut -noiopad`;

export const RECIPES: Record<FpgaFamily, string> = {
  xc7: xilinx('xc7'),
  ecp5: 'synth_ecp5 -noflatten -nowidelut',
  ice40: 'synth_ice40 -noflatten',
  gowin: 'synth_gowin -noflatten -nowidelut',
  xcve: xilinx('xcve'),
  xc2v: xilinx('xc2v'),
  xc2vp: xilinx('xc2vp'),
};

export const FAMILIES = Object.keys(RECIPES) as FpgaFamily[];

export const FAMILY_NAMES: Record<FpgaFamily, string> = {
  xc7: 'Xilinx 7-series',
  ecp5: 'Lattice ECP5',
  ice40: 'Lattice iCE40',
  gowin: 'Gowin GW1N',
  xcve: 'Virtex-E',
  xc2v: 'Virtex-II',
  xc2vp: 'Virtex-II Pro',
};

/** A fixed seed gives the same bitstream on every run. */
export const PLACE_FLAGS = '--seed 1';

/** What some families need in the middle of their recipe, before the stage that is named. */
const DETOURS: Partial<Record<FpgaFamily, [stage: string, steps: string[]]>> = {
  // Yosys 0.71 reorders an iCE40 RAM's contents with XORs, through which the undefined bits beside a
  // word spread into it: the bitstream builds, with a damaged program. So they are zeroed first.
  ice40: [
    'map_ram',
    ['memory_libmap -lib +/ice40/brams.txt', 'setundef -zero -params t:*ICE40_RAM4K*'],
  ],
  // nextpnr times no path through a Gowin DSP, and so would pass any clock. Products become sums first,
  // since only the newer versions of Yosys have a flag for that.
  gowin: ['coarse', ['proc', 'opt_expr', 'opt_clean', 'wreduce', 'alumacc t:*mul']],
};

export function synthesisSteps(top: string, family: FpgaFamily): string[] {
  const whole = `${RECIPES[family]} -top ${top}`;
  if (!DETOURS[family]) return [whole];
  const [stage, steps] = DETOURS[family];
  return [`${whole} -run :${stage}`, ...steps, `${whole} -run ${stage}:`];
}

/** `sources` are paths with spaces between them. */
export const readCommand = (sources: string, systemVerilog?: boolean): string =>
  `read_verilog ${systemVerilog ? '-sv ' : ''}-defer ${sources}`;

export function yosysScript(
  sources: string,
  top: string,
  family: FpgaFamily,
  systemVerilog?: boolean,
): string {
  return [readCommand(sources, systemVerilog), ...synthesisSteps(top, family)].join('; ');
}

/** The area on a family, or a bitstream for the target's board. */
export type Goal = FpgaFamily | 'bitstream';
