import { CheckError, InputError, quote } from '../../base';
import { sameName, TASKS } from '../../math';
import { buildProcessor, formatConfiguration } from '../../designs';
import { FAMILY_NAMES, findBoard } from '../../hardware';
import {
  describeRelaxation,
  LIMITS,
  MERITS,
  resolveWish,
  type Limits,
  type Wish,
} from '../../studies';
import { findReport, synthesised } from '../api/find';
import type { FindReport, FoundCore } from '../api/public';
import { loadCore } from '../node/installation';
import { parseSetting, type CommonOptions } from './arguments';
import { command } from './command';
import { claimFile } from './output/file';
import { forceOption, type ForceOption } from './output/guard';
import { printJson, printTable, showProgress } from './print';

interface FindOptions extends CommonOptions, ForceOption {
  maxLuts?: string;
  maxDsps?: string;
  maxBrams?: string;
  maxCycles?: string;
  board?: string;
  choose?: string;
  confirm?: boolean;
  out?: string;
}

function wishOf(options: FindOptions): Wish {
  const { curve, task, board, set = [] } = options;
  const settings = set.map((each) => parseSetting(each));
  const twice = settings.find(([name], i) =>
    settings.slice(0, i).some(([other]) => sameName(name, other)),
  );
  if (twice) throw new InputError(`${twice[0]} is given twice.`);
  const { maxLuts: luts, maxDsps: dsps, maxBrams: brams, maxCycles: cycles } = options;
  const fixed = Object.fromEntries(settings);
  return resolveWish({ curve, task, board, luts, dsps, brams, cycles, fixed });
}

const flagsOf = ({ board, ...numbers }: Limits): string =>
  [
    ...LIMITS.flatMap((name) => (name in numbers ? `--max-${name} ${numbers[name]}` : [])),
    ...(board ? [`--board ${board}`] : []),
  ].join(' ');

const settingsOf = ({ parameters }: FoundCore): string[] =>
  Object.entries(parameters).map((each) => each.join('='));

function printMatches({ matches, task, limits }: FindReport): void {
  printTable([
    ['', 'design', 'cycles', 'µs', 'MHz', 'LUTs', 'DSPs', 'BRAMs', 'why', 'defences', 'parameters'],
    ...matches.map((match, i) => [
      i + 1,
      match.design,
      ...[match.cycles, match.microseconds, match.estimatedMHz],
      ...[match.luts, match.dsps, match.brams],
      [
        ...match.merits.map((merit) => MERITS[merit].toLowerCase()),
        ...(match.merits.length > 0 || match.tight ? [] : ['its design’s best']),
        ...(match.tight ? ['may not fit'] : []),
      ].join(', '),
      match.defences.join(',') || '-',
      settingsOf(match).join(' '),
    ]),
  ]);
  const timing = TASKS[task].scalar
    ? 'are the same for every secret'
    : 'vary a little with the signature';
  const place = limits.board ? findBoard(limits.board).name : FAMILY_NAMES.xc7;
  console.log(`\nCycles are simulated, and ${timing}.`);
  console.log(`The rest is estimated, for the ${place}.`);
}

function exportCommand(match: FoundCore, { curve, task, limits }: FindReport): string {
  return [
    `ladderscope export ${match.design} --curve ${curve}`,
    ...(task === 'multiply' ? [] : [`--task ${task}`]),
    ...settingsOf(match).map((each) => `--set ${each}`),
    ...(limits.board ? [`--board ${limits.board} --clock ${match.estimatedMHz}`] : []),
    '--out core',
  ].join(' ');
}

function printLeftOut({ leftOut }: FindReport): void {
  for (const reason of new Set(leftOut.map((each) => each.reason))) {
    const designs = leftOut.filter((each) => each.reason === reason).map(({ design }) => design);
    console.log(`Left out ${designs.join(', ')}. ${reason}`);
  }
}

function refuseAll(report: FindReport, { json }: FindOptions): never {
  if (json) printJson(report);
  const ways = report.relax.map((each) => `\n  ${describeRelaxation(each)}: ${flagsOf(each)}`);
  const lead = ways.length > 1 ? ' Any one of these is enough:' : ' This is enough:';
  throw new CheckError(`Nothing fits.${ways.length > 0 ? lead : ''}${ways.join('')}`);
}

async function find(options: FindOptions): Promise<void> {
  const { json, choose = '1', confirm, out } = options;
  const wish = wishOf(options);
  if (!/^\s*[1-9]\s*$/.test(choose))
    throw new InputError(`--choose takes the number of a row, not ${quote(choose)}.`);
  if (options.force && out === undefined) throw new InputError('--force is for --out.');
  const write = out === undefined ? undefined : await claimFile('find', out, options);
  const core = await loadCore();
  const report = findReport(core, wish, (share) => showProgress(`${Math.round(100 * share)} %`));
  showProgress('');
  if (report.matches.length === 0) refuseAll(report, options);
  const [row, chosen] = [Number(choose), report.matches[Number(choose) - 1]];
  if (!chosen) throw new InputError(`--choose takes 1 to ${report.matches.length}, not ${row}.`);
  const say = (text: string): unknown => json || console.log(text);
  if (!json) {
    printMatches(report);
    printLeftOut(report);
  }
  say(`\nTo export row ${row}:\n  ${exportCommand(chosen, report)}`);
  if (!confirm) say('Add --confirm to synthesise it, and --choose to take another row.');
  const found = confirm
    ? await synthesised(core, wish, chosen, { progress: ({ doing }) => showProgress(`${doing}…`) })
    : undefined;
  showProgress('');
  if (json)
    printJson({
      ...report,
      matches: report.matches.with(row - 1, { ...chosen, synthesised: found }),
    });
  if (found) {
    const { tool, luts, dsps, brams, fits, verdict, tighter } = found;
    say(`\nSynthesised by ${tool}: ${luts} LUTs, ${dsps} DSPs and ${brams} BRAMs.`);
    if (!fits)
      throw new CheckError(`${verdict}${tighter ? ` Ask again with ${flagsOf(tighter)}.` : ''}`);
    say(verdict);
  }
  if (!write) return;
  const saved = formatConfiguration(buildProcessor(chosen.configuration).configuration);
  await write([new TextEncoder().encode(saved)]);
  say(`Wrote its configuration to ${out}.`);
}

export function declareFind(): void {
  command('find', 'find the best cores of all designs for a budget or a board', [
    'curve',
    'task',
    'set',
  ])
    .option('--max-luts <n>', 'the most LUTs')
    .option('--max-dsps <n>', 'the most DSP blocks')
    .option('--max-brams <n>', 'the most block RAMs')
    .option('--max-cycles <n>', 'the most cycles for one result')
    .option('--board <id>', 'the board that it must fit, whose cells the limits then count')
    .option('--choose <row>', 'the row to confirm, save and export (default: the first)')
    .option('--confirm', 'synthesise it, and hold it to the limits')
    .option('--out <file>', 'save its configuration')
    .addOption(forceOption())
    .action(find);
}
