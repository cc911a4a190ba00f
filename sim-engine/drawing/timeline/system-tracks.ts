// The lanes of a system: its queue, and one for each host, link, core and divider.
import { formatCount, formatCycles } from '../../base';
import type { SystemLane, SystemRun } from '../../model';
import { eventsOf, intervalAt, queueAt, queueLengths, workIn } from '../../simulate';
import type { Track } from './track';
import { JOB_STAGES, isServed } from './job-stages';

/** With more lanes than these, they are thinner, and then too thin to have a name each. */
const [ROOMY_LANES, NAMED_LANES, NAME_EVERY] = [8, 16, 4];

function queueTrack(stream: SystemRun): Track {
  const events = eventsOf(stream);
  const lengths = queueLengths(stream);
  const longest = Math.max(...lengths);
  return {
    label: `Queue, up to ${longest}`,
    group: 'unit',
    parts: ['queue'],
    draw({ pen, viewport, top, height }) {
      events.forEach((cycle, i) => {
        const [x, width] = viewport.clip(cycle, events[i + 1] ?? cycle);
        if (lengths[i] > 0 && width > 0)
          pen.fill(
            JOB_STAGES.wait.kind,
            x,
            top + height - 1,
            width + 0.3,
            (-(height - 2) * lengths[i]) / longest,
          );
      });
    },
    hit: (cycle) => ({
      title: `${queueAt(stream, cycle).length} waiting for ${stream.bottleneck}`,
    }),
  };
}

function laneTrack(lane: SystemLane, position: number, count: number): Track {
  const peer = lane.kind === 'host' || (lane.kind === 'core' && count > 1);
  const slim = peer && count > NAMED_LANES;
  return {
    label: slim && position % NAME_EVERY !== 1 ? '' : lane.name,
    group: peer ? 'memory' : 'unit',
    quiet: peer && count > ROOMY_LANES,
    slim,
    parts: [lane.kind],
    load: lane.kind === 'host' ? undefined : (from, to) => workIn(lane, from, to) / (to - from),
    draw({ pen, viewport, top, height, job: chosen }) {
      for (const interval of lane.intervals) {
        const [x, width] = viewport.clip(interval.from, interval.to);
        if (width <= 0) continue;
        const { kind } = JOB_STAGES[interval.stage];
        const alpha =
          (chosen === undefined || chosen === interval.job ? 1 : 0.35) *
          (isServed(lane, interval) ? 0.4 : 1);
        pen.bar(
          kind,
          x,
          top + 1,
          Math.max(1, width - (width > 3 ? 1 : 0)),
          height - (slim ? 1 : 2),
          alpha,
        );
        const names = [`job ${interval.job + 1}`, `${interval.job + 1}`];
        if (!slim)
          pen.label(names, x, width, top + height / 2, {
            colour: alpha < 1 ? 'ink' : `on-${kind}`,
          });
      }
    },
    hit(cycle, slack) {
      const interval =
        intervalAt(lane, cycle) ??
        intervalAt(lane, cycle - slack) ??
        intervalAt(lane, cycle + slack);
      if (!interval) return { title: `${lane.name} is idle` };
      const doing = isServed(lane, interval) ? 'being served' : JOB_STAGES[interval.stage].name;
      return {
        job: interval.job,
        title: `Job ${interval.job + 1}: ${doing}`,
        detail: `${formatCycles(interval.to - interval.from)} from ${formatCount(interval.from)}.`,
      };
    },
  };
}

/** What is shared comes first, so that it stays in view however many share it. */
export function systemTracks(stream: SystemRun): Track[] {
  const tracks = stream.lanes.map((lane) => {
    const peers = stream.lanes.filter(({ kind }) => kind === lane.kind);
    return laneTrack(lane, peers.indexOf(lane), peers.length);
  });
  return [
    queueTrack(stream),
    ...tracks.toSorted((a, b) => Number(b.group === 'unit') - Number(a.group === 'unit')),
  ];
}
