import { buildPlanOf } from '../board/plan';
import { describeClock } from '../board/readme';
import { BUNDLE_MANIFEST } from '../bundle/manifest';
import { zipBundle } from '../bundle/zip';
import { buildProcessor } from '../config/processor';
import { buildBundle } from '../hardware';
import type { Files } from '../hdl/rtl-files';
import { checkFit } from '../synthesis/fit';
import { configurationOf, type CommonOptions } from './arguments';
import { command, withJob } from './command';
import { loadCore } from './installation';
import { claimFile } from './output/file';
import { writeFolder } from './output/folder';
import { forceOption, type ForceOption } from './output/guard';
import { printJson } from './print';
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
  const configuration = configurationOf(design, options);
  const processor = buildProcessor({
    ...configuration,
    target: targetOf(configuration.target, options),
  });
  const { target, top, board } = buildPlanOf(processor);
  const fit = target.isChosen ? checkFit(processor, target.part) : undefined;
  // The files are written all the same, since the fit is an estimate and they also simulate.
  if (fit?.verdict === 'short') console.error(`warning: ${fit.summary}`);

  const files = buildBundle(await loadCore(), processor);
  const removed = await write(files, options);

  const names = Object.keys(files);
  if (options.json) {
    const site = target.isChosen && { part: target.part.name, clockMHz: target.MHz, fit };
    return printJson({
      out,
      files: names,
      removed,
      bus: target.bus,
      top,
      board: board?.id,
      ...site,
    });
  }
  const next = board ? `, and "make bitstream" builds for the ${board.name}` : '';
  console.log(
    `Wrote ${names.length} files to ${out}. "make sim" among them checks the RTL${next}.`,
  );
  if (removed.length > 0) console.log(`Removed what is no longer made: ${removed.join(', ')}.`);
  if (fit) console.log(describeClock(target));
  if (fit && fit.verdict !== 'short') console.log(fit.summary);
}

export function declareExport(): void {
  withTarget(withJob(command('export <design>', 'write the RTL, its testbench and build scripts')))
    .requiredOption('--out <dir>', 'the folder to write, or a file ending in .zip')
    .addOption(forceOption())
    .action(exportBundle);
}
