// A core that is to leave as hardware, and what its maker should be told.
import { isConstantTime } from '../../compile';
import { buildProcessor, forHardware, type Configuration, type Processor } from '../../designs';

const VARIABLE_TIME = 'This core’s time depends on the scalar, so it is for public scalars only.';

/** A saved configuration names its algorithm. Any other may get another, and then `note` says so. */
export function hardwareProcessor(
  chosen: Configuration,
  saved: boolean,
): { processor: Processor; note?: string; warning?: string } {
  const { configuration, note } = saved ? { configuration: chosen } : forHardware(chosen);
  const processor = buildProcessor(configuration);
  return { processor, note, warning: isConstantTime(processor.image) ? undefined : VARIABLE_TIME };
}
