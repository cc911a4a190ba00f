// A static site with more Verilator models than the build's: a host that only serves files cannot
// compile one.
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { contentKey } from '../../../wasm/content-key';
import { whyNoVerilator } from '../../../wasm/verilate';
import { InputError } from '../../base';
import {
  buildProcessor,
  DESIGNS,
  loadStudies,
  PUBLISHED_POINTS,
  type Configuration,
} from '../../designs';
import { MODEL_INDEX_FILE, modelFile, modelSources, type ModelIndex } from '../../hardware';
import { figuresOf } from '../../studies';
import { configurationWithoutJob, type CommonOptions } from './arguments';
import { command } from './command';
import { SITE } from '../node/installation';
import { checkFolder, writeFolder } from './output/folder';
import { forceOption, type Content, type ForceOption } from './output/guard';
import { printJson } from './print';
import { inThreads, Thread } from '../node/thread';

interface SiteOptions extends CommonOptions, ForceOption {
  out: string;
  published: boolean;
}

interface Wanted {
  key: string;
  name: string;
  configuration: Configuration;
  /** Named on the command line. */
  own: boolean;
}

const MANIFEST = 'ladderscope-site.sha256';
const SERVICE_WORKER = 'service-worker.js';
/** Each thread's clang takes about a gigabyte. */
const MOST_COMPILERS = 4;

const distinct = <T>(items: T[], keyOf: (item: T) => string): T[] =>
  items.filter((item, i) => items.findIndex((other) => keyOf(other) === keyOf(item)) === i);

/** Every run behind a figure of the Papers screen, and behind a published point of the Pareto plot. */
async function publishedChoices(): Promise<Configuration[]> {
  const figures = (await loadStudies()).flatMap(figuresOf);
  const choices = [
    ...DESIGNS.map(({ id }) => ({ design: id })),
    ...figures.flatMap(({ choice, against }) => (against ? [choice, against] : choice)),
    ...PUBLISHED_POINTS.map(({ choice }) => choice),
  ];
  return distinct(choices, JSON.stringify);
}

function nameOf({ design, curve, parameters = {} }: Configuration): string {
  const settings = Object.entries(parameters).map((setting) => setting.join('='));
  return [design, curve ?? [], ...settings].flat().join(' ');
}

/** Nothing for software, nor for a person's own unit, which the page checks itself. */
function wanted(configuration: Configuration, name: string, own: boolean): Wanted | [] {
  const processor = buildProcessor(configuration);
  if (processor.noHardware || configuration.own?.units) return [];
  return { key: modelSources(processor).key, name, configuration: processor.configuration, own };
}

async function ownModel(source: string, options: CommonOptions): Promise<Wanted | []> {
  try {
    return wanted(await configurationWithoutJob(source, options), source, true);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${source}: ${error.message}`) : error;
  }
}

/** A first visit keeps the site's own models for use offline. The many others are kept once used. */
function keepOffline(script: string, added: Wanted[]): string {
  const filesOf = (own: boolean): string[] =>
    added.filter((each) => each.own === own).map(({ key }) => modelFile(key));
  return script.replace(/(?<=^const BUILD = ).*(?=;\n)/, (json) => {
    const build = JSON.parse(json) as { version: string; files: string[]; tools: string[] };
    const [files, tools] = [build.files.concat(filesOf(true)), build.tools.concat(filesOf(false))];
    return JSON.stringify({
      ...build,
      version: contentKey([build.version, files, tools]),
      files,
      tools,
    });
  });
}

function readSite(): Record<string, Buffer> {
  const paths = readdirSync(SITE, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(
    paths.map((path) => [relative(SITE, path).replaceAll(sep, '/'), readFileSync(path)]),
  );
}

async function buildSite(sources: string[], options: SiteOptions): Promise<void> {
  const { out, json } = options;
  const say = (line: string): void => void (json || console.log(line));
  if (out.trim() && (resolve(out) + sep).startsWith(SITE + sep))
    throw new InputError('--out must lie outside the site that it copies, which is dist/site.');
  if (
    sources.length === 0 &&
    (options.curve ?? options.set ?? options.formula ?? options.program) !== undefined
  )
    throw new InputError(
      '--curve, --set, --formula and --program change the configurations that you name; name one.',
    );
  const own = (await Promise.all(sources.map((source) => ownModel(source, options)))).flat();
  const softwareOnly = sources.filter((source) => !own.some(({ name }) => name === source));
  for (const source of softwareOnly)
    say(`${source} has no hardware, or has a unit of your own, and so gets no model.`);
  if (options.published) say('Listing the datapaths that the papers report on…');
  const published = (options.published ? await publishedChoices() : []).flatMap((choice) =>
    wanted(choice, nameOf(choice), false),
  );
  const site = readSite();
  const built = JSON.parse(String(site[MODEL_INDEX_FILE])) as ModelIndex;
  const added = distinct([...own, ...published], ({ key }) => key).filter(
    ({ key }) => !built.models.includes(key),
  );
  const obstacle = added.length > 0 && (await whyNoVerilator());
  if (obstacle) throw new InputError(`This site needs new models, and ${obstacle}.`);

  const index: ModelIndex = {
    models: [...built.models, ...added.map(({ key }) => key)],
    compiles: false,
  };
  const files: Record<string, Content> = {
    ...site,
    [MODEL_INDEX_FILE]: JSON.stringify(index),
    [SERVICE_WORKER]: keepOffline(String(site[SERVICE_WORKER]), added),
  };
  const folder = { path: out, manifest: MANIFEST, files };
  await checkFolder(folder, options);

  // Nothing is written until every model is at hand, so a failure leaves an older site whole.
  const models = await inThreads(
    added.map(({ configuration }) => configuration),
    () => new Thread<Configuration, Uint8Array>('model'),
    (done, i) => say(`Model ${done} of ${added.length}: ${added[i].name}`),
    MOST_COMPILERS,
  );
  for (const [i, { key }] of added.entries()) files[modelFile(key)] = models[i];
  await writeFolder(folder, options);

  const configurations = Object.fromEntries(own.map(({ name, key }) => [name, modelFile(key)]));
  if (json) printJson({ out, models: index.models.length, configurations });
  say(
    `Wrote a site with ${index.models.length} Verilator models to ${out}. Any static host can serve it.`,
  );
}

export function declareSite(): void {
  command(
    'site [config...]',
    'write a static site, with a Verilator model of each published variant and each <config>',
    ['curve', 'set', 'formula', 'program'],
  )
    .requiredOption('--out <dir>', 'the folder to write')
    .addOption(forceOption())
    .option('--no-published', 'add only the models of the configurations that are named')
    .action(buildSite);
}
