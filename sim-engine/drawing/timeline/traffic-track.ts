// A port or a bus. From afar it shows load; closer, each operation's burst; closest, each word.
import { abridge, formatCount } from '../../base';
import { formatInteger, type Notation } from '../../math';
import { KIND_OF, type Access } from '../../model';
import { formatOperation } from '../../compile';
import {
  accessesBetween,
  accessPorts,
  accessSlot,
  elementReader,
  wordName,
  wordOf,
  type Activity,
  type Executed,
  type Recording,
  type Traffic,
} from '../../simulate';
import { portNames } from '../part-names';
import { drawLoad, eachInView, isCrowded, rowNear, type Frame, type Track } from './track';

const WORDS_FROM_PIXELS = 1.5;
const NAMES_FROM_PIXELS = 22;
/** More would drown the names. The Values pane has whole numbers. */
const MOST_DIGITS = 11;
/** Reads are drawn paler than writes, so that the two differ in grey too. */
const READ_ALPHA = 0.5;

type Direction = keyof Traffic;

export function trafficTrack(
  recording: Recording,
  label: string,
  traffic: Traffic,
  ports: number[],
  directions: Direction[],
  notation: Notation,
): Track {
  const { run, machine } = recording;
  const wordsOf = (
    activity: Activity,
    index: number,
    from: number,
    to: number,
  ): [Executed, Access[]] => {
    const executed = run.executed(activity.row[index]);
    const inside = accessesBetween(
      executed,
      Math.max(from, activity.from[index]),
      Math.min(to, activity.to[index]),
    );
    const mine = (access: Access): boolean =>
      access.write === (activity === traffic.writes) &&
      accessPorts(machine, executed, access).some((port) => ports.includes(port));
    return [executed, inside.filter(mine)];
  };
  /** Exact, where `Activity.before` spreads a burst evenly: it counts the words of a burst that is cut. */
  const busyBefore = (activity: Activity, cycle: number): number => {
    const index = activity.firstAfter(cycle);
    const from = activity.from[index];
    if (!(from < cycle)) return activity.before(cycle);
    const [{ start }, accesses] = wordsOf(activity, index, from, cycle + 1);
    const cycles = accesses.map(
      ({ offset, setup = 0 }) => Math.min(1, cycle - start - offset) + setup,
    );
    return cycles.reduce((sum, each) => sum + each, activity.before(from));
  };
  const wordText = (executed: Executed, access: Access): string =>
    formatInteger(
      wordOf(machine, elementReader(run, executed)(access), access.word),
      machine.wordBits,
      notation,
    );

  /** Reads rise from the lane's middle and writes hang from it, unless it shows only one of them. */
  const band = ({ top, height }: Frame, direction: Direction): [base: number, tall: number] => {
    if (directions.length === 1) return [top + height - 1, height - 3];
    return [top + Math.round(height / 2), (direction === 'reads' ? 1 : -1) * (height / 2 - 1)];
  };

  const drawWords = (frame: Frame, direction: Direction, index: number): void => {
    const { pen, viewport, top, height } = frame;
    const [executed, accesses] = wordsOf(
      traffic[direction],
      index,
      Math.floor(viewport.from),
      viewport.to + 1,
    );
    const kind = KIND_OF[executed.timing.opcode];
    const alpha = frame.alpha(executed.row) * (direction === 'reads' ? READ_ALPHA : 1);
    const [base, tall] = band(frame, direction);
    for (const access of accesses) {
      const { offset, setup = 0 } = access;
      const x = viewport.x(executed.start + offset - setup);
      const pitch = viewport.pixelsPerCycle * (1 + setup);
      if (pitch < NAMES_FROM_PIXELS) {
        pen.fill(kind, x, base, pitch - (pitch > 3 ? 1 : 0), -tall, alpha);
        continue;
      }
      const name = wordName(recording, executed, access);
      const room = Math.floor((pitch - 6) / (7 * pen.zoom)) - name.length - 1;
      const value =
        room >= Math.min(4, machine.wordBits / 4)
          ? `${name} ${abridge(wordText(executed, access), Math.min(room, MOST_DIGITS))}`
          : name;
      pen.bar(kind, x, top + 1, pitch - 1, height - 2, alpha);
      pen.label([value, name, name.replace(/\[.*/, '')], x, pitch, top + height / 2, {
        colour: alpha < 1 ? 'ink' : `on-${kind}`,
        mono: true,
      });
    }
  };

  const drawBurst = (frame: Frame, direction: Direction, index: number): void => {
    const activity = traffic[direction];
    const row = activity.row[index];
    const [x, width] = frame.viewport.clip(activity.from[index], activity.to[index]);
    const [base, tall] = band(frame, direction);
    const filled = Math.sign(tall) * Math.max(1.5, Math.abs(tall) * activity.density(index));
    const alpha = frame.alpha(row) * (direction === 'reads' ? 1.3 * READ_ALPHA : 1);
    frame.pen.fill(
      KIND_OF[run.executed(row).timing.opcode],
      x,
      base,
      Math.max(1, width),
      -filled,
      alpha,
    );
  };

  return {
    label,
    group: 'memory',
    parts: ports.flatMap((port) => portNames(machine, port)),
    load(from, to) {
      const first = Math.round(from);
      const last = Math.max(first + 1, Math.round(to));
      const busy = directions.map(
        (each) => busyBefore(traffic[each], last) - busyBefore(traffic[each], first),
      );
      return busy.reduce((sum, cycles) => sum + cycles) / (last - first);
    },
    draw(frame) {
      for (const direction of directions) {
        const activity = traffic[direction];
        const draw = frame.viewport.pixelsPerCycle >= WORDS_FROM_PIXELS ? drawWords : drawBurst;
        if (draw === drawBurst && isCrowded(activity, frame.viewport)) {
          drawLoad(
            frame,
            activity,
            direction === 'reads' ? 'faint' : 'muted',
            ...band(frame, direction),
          );
        } else {
          eachInView(activity, frame.viewport, (index) => draw(frame, direction, index));
        }
      }
    },
    hit(cycle, slack) {
      const now = Math.floor(cycle);
      for (const direction of directions) {
        const activity = traffic[direction];
        const index = activity.firstAfter(cycle);
        if (slack > 2 || index >= activity.row.length) continue;
        const [executed, [access]] = wordsOf(activity, index, now, now + 2);
        if (!access || executed.start + access.offset - (access.setup ?? 0) > now) continue;
        const slot = accessSlot(run, executed, access);
        return {
          row: executed.row,
          title: `${access.write ? 'Write' : 'Read'} ${wordName(recording, executed, access)} = ${abridge(wordText(executed, access), 24)}`,
          detail: `Slot ${slot}, in cycle ${formatCount(executed.start + access.offset)}, for ${formatOperation(executed.operation)}.`,
        };
      }
      const row = directions
        .map((direction) => rowNear(traffic[direction], cycle, slack))
        .find((each) => each !== undefined);
      if (row === undefined) return undefined;
      return {
        row,
        title: `Traffic for ${formatOperation(run.executed(row).operation)}`,
        detail: 'Zoom in to see single words.',
      };
    },
  };
}
