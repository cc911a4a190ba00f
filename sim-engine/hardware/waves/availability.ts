import type { Processor } from '../../designs';
import type { Level } from '../../simulate';

/** Why no model can show this level of a processor, if none can. */
export function whyNoWaves({ noHardware, system }: Processor, level: Level): string | undefined {
  if (level === 'system' && system?.kind !== 'multi-core')
    return 'The hosts and their link have no RTL, so only the core has waves.';
  return noHardware;
}
