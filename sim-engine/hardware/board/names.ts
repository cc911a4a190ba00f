// What the build files have to agree on. Module names are those before a user's prefix.
import type { Top } from '../bus/tops';
import type { PartFamily } from './parts';
import type { ResolvedTarget } from './resolve-target';

export const BOARD_MODULE = 'ladderscope_board';
export const BLOCK_DESIGN = 'system';
/** The hardware's cell in the block design. */
export const ZYNQ_CELL = 'ladderscope';

const ENDINGS: Record<PartFamily, { constraints: string; bitstream: string }> = {
  xc7: { constraints: 'xdc', bitstream: 'bit' },
  ecp5: { constraints: 'lpf', bitstream: 'bit' },
  ice40: { constraints: 'pcf', bitstream: 'bin' },
  gowin: { constraints: 'cst', bitstream: 'fs' },
};

/** For Vivado, where the hardware is built without a board. */
export const CLOCKS_FILE = 'boards/out_of_context.xdc';

export function constraintsFile({ board }: ResolvedTarget): string {
  return board ? `boards/${board.id}.${ENDINGS[board.part.family].constraints}` : CLOCKS_FILE;
}

export function bitstreamFile({ part }: ResolvedTarget): string {
  return `build/ladderscope.${ENDINGS[part.family].bitstream}`;
}

export const hasCoreClock = ({ ports }: Top): boolean =>
  ports.some(({ name }) => name === 'core_clk_i');

export const hasBlockDesign = ({ board, bus }: ResolvedTarget): boolean =>
  board !== undefined && bus === 'axi-lite';

/** Whether build.tcl makes a bitstream. If not, it times the hardware's top out of context. */
export const isVivadoBoard = ({ board }: ResolvedTarget): boolean => board?.part.family === 'xc7';

/** The files directly in `folder` whose names end in `ending`. */
export function filesIn(files: Record<string, string>, folder: string, ending: string): string[] {
  return Object.keys(files).filter(
    (name) =>
      name.startsWith(`${folder}/`) &&
      name.endsWith(ending) &&
      name.lastIndexOf('/') === folder.length,
  );
}
