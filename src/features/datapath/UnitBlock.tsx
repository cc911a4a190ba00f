import type { ReactElement } from 'react';
import { isPipelined, KIND_OF } from '../../../sim-engine/model';
import { formatOperation } from '../../../sim-engine/compile';
import { unitStateAt, type Executed, type UnitState } from '../../../sim-engine/simulate';
import type { Recording } from '../../session/recording';
import { select } from '../../session/view';
import { unitNames } from '../../../sim-engine/drawing';
import { clipped, fitting, TYPE } from '../../session/parts/labels';
import shapes from '../../session/parts/shapes.module.css';
import type { Box } from './geometry';
import styles from './UnitBlock.module.css';

interface Props {
  recording: Recording;
  unit: number;
  box: Box;
  cycle: number;
  /** In order of issue. */
  inFlight: Executed[];
  selected?: number;
}

const STAGES = {
  read: 'reading',
  compute: 'computing',
  write: 'writing',
  idle: 'idling',
  command: 'waiting',
  hold: 'holding',
};

const busyClasses = ({ timing }: Executed): string =>
  `${shapes.busy} ${shapes.clickable} kind-${KIND_OF[timing.opcode]}`;

/** What a host is doing for one of the operations in flight. */
function hostText({ recording: { run }, cycle }: Props): string[] | undefined {
  for (const { start, timing, operation } of run.between(cycle, cycle + 1)) {
    const work = timing.host?.find(({ from, to }) => cycle >= start + from && cycle < start + to);
    if (work) return [`${work.label}, for ${operation.value}`, work.label];
  }
  return undefined;
}

function idleText({ recording: { machine, outline, run }, unit, cycle }: Props): string[] {
  const { state, row } = unitStateAt(machine, outline, unit, cycle);
  const next = row === undefined ? undefined : run.executed(row);
  const awaited = next?.schedule.operations[next.operation.wait?.on ?? -1]?.value;
  const texts: Partial<Record<UnitState, string[]>> = {
    operand: [`waits for ${awaited}`, 'waits'],
    port: ['waits for a port', 'waits'],
    overwrite: ['waits to overwrite', 'waits'],
    issue: ['waits its turn', 'waits'],
  };
  return texts[state] ?? ['idle'];
}

/** A cell for each stage, with the operation that is in it. */
function Pipeline({ recording, unit, box, cycle, inFlight, selected }: Props): ReactElement {
  const { id, name, method, timings } = recording.machine.units[unit];
  const { stages } = timings[0];
  const pitch = (box.width - 8) / stages.length;
  return (
    <g className={shapes.block} data-testid="unit" data-part={id}>
      <rect {...box} rx={7} />
      <text className={shapes.title} x={box.x + 8} y={box.y + 12}>
        {name}
      </text>
      <text className={shapes.note} textAnchor="end" x={box.x + box.width - 8} y={box.y + 12}>
        {fitting([method], box.width - 28 - name.length * TYPE.title, TYPE.note)}
      </text>
      {stages.map(({ name: stage, from, to }, i) => {
        const held = inFlight.findLast(({ start }) => cycle >= start + from && cycle < start + to);
        const cell = {
          x: box.x + 6 + i * pitch,
          y: box.y + 22,
          width: pitch - 4,
          height: box.height - 27,
        };
        const middle = cell.y + cell.height / 2 - 1;
        return (
          <g
            key={stage}
            className={`${shapes.block} ${held ? busyClasses(held) : styles.vacant}`}
            data-selected={(held && held.row === selected) || undefined}
            onClick={held && (() => select(held.row))}
          >
            <rect {...cell} rx={4} />
            <text className={shapes.note} x={cell.x + 5} y={middle}>
              {fitting(
                [stage!],
                cell.width - (held ? 12 + TYPE.mono * held.operation.value.length : 6),
                TYPE.note,
              )}
            </text>
            {held && (
              <>
                <text
                  className={shapes.operation}
                  textAnchor="end"
                  x={cell.x + cell.width - 5}
                  y={middle}
                >
                  {clipped(held.operation.value, cell.width - 6, TYPE.mono)}
                </text>
                <rect
                  className={styles.progress}
                  x={cell.x + 2}
                  y={cell.y + cell.height - 4}
                  width={((cell.width - 4) * (cycle - held.start - from + 1)) / (to - from)}
                  height={2}
                />
              </>
            )}
          </g>
        );
      })}
    </g>
  );
}

export function UnitBlock(props: Props): ReactElement {
  const { recording, unit, box, cycle, inFlight, selected } = props;
  if (isPipelined(recording.machine.units[unit])) return <Pipeline {...props} />;
  const executed = inFlight.at(-1);
  const { name, method, links, timings, purpose } = recording.machine.units[unit];
  const { x, y, width, height } = box;
  const inset = width > 80 ? 8 : 4;
  const room = width - 2 * inset;
  const text = executed && formatOperation(executed.operation);
  const elapsed = executed ? cycle - executed.start + 1 : 0;
  const stage = executed?.timing.stages.find(({ to }) => elapsed <= to);
  const count = `${elapsed}/${executed?.timing.latency}`;
  const staged = links.some(({ buffer }) => buffer);
  // A unit that is done within a cycle has no progress to show, and can do with less room.
  const instant = timings[0].initiationInterval === 1;
  const notes =
    stage && !instant
      ? [`${STAGES[stage.kind]} ${count}`, count]
      : [staged ? `${method}; 3 registers` : method, method];

  const [tall, flat] = [height >= 56, height < 44];
  const middle = tall ? y + height / 2 - 1 : y + (flat ? 0.73 * height : 28);
  return (
    <g
      className={`${shapes.block} ${executed ? busyClasses(executed) : ''}`}
      data-selected={(executed && executed.row === selected) || undefined}
      data-part={unitNames(recording.machine.units[unit]).join(' ')}
      onClick={executed && (() => select(executed.row))}
      data-testid="unit"
    >
      <title>{`${name}: ${method}`}</title>
      <rect {...box} rx={7} />
      <text
        className={flat ? `${shapes.title} ${styles.flat}` : shapes.title}
        x={x + inset}
        y={y + (flat ? 0.28 * height : 13)}
      >
        {fitting([name, name.replace(/^(...)\S* /, '$1 ')], room, flat ? 5.9 : TYPE.title) ||
          clipped(name, room, TYPE.title)}
      </text>
      <text className={executed ? shapes.operation : shapes.note} x={x + inset} y={middle}>
        {text
          ? fitting([text, text.replaceAll(' ', ''), executed.operation.value], room, TYPE.mono)
          : fitting((purpose === 'host' && hostText(props)) || idleText(props), room, TYPE.note)}
      </text>
      {tall && (
        <text className={shapes.note} x={x + inset} y={y + height - 17}>
          {fitting(notes, room, TYPE.note)}
        </text>
      )}
      {!instant && !flat && (
        <rect
          className={styles.groove}
          x={x + inset}
          y={y + height - 8}
          width={room}
          height={3}
          rx={1.5}
        />
      )}
      {executed && !instant && !flat && (
        <rect
          className={styles.progress}
          x={x + inset}
          y={y + height - 8}
          width={(room * elapsed) / executed.timing.latency}
          height={3}
          rx={1.5}
        />
      )}
    </g>
  );
}
