// What `export` and `synth` do and say about a core that is to leave as hardware.
import { isConstantTime } from '../../compile/image';
import type { Configuration } from '../../designs/config/configuration';
import { forHardware } from '../../designs/config/for-hardware';
import { buildProcessor, type Processor } from '../../designs/config/processor';

/** A saved file names its algorithm. `notes` say which one the core runs, where that needs saying. */
export function hardwareProcessor(
  design: string,
  chosen: Configuration,
): { processor: Processor; notes: string[] } {
  const { configuration, note } = /\.json$/i.test(design)
    ? { configuration: chosen }
    : forHardware(chosen);
  const processor = buildProcessor(configuration);
  const warning =
    !isConstantTime(processor.image) &&
    'This core’s time depends on the scalar, so it is for public scalars only.';
  return { processor, notes: [note || [], warning || []].flat() };
}

/** Standard output is the JSON's alone. */
export function printNotes(notes: string[], json?: boolean): void {
  for (const note of notes) (json ? console.error : console.log)(note);
}
