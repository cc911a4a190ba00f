import type { Configuration } from '../../sim-engine/designs';
import { recordingOf, Replay, type CpuExports, type Recording } from '../../sim-engine/simulate';
import { instantiate } from '../../wasm/instantiate';
import { withSimulator } from './workers/clients';

export type { Recording };

let ownCore: CpuExports | undefined;

/** Views replay instructions while they draw, so the page needs a core of its own for that. */
async function replayCore(): Promise<CpuExports> {
  return (ownCore ??= await instantiate<CpuExports>(
    await withSimulator((remote) => remote.fetchCore()),
  ));
}

export async function record(configuration: Configuration, asExported = false): Promise<Recording> {
  const { processor, outcome, trace, system, execution } = await withSimulator((remote) =>
    remote.simulate(configuration, asExported),
  );
  const replay = execution && new Replay(await replayCore(), processor.firmware!, execution);
  return recordingOf({ processor, outcome, trace, system, replay });
}
