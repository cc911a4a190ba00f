// From a processor to its area, or to a bitstream, by way of the very files that are exported.
import { InputError } from '../../base';
import { withAllTasks, type Processor } from '../../designs';
import type { Core } from '../../simulate';
import { filesIn } from '../board/names';
import { buildPlanOf } from '../board/plan';
import { buildBundle } from '../hardware-of';
import { ownSourcesOf } from '../verilog/rtl-files';
import type { Area } from './area';
import { checkCounts } from './capacity';
import { placeAndRoute, type PlacedDesign } from './nextpnr';
import { obstacleTo } from './obstacles';
import type { Goal } from './recipe';
import type { Watcher } from './tool';
import { rtlPaths, synthesise, synthesiseNetlist } from './yosys';

export interface Synthesis {
  area: Area;
  placement?: PlacedDesign;
  /** What Yosys's counts show the target's chip to be short of. Nothing is placed then. */
  misfit?: string;
}

export async function runFlow(
  goal: Goal,
  core: Core,
  given: Processor,
  watcher: Watcher = {},
): Promise<Synthesis> {
  const processor = withAllTasks(given);
  const obstacle = obstacleTo(goal, processor);
  if (obstacle) throw new InputError(obstacle);
  const { top, board, target } = buildPlanOf(processor);
  const own = ownSourcesOf(processor.machine, 'rtl/');
  const { systemVerilog } = own;
  if (goal !== 'bitstream') {
    // The same RTL without the chip: what cannot be exported for it still has an area.
    const { bus, prefix, MHz: clock } = target;
    const configuration = { ...processor.configuration, target: { bus, prefix, clock } };
    const files = buildBundle(core, { ...processor, configuration });
    const area = await synthesise(
      { files, paths: rtlPaths(files, own), systemVerilog, top, family: goal },
      watcher,
    );
    const misfit = target.isChosen && target.part.family === goal && checkCounts(area, target.part);
    return { area, misfit: misfit ? misfit.summary : undefined };
  }
  const files = buildBundle(core, processor);
  const { part, constraints, placeFlags } = board!;
  const paths = [...rtlPaths(files, own), ...filesIn(files, 'boards', '.v').sort()];
  const { area, netlist } = await synthesiseNetlist(
    { files, paths, systemVerilog, top: board!.top, family: part.family },
    watcher,
  );
  const misfit = checkCounts(area, part)?.summary;
  if (misfit) return { area, misfit };
  return {
    area,
    placement: await placeAndRoute(netlist, files[constraints], placeFlags!, watcher),
  };
}
