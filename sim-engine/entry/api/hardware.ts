// A core that is to leave as hardware, and what its maker should be told.
import {
  buildProcessor,
  forHardware,
  guardsSecrets,
  withAllTasks,
  type Configuration,
  type Processor,
} from '../../designs';

const VARIABLE_TIME = 'This core’s time depends on the scalar, so it is for public scalars only.';

/** A saved configuration names its algorithm. Any other may get another, and then `note` says so. */
export function hardwareProcessor(
  chosen: Configuration,
  saved: boolean,
): { processor: Processor; note?: string; warning?: string } {
  const { configuration, note } = saved ? { configuration: chosen } : forHardware(chosen);
  const processor = withAllTasks(buildProcessor(configuration));
  return { processor, note, warning: guardsSecrets(processor) ? undefined : VARIABLE_TIME };
}
