import { unlessRefused } from '../../../sim-engine/base';
import {
  keyBits,
  momentOf,
  scoreOf,
  type LessonStep,
  type Live,
} from '../../../sim-engine/studies';
import { correlation } from '../../session/leakage';
import { session } from '../../session/session';
import { view } from '../../session/view';

/** What a step reads. A caption is about the moment that it points at, wherever the cursor goes next. */
export function liveWorkbench({ show, question }: LessonStep): Live | undefined {
  const { recording, cursor, selected } = view.get();
  if (!recording || session.get().working) return undefined;
  const { status, value } = correlation.get();
  const attack =
    status === 'finished' ? scoreOf(value!.findings, keyBits(recording, 'correlate')) : undefined;
  const pointed = show && !question && unlessRefused(() => momentOf(recording, show));
  return { ...recording, ...(pointed || { cursor, selected }), attack };
}
