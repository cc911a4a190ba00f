// The model of a probe, made without Verilator.
import type { Watcher } from '../synthesis/tool';
import { NO_SOURCES, type Files } from '../verilog/rtl-files';
import { compileNetlist } from './compile';
import { elaborate } from './elaborate';
import type { CellNetlist } from './netlist';

/** `u_core.g_core[0].pc_q[7:0]`. A probe gives the range of any that is wider than a bit. */
const REFERENCE = /\b(u_\w+(?:\.\w+(?:\[\d+\])?)+)(\[\d+:0\])?/g;

/** Yosys follows no reference into an instance, so each becomes a wire of that name, for `flatten` to join. */
function declareReferences(probe: string): string {
  const wires = new Map<string, string>();
  const text = probe.replace(REFERENCE, (_, path: string, range = '') => {
    wires.set(path, `wire ${range} \\${path} ;`);
    return `\\${path} `;
  });
  return text.replace(/^\);$/m, [');', ...wires.values()].join('\n'));
}

/** `files` are what Verilator would be given, and `own` what it never is. */
export function probeNetlist(
  files: Files,
  own = NO_SOURCES,
  watcher?: Watcher,
): Promise<CellNetlist> {
  const all = {
    files: { ...own.files, ...files, 'probe.v': declareReferences(files['probe.v']) },
    sources: [...own.sources, ...Object.keys(files)],
    systemVerilog: own.systemVerilog,
  };
  return elaborate({ ...all, top: 'probe' }, watcher);
}

export async function netlistModel(
  files: Files,
  own = NO_SOURCES,
  watcher?: Watcher,
): Promise<Uint8Array<ArrayBuffer>> {
  return compileNetlist(await probeNetlist(files, own, watcher), 'clk_i').bytes;
}
