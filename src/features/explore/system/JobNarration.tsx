// One line under the lanes: where the selected job's time went, or else that of the latest to begin.
import type { ReactElement } from 'react';
import { abridge, formatTime } from '../../../../sim-engine/base';
import { formatInteger } from '../../../../sim-engine/math';
import { indexAt } from '../../../../sim-engine/simulate';
import { JOB_STAGES } from '../../../../sim-engine/drawing';
import { useNotation } from '../../../session/numbers';
import type { Recording } from '../../../session/recording';
import { useStore } from '../../../ui/store';
import { view } from '../../../session/view';
import { NarrationLine } from '../NarrationLine';
import { useResults } from './use-results';

export function JobNarration({
  recording: { system, processor },
}: {
  recording: Recording;
}): ReactElement {
  const { jobs, inputs, lanes, bottleneck } = system!;
  const job = useStore(view, (state) =>
    Math.min(jobs.length - 1, state.job ?? indexAt(jobs, state.cursor)),
  );
  const { from, to, queued } = jobs[job];
  const [result, { curve, clockMHz }] = [useResults(processor)?.[job] ?? 'x = …', processor];
  const notation = useNotation();
  const shown = (value: bigint, bits: number): string =>
    abridge(formatInteger(value, bits, notation), 9);
  const x = typeof result === 'string' ? result : `x = ${shown(result.x, curve.field.bits)}`;
  const present = Object.entries(JOB_STAGES).filter(([stage]) =>
    lanes.some(({ intervals }) => intervals.some((each) => each.stage === stage)),
  );
  return (
    <NarrationLine legend={present.map(([, stage]) => stage)}>
      <code>
        Job {job + 1}: k = {shown(inputs[job].scalar, curve.scalarBits)}, {x}
      </code>{' '}
      It takes {formatTime(to - from, clockMHz)}
      {queued.to > queued.from
        ? `, and waits ${formatTime(queued.to - queued.from, clockMHz)} of that for ${bottleneck}.`
        : ', and does not queue.'}
    </NarrationLine>
  );
}
