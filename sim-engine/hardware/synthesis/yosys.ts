// Synthesis of a bundle's files, with the script that its Makefile has.
import type { FpgaFamily } from '../../model';
import { filesIn } from '../board/names';
import { NO_SOURCES, type Files } from '../verilog/rtl-files';
import { areaOf, type Area, type Statistics } from './area';
import { yosysScript } from './recipe';
import { parseOutput, runTool, treeOf, type ToolProgress, type Watcher } from './tool';

export interface SynthesisTask {
  /** A whole bundle, since the Verilog reads its microcode from a file. */
  files: Files;
  top: string;
  family: FpgaFamily;
  /** The paths of the Verilog to read, if not those of `rtlPaths`. */
  paths?: string[];
  systemVerilog?: boolean;
}

/** In the Makefile's order, which moves the counts a little. */
export const rtlPaths = (files: Files, own = NO_SOURCES): string[] => [
  ...own.sources,
  ...filesIn(files, 'rtl', '.v')
    .filter((path) => !(path in own.files))
    .sort(),
];

/** Passes that every recipe runs in this order, and roughly how far in each begins. */
const MILESTONES: [pass: RegExp, doing: string, fraction: number][] = [
  [/Verilog-2005 frontend/, 'Reading the Verilog', 0],
  [/HIERARCHY pass/, 'Elaborating the modules', 0.1],
  [/FSM pass/, 'Optimising', 0.25],
  [/MEMORY pass/, 'Mapping the memories', 0.35],
  [/MEMORY_MAP pass/, 'Mapping to gates', 0.45],
  [/ABC9? pass/, 'Mapping to LUTs', 0.65],
  [/Printing statistics/, 'Counting', 0.95],
];

function progressReader(): (line: string) => ToolProgress | undefined {
  let next = 0;
  return (line) => {
    if (!/^[\d.]+ /.test(line) || !MILESTONES[next]?.[0].test(line)) return undefined;
    const [, doing, fraction] = MILESTONES[next++];
    return { stage: 'synthesise', doing, fraction };
  };
}

async function runYosys(
  { files, top, family, paths = rtlPaths(files), systemVerilog }: SynthesisTask,
  after: string[],
  watcher: Watcher,
): Promise<{ area: Area; netlist: Uint8Array }> {
  watcher.progress?.({ stage: 'load', doing: 'Loading Yosys' });
  const { runYosys: command } = await import('@yowasp/yosys');
  const script = [
    yosysScript(paths.join(' '), top, family, systemVerilog),
    'tee -q -o area.json stat -json',
  ];
  const output = await runTool(
    { name: 'Yosys', command, read: progressReader() },
    ['-p', [...script, ...after].join('; ')],
    treeOf(files),
    watcher,
  );
  return {
    area: areaOf(parseOutput<Statistics>(output['area.json']), top, family),
    netlist: output['netlist.json'] as Uint8Array,
  };
}

export async function synthesise(sources: SynthesisTask, watcher: Watcher = {}): Promise<Area> {
  return (await runYosys(sources, [], watcher)).area;
}

/** The netlist is JSON, as nextpnr reads it. */
export function synthesiseNetlist(
  sources: SynthesisTask,
  watcher: Watcher = {},
): Promise<{ area: Area; netlist: Uint8Array }> {
  return runYosys(sources, ['write_json netlist.json'], watcher);
}
