import { formatCount, formatCycles } from '../../base';
import { isSerial, KIND_OF, type Stage } from '../../model';
import { formatOperation } from '../../compile';
import {
  UNIT_STATES,
  unitStateAt,
  waitSentence,
  type Executed,
  type Recording,
  type Span,
} from '../../simulate';
import { sequencerNames, unitNames } from '../part-names';
import { extentOf } from './extent';
import { drawLoad, eachInView, isCrowded, rowNear, type Frame, type Track } from './track';

export const BAR_INSET = 2;
const NAMED_FROM_PIXELS = 5;
const NAME_AFTER = { colour: 'muted', mono: true } as const;

/**
 * Draws the part `span` of an operation, and marks those of its `stages` that are not computing. A
 * name that is too long for its bar goes after it, if the lane is `free` for enough cycles.
 */
function drawOperation(
  frame: Frame,
  executed: Executed,
  span: Span,
  stages: Stage[],
  free: number,
): void {
  const { pen, viewport, top, height } = frame;
  const { row, start, timing, operation } = executed;
  const kind = KIND_OF[timing.opcode];
  const [x, full] = viewport.clip(span.from, span.to);
  if (full <= 0) return;
  const width = Math.max(1, full - (full > 3 ? 1 : 0));
  const inset = height < 15 * pen.zoom ? 1 : BAR_INSET;
  const [y, tall] = [top + inset, height - 2 * inset];
  const alpha = frame.alpha(row);
  pen.bar(kind, x, y, width, tall, alpha);
  // A strip along the foot tells moving operands from computing; idling is washed out whole.
  for (const stage of stages) {
    const [left, wide] = viewport.clip(start + stage.from, start + stage.to);
    if (wide < 2 || stage.kind === 'compute') continue;
    if (stage.kind === 'idle') {
      pen.fill('panel', left, y, wide, tall, 0.55);
      pen.label(['idle'], left, wide, y + tall / 2, { colour: 'ink' });
    } else {
      pen.fill('panel', left, y + tall, wide, tall < 15 * pen.zoom ? -1.5 : -3, 0.5);
    }
  }
  const idle = stages.find((stage) => stage.kind === 'idle');
  const [left, wide] = viewport.clip(span.from, idle ? start + idle.from : span.to);
  const [text, name] = [formatOperation(operation), operation.value.replace(/ .*/, '')];
  const style = { colour: alpha < 1 ? 'ink' : (`on-${kind}` as const), mono: true } as const;
  const named = pen.label(
    [text, text.replaceAll(' ', ''), name],
    left,
    wide - 1,
    y + tall / 2,
    style,
  );
  if (!named && full >= NAMED_FROM_PIXELS && x >= viewport.left) {
    const needed = pen.measure(name, NAME_AFTER) + 6;
    if (needed <= free * viewport.pixelsPerCycle)
      pen.text(name, x + full + 2, y + tall / 2, NAME_AFTER);
  }
  if (frame.relation(row) === 'selected') pen.outline('ink', x - 1, y - 1, width + 2, tall + 2, 2);
}

/** A unit's lane or, for a pipelined unit, that of one of its stages. */
export function unitTrack(recording: Recording, unit: number, stage?: Stage): Track {
  const { machine, run, outline } = recording;
  const own = recording.activities.units[unit];
  const activity = stage ? own.moved(stage) : own;
  const { name, purpose, timings } = machine.units[unit];
  const isChained = machine.sequencer.issue === 'chained';
  const short = /\d$/.test(name) ? name.replace(/(?<=.)\D+/, '') : `${name.slice(0, 4)}.`;
  return {
    label: stage ? `${short} ${stage.name}` : name,
    group: 'unit',
    quiet: purpose === 'shifter' || (isChained && purpose !== 'multiplier'),
    unit,
    parts: unitNames(machine.units[unit]),
    load: (from, to) => (activity.before(to) - activity.before(from)) / (to - from),
    draw(frame) {
      const { viewport, top, height } = frame;
      if (isCrowded(activity, viewport)) {
        drawLoad(
          frame,
          activity,
          KIND_OF[timings[0].opcode],
          top + height - BAR_INSET,
          height - 2 * BAR_INSET,
        );
      } else {
        eachInView(activity, viewport, (i) => {
          const executed = run.executed(activity.row[i]);
          const span = stage
            ? { from: activity.from[i], to: activity.to[i] }
            : extentOf(machine, executed);
          // A unit may begin its next operation while it finishes this one, whose name must stay readable.
          if (!stage && !isChained && !machine.host && i + 1 < activity.row.length)
            span.to = Math.min(span.to, run.startOf(activity.row[i + 1]));
          const stages = executed.timing.stages.filter(
            ({ from, to }) => executed.start + from >= span.from && executed.start + to <= span.to,
          );
          // A name after the last of several bars would seem to be that of all; a host's lane holds more than bars.
          const alone =
            purpose !== 'host' &&
            (isChained ||
              (span.from - (activity.to[i - 1] ?? -Infinity)) * viewport.pixelsPerCycle >
                NAMED_FROM_PIXELS);
          // A chained unit's next bar lies as far into its cycle as this one does.
          const next =
            (activity.from[i + 1] ?? Infinity) + (isChained ? span.from - executed.start : 0);
          const free = alone ? Math.min(viewport.to, next) - span.to : 0;
          drawOperation(frame, executed, span, stage ? [] : stages, free);
        });
      }
    },
    hit(cycle, slack) {
      const row = rowNear(activity, cycle, slack);
      if (row !== undefined) {
        const { operation, start, end } = run.executed(row);
        const detail = `${formatCycles(end - start)} from ${formatCount(start)}. ${waitSentence(recording, row)}`;
        return { row, title: formatOperation(operation), detail };
      }
      if (stage?.from) return { title: `Idle: no product is in the ${stage.name} stage` };
      const { state, row: next } = unitStateAt(machine, outline, unit, cycle);
      const detail =
        next === undefined
          ? undefined
          : `Next is ${run.executed(next).operation.name}. ${waitSentence(recording, next)}`;
      return { title: `Idle: ${UNIT_STATES[state]}`, detail };
    },
  };
}

/** Fetching is drawn only where it takes time: in the last cycles of the instruction before. */
export function fetchTrack({ machine, run }: Recording): Track {
  const { fetch } = machine.sequencer;
  const endOf = (step: number): number => run.trace.stepStart[step + 1] ?? run.cycles;
  // The second multiplication of a pair needs no fetch: the first is still running.
  const fetches = (step: number): boolean =>
    !isSerial(machine.sequencer) || run.between(endOf(step) - 1, endOf(step)).length === 0;
  return {
    label: machine.host ? 'Host overhead' : 'Instruction fetch',
    group: 'unit',
    quiet: true,
    parts: sequencerNames(machine),
    draw({ pen, viewport, top, height }) {
      const [first, last] = [viewport.from, viewport.to].map((cycle) => run.stepAt(cycle).index);
      const [y, tall] = [top + BAR_INSET, height - 2 * BAR_INSET];
      if (last - first > (viewport.right - viewport.left) / 2) {
        const share = (fetch * (last - first)) / (viewport.to - viewport.from);
        return pen.fill(
          'strong-line',
          viewport.left,
          y + tall,
          viewport.right - viewport.left,
          -tall * share,
        );
      }
      for (let index = first; index <= last; index++) {
        const { start, instruction } = run.step(index);
        const [x, width] = viewport.clip(endOf(index) - fetch, endOf(index));
        if (instruction.block === undefined) {
          const [left, wide] = viewport.clip(start, endOf(index) - fetch);
          pen.bar('muted', left, y, wide, tall);
        }
        if (width <= 0 || !fetches(index)) continue;
        pen.bar('strong-line', x, y, Math.max(1, width - 1), tall);
        pen.label([machine.host ? 'overhead' : 'fetch'], x, width, y + tall / 2, { colour: 'ink' });
      }
    },
    hit(cycle) {
      const { index, address, instruction } = run.stepAt(cycle);
      if (cycle >= endOf(index) - fetch && fetches(index))
        return {
          title: machine.host
            ? 'The host’s overhead between operations'
            : 'Fetching the next instruction',
          detail: formatCycles(fetch),
        };
      return {
        title: `Instruction ${address}`,
        detail: instruction.block === undefined ? 'Loop control or a jump.' : undefined,
      };
    },
  };
}
