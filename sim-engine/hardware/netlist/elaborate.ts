// Verilog to a flat netlist of word-level cells. Yosys sees these files, and no others.
import { CheckError, InputError } from '../../base';
import { readCommand } from '../synthesis/recipe';
import { runTool, treeOf, type Watcher } from '../synthesis/tool';
import type { Sources } from '../verilog/rtl-files';
import { flatten } from './flatten';
import { SourceError, type CellNetlist } from './netlist';

export interface Elaboration extends Sources {
  top: string;
  parameters?: Record<string, string>;
}

const STEPS: [pass: RegExp, fraction: number][] = [
  [/Verilog-2005 frontend/, 0],
  [/HIERARCHY pass/, 0.1],
  [/PROC pass/, 0.6],
];

/** Throws an InputError, with its line if Yosys names one. */
export async function elaborate(
  { files, sources, systemVerilog, top, parameters = {} }: Elaboration,
  watcher: Watcher = {},
): Promise<CellNetlist> {
  watcher.progress?.({ stage: 'load', doing: 'Loading Yosys' });
  const { runYosys: command } = await import('@yowasp/yosys');
  const changes = Object.entries(parameters).map(([name, value]) => ` -chparam ${name} ${value}`);
  const script = [
    readCommand(sources.join(' '), systemVerilog),
    `hierarchy -top ${top}${changes.join('')}`,
    'proc -noopt -norom',
    // To the log, since a file in Yosys's memory is copied whole each time that it grows.
    'json',
  ];
  let place: RegExpExecArray | null = null;
  const json: string[] = [];
  const read: Parameters<typeof runTool>[0]['read'] = (line) => {
    if (json.length > 0 ? json.at(-1) !== '}' : line === '{') return void json.push(line);
    place ??= /^(.+?):(\d+): ERROR: (.*)/.exec(line);
    const [, fraction] = STEPS.find(([pass]) => pass.test(line)) ?? [];
    return fraction === undefined
      ? undefined
      : { stage: 'synthesise', doing: 'Elaborating the Verilog', fraction };
  };
  try {
    await runTool(
      { name: 'Yosys', command, read },
      ['-p', script.join('; ')],
      treeOf(files),
      watcher,
    );
    return flatten(
      (JSON.parse(json.join('')) as { modules: Record<string, CellNetlist> }).modules,
      top,
    );
  } catch (error) {
    if (!(error instanceof CheckError)) throw error;
    const [, file, line, fault] = place ?? [];
    throw Number(line) > 0
      ? new SourceError(file, Number(line), fault)
      : new InputError(error.message, 'unit');
  }
}
