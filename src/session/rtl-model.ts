// Gets the checker a model of a datapath: the site's own from Verilator, or else one made here from a netlist.
import type { Processor } from '../../sim-engine/designs';
import type { RtlEngine } from '../../sim-engine/hardware';
import { withChecker } from './workers/clients';
import { quickLane, type Job } from './workers/yosys';

export async function prepareModel(
  processor: Processor,
  watching: Pick<Job<unknown>, 'progress' | 'signal'> = {},
): Promise<RtlEngine> {
  const { engine } = await withChecker((remote) => remote.availability(processor));
  if (engine) return engine;
  const bytes = await quickLane.run({
    ...watching,
    ask: (remote, report) => remote.model(processor, report),
  });
  await withChecker((remote) => remote.keepNetlist(processor, bytes));
  return 'netlist';
}
