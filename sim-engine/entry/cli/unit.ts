import { formatCycles, CheckError, InputError } from '../../base';
import type { Curve } from '../../math';
import { RESOURCES, type Resources } from '../../model';
import { curveIn, curveOf, UNIT_FUNCTIONS, UNIT_LIMITS } from '../../designs';
import {
  describeArithmetic,
  describeVerdict,
  KIT_MANIFEST,
  RESOURCE_NAMES,
  ROLE_MEANINGS,
  starterKit,
  unitKit,
  unitVcd,
  type Examination,
  type Files,
} from '../../hardware';
import { parseNumber } from '../../studies';
import type { UnitReport } from '../api/public';
import { unitReport } from '../api/unit';
import { examiner } from '../node/examiner';
import { baseOf, isSavedFile } from './arguments';
import { command, oneOf, withCorrections } from './command';
import { writeFolder } from './output/folder';
import { forceOption, type ForceOption } from './output/guard';
import { printJson, printTable } from './print';
import { readSource, type UnitOptions } from './unit-options';

interface Options extends UnitOptions, ForceOption {
  curve: string;
  out?: string;
  area?: boolean;
  json?: boolean;
}

const operandRows = ({ a, b }: { a: string; b?: string }): string[][] => [
  ['  a', a],
  ...(b ? [['  b', b]] : []),
];

function printPorts({ ports }: Examination): void {
  printTable([
    ['port', 'bits', 'role', ''],
    ...ports.map(({ name, bits, role, inverted }) => [
      name,
      bits,
      role ?? '?',
      role ? `${ROLE_MEANINGS[role]}${inverted ? ', active low' : ''}` : '',
    ]),
  ]);
}

function print(examination: Examination, report: UnitReport, { id, field }: Curve): void {
  const { top, parameters, handshake, latency, interval, leak, failed, setAside, area } = report;
  const settings = Object.entries(parameters).map(([name, value]) => `${name} = ${value}`);
  const sized = (resources: Resources): string =>
    RESOURCES.map((name) => `${resources[name]} ${RESOURCE_NAMES[name]}`).join(', ');
  printPorts(examination);
  console.log();
  printTable([
    ['module', [top, ...settings].join(', ')],
    ...(setAside.length > 0
      ? [['set aside', `${setAside.join(', ')}, with only testbenches`]]
      : []),
    ['handshake', handshake],
    [failed ? 'held to' : 'computes', `${describeArithmetic(report, field)}, on ${id}`],
    ...(failed?.got === null
      ? []
      : [
          [
            'latency',
            `${leak ? `${leak[0].latency} to ` : ''}${formatCycles(latency)} (simulated)`,
          ],
        ]),
    ...(failed ? [] : [['interval', `${formatCycles(interval)} (simulated)`]]),
    ...(area ? [['area', `${sized(area)} (synthesised for the 7 series)`]] : []),
    ['verdict', describeVerdict(examination.verdict!)],
    ...(failed
      ? [
          ...operandRows(failed),
          ['  expected', failed.expected],
          ['  got', failed.got ?? 'nothing'],
        ]
      : []),
    ...(failed?.hint ? [['hint', failed.hint]] : []),
    ...(leak && !failed
      ? [
          [
            'leak',
            `Its time depends on its operands. A machine always waits ${latency} cycles; --set latency=N raises that.`,
          ],
          ...leak.flatMap((each) => [[`  ${each.latency} cycles`, ''], ...operandRows(each)]),
        ]
      : []),
  ]);
}

async function write(files: Files, { out, force, json }: Options): Promise<void> {
  await writeFolder({ path: out!, manifest: KIT_MANIFEST, files }, { force });
  if (!json)
    console.log(
      `Wrote ${Object.keys(files).length} files to ${out}. "make sim" among them runs the testbench.`,
    );
}

async function unit(paths: string[], options: Options): Promise<void> {
  const { out, json } = options;
  const curve = isSavedFile(options.curve)
    ? curveOf(baseOf(options.curve))
    : curveIn({}, options.curve);
  if (options.force && out === undefined) throw new InputError('--force is for --out.');
  const source = readSource(paths, options);
  if (paths.length === 0) {
    if (out === undefined || options.area || (source.top ?? source.parameters ?? source.roles))
      throw new InputError(
        'Name the unit’s files. With none, --out DIR writes an empty module to start from.',
      );
    const files = starterKit(source, curve);
    await write(files, options);
    return json ? printJson({ out, files: Object.keys(files) }) : undefined;
  }
  const examination = await examiner.examine(source, curve.field);
  const { question, verdict, tops } = examination;
  if (!verdict) {
    if (!json && tops.length === 1) printPorts(examination);
    const roles = Object.keys(ROLE_MEANINGS).join(', ');
    throw new InputError(
      `${question} Say so with ${tops.length > 1 ? '--top NAME' : `--port ROLE=NAME. The roles are ${roles}`}.`,
    );
  }
  const area = options.area ? await examiner.area(source, verdict.found, curve.field) : undefined;
  const report = { ...unitReport(examination, curve), area };
  if (json) printJson(report);
  else print(examination, report, curve);
  if (out !== undefined)
    await write(
      {
        ...unitKit(source, verdict.found, curve),
        ...(verdict.failed && { 'failure.vcd': unitVcd(verdict) }),
      },
      options,
    );
  if (verdict.failed) throw new CheckError(`${report.top} is wrong on ${curve.id}.`);
}

export function declareUnit(): void {
  const base = command(
    'unit [file...]',
    'find out what a module of yours computes, and test it',
    [],
  ).requiredOption(
    '--curve <id>',
    'the curve whose field it works in, or a saved .json that has it',
  );
  withCorrections(base)
    .addOption(oneOf('--does <function>', 'what it must compute', UNIT_FUNCTIONS))
    .option('--shift <n>', 'the power of two that a Montgomery product must have', (text) =>
      parseNumber(text, '--shift', 1, UNIT_LIMITS.shift),
    )
    .option('--area', 'synthesise it too')
    .option('--out <dir>', 'write its testbench and vectors; with no file, for an empty module')
    .addOption(forceOption())
    .action(unit);
}
