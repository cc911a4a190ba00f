import { CheckError, InputError } from '../../base';
import { RESOURCES, type FpgaFamily } from '../../model';
import { buildProcessor, isSteady, tasksOf, type Processor } from '../../designs';
import {
  areaRows,
  buildPlanOf,
  checkFit,
  describePath,
  describeTiming,
  FAMILIES,
  FAMILY_NAMES,
  obstacleTo,
  RECIPES,
  RESOURCE_NAMES,
  RESOURCE_UNITS,
  runFlow,
  type BuildPlan,
  type Goal,
  type Synthesis,
  type Watcher,
} from '../../hardware';
import { hardwareProcessor } from '../api/hardware';
import { loadCore } from '../node/installation';
import { configurationWithoutJob, isSavedFile, type CommonOptions } from './arguments';
import { command, oneOf } from './command';
import { claimFile } from './output/file';
import { forceOption, type ForceOption } from './output/guard';
import { printJson, printNotes, printTable } from './print';
import { targetOf, withTarget, type TargetOptions } from './target-options';

interface SynthOptions extends CommonOptions, TargetOptions, ForceOption {
  family?: FpgaFamily;
  bitstream?: string;
  verbose?: boolean;
}

/** A saved configuration's board does not keep it from being synthesised for another family. */
function goalOf(processor: Processor, { target, board }: BuildPlan, options: SynthOptions): Goal {
  const { part } = target;
  const { family = part.family, bitstream } = options;
  const wantsBitstream = bitstream !== undefined;
  if (wantsBitstream && !board) throw new InputError('--bitstream needs --board, such as hx8k.');
  if (!wantsBitstream && !options.part && !(options.board && board)) return family;
  if (family !== part.family) {
    throw new InputError(`The ${part.device} is of the family ${part.family}, not ${family}.`);
  }
  const { verdict, summary } = checkFit(processor, part);
  if (verdict === 'short') throw new InputError(summary);
  return wantsBitstream || (board && family === 'ice40') ? 'bitstream' : family;
}

/** Where nothing is placed, pins only choose the interface, and the clocks only set the baud rate. */
function refuseIdleFlags({ target }: BuildPlan, options: SynthOptions): void {
  const onListedBoard = options.board !== undefined && options.part === undefined;
  const idle = {
    pin: onListedBoard && !options.bus,
    oscillator: onListedBoard && target.bus !== 'uart',
    clock: target.bus !== 'uart',
  };
  for (const flag of ['pin', 'oscillator', 'clock'] as const) {
    if (idle[flag] && options[flag] !== undefined)
      throw new InputError(
        `--${flag} changes nothing here: the area is counted, and nothing is placed.`,
      );
  }
}

function watcherFor({ verbose }: SynthOptions): Watcher {
  if (verbose) return { log: (line) => console.error(line) };
  let shown = '';
  return {
    progress({ doing }) {
      if (process.stderr.isTTY && doing !== shown) console.error(`${(shown = doing)}…`);
    },
  };
}

function print({ area, placement }: Synthesis): void {
  const { tool, family, top } = area;
  console.log(`Synthesised for ${FAMILY_NAMES[family]} by ${tool}: ${RECIPES[family]}\n`);
  printTable([
    ['module', ...RESOURCES.map((name) => RESOURCE_NAMES[name])],
    ...areaRows(top).map(({ name, instances, depth, resources }) => [
      `${'  '.repeat(depth)}${name}${instances > 1 ? ` × ${instances}` : ''}`,
      ...RESOURCES.map((each) => resources[each]),
    ]),
  ]);
  console.log(`\n${RESOURCE_UNITS[family]}`);
  if (!placement) return;
  const { logicCells, path, met } = placement;
  console.log(`Placed and routed in ${logicCells.used} of ${logicCells.available} logic cells.`);
  if (path) console.log(describePath(path));
  if (met) console.log(describeTiming(placement));
}

function asJson(processor: Processor, bus: string, { area, placement }: Synthesis): object {
  const { configuration } = processor;
  const { luts, flipFlops, dsps, brams, family, tool, top, cells } = area;
  return {
    design: configuration.design,
    curve: configuration.curve,
    family,
    bus,
    constantTime: isSteady(processor),
    tasks: tasksOf(processor),
    luts,
    flipFlops,
    dsps,
    brams,
    ...(placement && {
      fmaxMHz: placement.fmaxMHz,
      clockMHz: placement.clockMHz,
      timingMet: placement.met,
      logicCells: placement.logicCells.used,
    }),
    tool,
    recipe: RECIPES[family],
    cells,
    top,
  };
}

async function synth(design: string, options: SynthOptions): Promise<void> {
  const chosen = await configurationWithoutJob(design, options);
  const configuration = { ...chosen, target: targetOf(chosen.target, options) };
  // A core for all tasks handles keys, so it is counted as it would be exported.
  const exported = (): ReturnType<typeof hardwareProcessor> =>
    hardwareProcessor(configuration, isSavedFile(design));
  const explored = configuration.target.tasks
    ? exported().processor
    : buildProcessor(configuration);
  const plan = buildPlanOf(explored);
  const goal = goalOf(explored, plan, options);
  if (goal !== 'bitstream') refuseIdleFlags(plan, options);
  const { processor, note, warning } =
    goal === 'bitstream' || explored.tasks ? exported() : { processor: explored };
  const obstacle = obstacleTo(goal, processor);
  if (obstacle) throw new InputError(obstacle);
  const { bitstream: path, json } = options;
  if (options.force && path === undefined) throw new InputError('--force is for --bitstream.');
  const write = path === undefined ? undefined : await claimFile('synth', path, options);

  printNotes([note, warning], json);
  const synthesis = await runFlow(goal, await loadCore(), processor, watcherFor(options));
  const { placement, misfit } = synthesis;
  if (json) printJson(asJson(processor, plan.target.bus, synthesis));
  else print(synthesis);
  if (misfit) throw new CheckError(misfit);
  if (placement && !placement.met) throw new CheckError(describeTiming(placement));
  if (!write) return;
  await write([placement!.bitstream!]);
  if (!json) console.log(`Wrote the bitstream to ${path}.`);
}

export function declareSynth(): void {
  const base = command(
    'synth <design>',
    'synthesise with Yosys; for an iCE40 board, place and route too',
  ).addOption(
    oneOf('--family <family>', "the FPGA family (default: the board's, or xc7)", FAMILIES),
  );
  withTarget(base)
    .option('--bitstream <file>', 'write the bitstream of an iCE40 board, if timing is met')
    .addOption(forceOption())
    .option('--verbose', "print the tools' logs on stderr")
    .action(synth);
}
