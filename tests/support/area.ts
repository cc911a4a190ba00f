import type { Processor } from '../../sim-engine/designs/config/processor';
import { buildBundle, hardwareOf } from '../../sim-engine/hardware/hardware-of';
import { areaRows, type Area } from '../../sim-engine/hardware/synthesis/area';
import { synthesise } from '../../sim-engine/hardware/synthesis/yosys';
import type { FpgaFamily } from '../../sim-engine/model/fpga';
import { core } from './simulator';

/** Synthesises it, and prints the table by module. */
export async function areaOn(family: FpgaFamily, processor: Processor): Promise<Area> {
  const top = hardwareOf(processor).top('native').module;
  const area = await synthesise({ files: buildBundle(core, processor), top, family });
  const rows = areaRows(area.top).map(({ name, instances, depth, resources }) => ({
    module: `${'  '.repeat(depth)}${name}`,
    instances,
    ...resources,
  }));
  console.table(rows);
  return area;
}
