// The two bands above the lanes. What they name changes with the zoom.
import { formatCycles } from '../../base';
import {
  describeIteration,
  digitText,
  indexAt,
  spanAt,
  type Recording,
  type Span,
} from '../../simulate';
import type { Frame, Track } from './track';
import type { Viewport } from './viewport';

/** Spans that all lie within so many pixels are drawn as one, which looks like the first. */
const MERGED_PIXELS = 2;

function fits(spans: Span[], viewport: Viewport, pixelsEach: number): boolean {
  const count = indexAt(spans, viewport.to) - indexAt(spans, viewport.from);
  return count * pixelsEach <= viewport.right - viewport.left;
}

function drawSpans<T extends Span>(
  frame: Frame,
  spans: T[],
  look: (span: T) => { strong: boolean; labels: string[] },
): void {
  const { pen, viewport, top, height } = frame;
  const last = indexAt(spans, viewport.to);
  for (let next = indexAt(spans, viewport.from); next <= last;) {
    const span = spans[next];
    next = Math.max(next + 1, indexAt(spans, span.from + MERGED_PIXELS / viewport.pixelsPerCycle));
    const [x, width] = viewport.clip(span.from, spans[next - 1].to);
    if (width <= 0) continue;
    const { strong, labels } = look(span);
    pen.bar(strong ? 'strong-line' : 'raised', x, top + 1, Math.max(0.5, width - 1), height - 2);
    pen.label(labels, x, width, top + height / 2, { colour: 'ink' });
  }
}

export function outlineTracks({ outline, machine }: Recording): Track[] {
  const { phases, iterations, blocks } = outline;
  const { teeth } = machine.shifter;
  const drawIterations = (frame: Frame): void =>
    drawSpans(frame, iterations, (iteration) => ({
      strong: iteration.of === 'scalar' && iteration.digit!.value > 0,
      labels: [
        describeIteration(iteration, teeth),
        ...(iteration.digit ? [digitText(iteration.digit, teeth)] : []),
      ],
    }));
  const isClose = (viewport: Viewport): boolean => fits(blocks, viewport, 24);
  return [
    {
      label: 'Algorithm',
      group: 'outline',
      draw(frame) {
        if (isClose(frame.viewport)) drawIterations(frame);
        else
          drawSpans(frame, phases, ({ phaseTitle }) => ({
            strong: false,
            labels: [phaseTitle],
          }));
      },
      hit(cycle) {
        const iteration = spanAt(iterations, cycle);
        const detail = `${iteration.phaseTitle}: ${formatCycles(iteration.to - iteration.from)}.`;
        return { title: describeIteration(iteration, teeth), detail };
      },
    },
    {
      label: '',
      group: 'outline',
      draw(frame) {
        if (!isClose(frame.viewport)) return drawIterations(frame);
        drawSpans(frame, blocks, ({ use, schedule }) => ({
          strong: false,
          labels: [
            `${use.title}, ${formatCycles(schedule.cycles)}`,
            use.title,
            schedule.name,
            schedule.role === 'other' ? '' : schedule.role[0].toUpperCase(),
          ],
        }));
      },
      hit(cycle) {
        const { use, schedule, to } = spanAt(blocks, cycle);
        return cycle < to
          ? { title: use.title, detail: `${formatCycles(schedule.cycles)}.` }
          : undefined;
      },
    },
  ];
}
