import { keyBits, scoreOf, type Live } from '../../../sim-engine/studies';
import { correlation } from '../../session/leakage';
import { view } from '../../session/view';

export function liveWorkbench(): Live | undefined {
  const { recording, cursor, selected } = view.get();
  if (!recording) return undefined;
  const { status, value } = correlation.get();
  const attack =
    status === 'finished' ? scoreOf(value!.findings, keyBits(recording.outline)) : undefined;
  return { ...recording, cursor, selected, attack };
}
