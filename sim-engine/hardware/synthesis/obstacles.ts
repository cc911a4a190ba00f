// What stands in the way of a synthesis. The page asks this without loading the tools.
import type { Processor } from '../../designs';
import { NEXTPNR_PACKAGES } from '../board/parts';
import { buildPlanOf, type BoardPlan } from '../board/plan';
import { familyObstacle } from './capacity';
import { checkFit } from './fit';
import { FAMILY_NAMES, type Goal } from './recipe';

/** How to get a bitstream for a board whose place and route is not here. */
export function toolsElsewhere({ name, part }: BoardPlan): string | undefined {
  if (part.family === 'ice40') return undefined;
  const tools =
    part.family === 'xc7'
      ? 'Vivado'
      : `Yosys and ${NEXTPNR_PACKAGES[part.family]} (TOOLS=yowasp- takes those from PyPI)`;
  return `Place and route for the ${name} is not built in. Export the bundle, and run "make bitstream" in it, with ${tools}.`;
}

/** Why a goal cannot be reached, as far as is known before any tool is loaded. */
export function obstacleTo(goal: Goal, processor: Processor): string | undefined {
  const { board } = buildPlanOf(processor);
  if (goal !== 'bitstream') {
    const obstacle = familyObstacle(processor, goal);
    return obstacle && `It cannot be synthesised for ${FAMILY_NAMES[goal]}. ${obstacle}`;
  }
  if (!board) return 'A bitstream needs a board, such as hx8k.';
  const { verdict, summary } = checkFit(processor, board.part);
  return verdict === 'short' ? summary : toolsElsewhere(board);
}
