// What `import … from 'ladderscope'` gives: it checks its arguments, and answers in JSON.
import { CheckError, InputError, quote } from '../../base';
import { findCurve, TASKS, type Curve, type Notation } from '../../math';
import {
  amend,
  algorithmText,
  buildProcessor,
  CONFIGURATION_HEADER,
  keyOrText,
  parseConfiguration,
  readTaskInput,
  storedForm,
  taskIn,
  type Configuration,
} from '../../designs';
import { buildBundle, starterKit, unitKit, verdictOf } from '../../hardware';
import { resolveWish } from '../../studies';
import { catalogue } from '../api/catalogue';
import { findReport, synthesised } from '../api/find';
import { hardwareProcessor } from '../api/hardware';
import type * as Api from '../api/public';
import { notationOf } from '../api/report';
import { ENGINES, runJob } from '../api/run';
import { scheduleReport } from '../api/schedule';
import { equipped, storedModule, storedUnit, unitReport, type GivenUnits } from '../api/unit';
import { examiner } from '../node/examiner';
import * as installation from '../node/installation';

export { CheckError, InputError };

/** As JSON has it. Being a copy, it also keeps a caller's changes out of the engine's tables. */
const asJson = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T;

function refuseBigInt(key: string, value: unknown): unknown {
  if (typeof value !== 'bigint') return value;
  throw new InputError(`${key} is a BigInt. Scalars and coordinates are hex: use toString(16).`);
}

function checkOptions<T extends object>(options: T, known: (keyof T & string)[]): T {
  const stray = Object.keys(options).find((name) => !known.includes(name as never));
  if (stray === undefined) return options;
  throw new InputError(`There is no option ${quote(stray)}. There are ${known.join(', ')}.`);
}

function checkNames<T extends object>(options: T, names: (keyof T & string)[]): T {
  const odd = names.find((name) => !['string', 'undefined'].includes(typeof options[name]));
  if (odd === undefined) return options;
  throw new InputError(`${odd} is a name, so it must be a string, or be left out.`);
}

function checkTable(name: string, given: unknown): void {
  if (given !== undefined && (typeof given !== 'object' || given === null || Array.isArray(given)))
    throw new InputError(`${name} is an object, with each value under its name.`);
}

function notationIn(options: Api.Numbers): Notation {
  if (options.bytes && options.decimal)
    throw new InputError('bytes and decimal cannot go together.');
  return notationOf(options);
}

const isTextOrFile = (given: unknown): given is string | Uint8Array =>
  typeof given === 'string' || given instanceof Uint8Array;

/** An object passes the same checks as a file. */
async function configurationFrom(
  request: Api.Request,
  notation: Notation = 'hex',
): Promise<Configuration> {
  if (typeof request !== 'object' || request === null)
    throw new InputError('A configuration is an object, such as { design: "pontow-4" }.');
  const [scalar, point] = [request.scalar, request.point].map((given) =>
    isTextOrFile(given) ? keyOrText(given) : undefined,
  );
  const rest = {
    ...CONFIGURATION_HEADER,
    ...request,
    units: undefined,
    inputs: undefined,
    ...(scalar !== undefined && { scalar: undefined }),
    ...(point !== undefined && { point: undefined }),
  };
  const stored = parseConfiguration(new TextEncoder().encode(JSON.stringify(rest, refuseBigInt)));
  const units = Object.entries(request.units ?? {}).map(([which, each]): GivenUnits[0] => [
    which,
    storedUnit(each),
  ]);
  checkTable('inputs', request.inputs);
  const inputs = Object.entries(request.inputs ?? {}).map(([name, given]) => {
    if (isTextOrFile(given)) return [name, readTaskInput(name, given)];
    throw new InputError(`The input ${name} is text, or a Uint8Array.`);
  });
  // A saved file has every part of its job, whether or not its task reads that.
  const task = TASKS[taskIn(stored)];
  const changes = {
    scalar: request.format && !task.scalar ? undefined : scalar,
    point: request.format && !task.point ? undefined : (point ?? stored.point),
    inputs: Object.fromEntries(inputs),
    notation,
  };
  return amend(await equipped(examiner, stored, changes, units), changes);
}

export const list: typeof Api.list = async (options = {}) =>
  asJson(catalogue(checkNames(checkOptions(options, ['curve', 'task']), ['curve', 'task'])));

export const configure: typeof Api.configure = async (request, options = {}) => {
  const notation = notationIn(checkOptions(options, ['decimal', 'bytes']));
  const { configuration } = buildProcessor(await configurationFrom(request, notation));
  return asJson(storedForm({ configuration }) as Api.CompleteConfiguration);
};

export const run: typeof Api.run = async (request, options = {}) => {
  const { engine = 'sim' } = checkOptions(options, ['engine', 'decimal', 'bytes']);
  if (!ENGINES.includes(engine))
    throw new InputError(`An engine is one of ${ENGINES.join(', ')}, not ${quote(`${engine}`)}.`);
  const notation = notationIn(options);
  const processor = buildProcessor(await configurationFrom(request, notation));
  const { report, verdict } = await runJob(installation, processor, { engine, notation });
  if (verdict === 'WRONG') throw new CheckError('The result is not that of the reference.');
  return asJson(report as Api.RunReport<never>);
};

export const algorithm: typeof Api.algorithm = async (request) =>
  algorithmText(await configurationFrom(request));

export const find: typeof Api.find = async (asked) => {
  if (typeof asked !== 'object' || asked === null)
    throw new InputError('find takes an object, such as { curve: "P-256", maxDsps: 16 }.');
  const {
    curve,
    task,
    board,
    parameters: fixed,
    confirm,
  } = checkOptions(asked, [
    ...(['curve', 'task', 'maxLuts', 'maxDsps', 'maxBrams', 'maxCycles'] as const),
    ...(['board', 'parameters', 'confirm'] as const),
  ]);
  checkNames(asked, ['curve', 'task', 'board']);
  checkTable('parameters', fixed);
  const { maxLuts: luts, maxDsps: dsps, maxBrams: brams, maxCycles: cycles } = asked;
  const wish = resolveWish({ curve, task, board, fixed, luts, dsps, brams, cycles });
  const core = await installation.loadCore();
  const report = findReport(core, wish);
  const [first] = report.matches;
  if (first && confirm) first.synthesised = await synthesised(core, wish, first);
  return asJson(report);
};

export const schedule: typeof Api.schedule = async (request) =>
  asJson(scheduleReport(buildProcessor(await configurationFrom(request))));

export const bundle: typeof Api.bundle = async (request) => {
  const asked = await configurationFrom(request);
  const { processor, note } = hardwareProcessor(asked, Boolean(request.format));
  if (note) console.warn(note);
  return buildBundle(await installation.loadCore(), processor);
};

function curveIn(options?: { curve: string }): Curve {
  if (typeof options?.curve === 'string') return findCurve(options.curve);
  throw new InputError('A unit is tested on a curve: give { curve: "P-256" }, for example.');
}

export const unit: typeof Api.unit = async (module, options) => {
  const [curve, source] = [curveIn(options), storedModule(module)];
  const { area } = checkOptions(options, ['curve', 'area']);
  const examination = await examiner.examine(source, curve.field);
  const report = unitReport(examination, curve);
  return asJson({
    ...report,
    area: area ? await examiner.area(source, examination.verdict!.found, curve.field) : undefined,
  });
};

export const testbench: typeof Api.testbench = async (module, options) => {
  const [curve, source] = [curveIn(options), storedModule({ files: {}, ...module })];
  checkOptions(options, ['curve']);
  if (!module.files) return starterKit(source, curve);
  const examination = await examiner.examine(source, curve.field);
  return unitKit(source, verdictOf(examination, 'The unit').found, curve);
};
