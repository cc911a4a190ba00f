import { hasSecrets } from '../../math';
import { isSteady, tasksOf, typedIn } from '../../designs';
import {
  buildBundle,
  buildPlanOf,
  BUNDLE_MANIFEST,
  checkFit,
  describeClock,
  zipBundle,
  type Files,
} from '../../hardware';
import { hardwareProcessor } from '../api/hardware';
import { loadCore } from '../node/installation';
import { configurationOf, isSavedFile, type CommonOptions } from './arguments';
import { command, withJob } from './command';
import { claimFile } from './output/file';
import { writeFolder } from './output/folder';
import { forceOption, type ForceOption } from './output/guard';
import { printJson, printNotes } from './print';
import { targetOf, withTarget, type TargetOptions } from './target-options';

interface ExportOptions extends CommonOptions, TargetOptions, ForceOption {
  out: string;
}

/** Returns the names of the files that it removed. */
async function write(files: Files, { out, force }: ExportOptions): Promise<string[]> {
  if (!/\.zip$/i.test(out))
    return writeFolder({ path: out, manifest: BUNDLE_MANIFEST, files }, { force });
  const content = zipBundle(files);
  const writeZip = await claimFile('export', out, { force, content });
  await writeZip([content]);
  return [];
}

export async function exportBundle(design: string, options: ExportOptions): Promise<void> {
  const { out } = options;
  const chosen = await configurationOf(design, options);
  const configuration = { ...chosen, target: targetOf(chosen.target, options) };
  const { processor, note, warning } = hardwareProcessor(configuration, isSavedFile(design));
  const { target, top, board } = buildPlanOf(processor);
  const fit = target.isChosen ? checkFit(processor, target.part) : undefined;
  const files = buildBundle(await loadCore(), processor);
  const removed = await write(files, options);

  const names = Object.keys(files);
  const notes = [note, warning];
  const keyFile = [
    options.scalar,
    ...(options.input ?? []).map((each) => each.replace(/^\s*key\s*=\s*/i, '')),
  ].find((each) => each?.startsWith('@'));
  // A typed scalar is a key only in a task that calls it one.
  if (keyFile || (processor.job.task && hasSecrets(typedIn(chosen))))
    notes.push(
      `${keyFile ? `The key in ${keyFile.slice(1)}` : 'Your key'} is now in the bundle too: in ladderscope.json and tb/vectors.hex.`,
    );
  if (options.json) {
    printNotes(notes, true);
    const site = target.isChosen && { part: target.part.name, clockMHz: target.MHz, fit };
    return printJson({
      out,
      files: names,
      removed,
      bus: target.bus,
      top,
      constantTime: isSteady(processor),
      tasks: tasksOf(processor),
      board: board?.id,
      ...site,
    });
  }
  const next = board ? `, and "make bitstream" builds for the ${board.name}` : '';
  console.log(
    `Wrote ${names.length} files to ${out}. "make sim" among them checks the RTL${next}.`,
  );
  printNotes(notes);
  if (removed.length > 0) console.log(`Removed what is no longer made: ${removed.join(', ')}.`);
  if (fit) console.log(`${describeClock(target)}\n${fit.summary}`);
}

export function declareExport(): void {
  withTarget(withJob(command('export <design>', 'write the RTL, its testbench and build scripts')))
    .requiredOption('--out <dir>', 'the folder to write, or a file ending in .zip')
    .addOption(forceOption())
    .action(exportBundle);
}
