import { InputError } from '../../base';
import type { Field } from '../../math';
import type { Findings, UnitSource } from '../../designs';
import { tooSlow, UNIT_SECONDS, type Examiner } from '../../hardware';
import { Thread } from './thread';

/** With findings, it asks for the area. */
export interface UnitTask {
  source: UnitSource;
  field: Field;
  found?: Findings;
}

async function inThread<Answer>(task: UnitTask, work: keyof Examiner): Promise<Answer> {
  const thread = new Thread<UnitTask, Answer>('unit');
  const signal = AbortSignal.timeout(1000 * UNIT_SECONDS[work]);
  try {
    return await thread.ask(task, signal);
  } catch (error) {
    if (signal.aborted) throw tooSlow(work);
    throw error instanceof InputError
      ? error
      : new InputError(`The unit could not be built or run: ${(error as Error).message}`);
  } finally {
    await thread.close();
  }
}

export const examiner: Examiner = {
  examine: (source, field) => inThread({ source, field }, 'examine'),
  area: (source, found, field) => inThread({ source, field, found }, 'area'),
};
