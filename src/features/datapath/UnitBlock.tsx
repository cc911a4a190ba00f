import type { ReactElement } from 'react';
import { isPipelined, KIND_OF } from '../../../sim-engine/model';
import { formatOperation } from '../../../sim-engine/compile';
import { unitStateAt, type Executed, type UnitState } from '../../../sim-engine/simulate';
import type { Recording } from '../../session/recording';
import { select } from '../../session/view';
import type { Box } from './geometry';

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

/** The first choice that fits, by a rough width for each character. */
function fitting(choices: string[], width: number, perCharacter: number): string {
  return choices.find((choice) => choice.length * perCharacter <= width) ?? '';
}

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
  const { name, method, timings } = recording.machine.units[unit];
  const { stages } = timings[0];
  const pitch = (box.width - 8) / stages.length;
  return (
    <g className="block" data-testid="unit">
      <rect {...box} rx={7} />
      <text className="title" x={box.x + 8} y={box.y + 12}>
        {name}
      </text>
      <text className="note end" x={box.x + box.width - 8} y={box.y + 12}>
        {fitting([method], box.width - 90, 5.7)}
      </text>
      {stages.map(({ name: stage, from, to }, i) => {
        const held = inFlight.find(({ start }) => cycle >= start + from && cycle < start + to);
        const cell = {
          x: box.x + 6 + i * pitch,
          y: box.y + 22,
          width: pitch - 4,
          height: box.height - 27,
        };
        const marks = held
          ? `busy kind-${KIND_OF[held.timing.opcode]}${held.row === selected ? ' selected' : ''}`
          : '';
        const middle = cell.y + cell.height / 2 - 1;
        return (
          <g
            key={stage}
            className={`block unit stage ${marks}`}
            onClick={held && (() => select(held.row))}
          >
            <rect {...cell} rx={4} />
            <text className="note" x={cell.x + 5} y={middle}>
              {fitting(
                [stage!],
                cell.width - (held ? 12 + 6.9 * held.operation.value.length : 0),
                5.5,
              )}
            </text>
            {held && (
              <>
                <text className="operation end" x={cell.x + cell.width - 5} y={middle}>
                  {held.operation.value}
                </text>
                <rect
                  className="progress"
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
  const marks = executed
    ? `busy kind-${KIND_OF[executed.timing.opcode]}${executed.row === selected ? ' selected' : ''}`
    : '';

  const [tall, flat] = [height >= 56, height < 44];
  const middle = tall ? y + height / 2 - 1 : y + (flat ? 0.72 * height : 28);
  return (
    <g
      className={`block unit ${marks}${flat ? ' flat' : ''}`}
      onClick={executed && (() => select(executed.row))}
      data-testid="unit"
    >
      <title>{`${name}: ${method}`}</title>
      <rect {...box} rx={7} />
      <text className="title" x={x + inset} y={y + (flat ? 0.3 * height : 13)}>
        {fitting([name, name.replace(/^(...)\S*/, '$1')], room, flat ? 5.6 : 6.4)}
      </text>
      <text className={executed ? 'operation' : 'note'} x={x + inset} y={middle}>
        {text
          ? fitting([text, text.replaceAll(' ', ''), executed.operation.value], room, 6.9)
          : fitting((purpose === 'host' && hostText(props)) || idleText(props), room, 5.6)}
      </text>
      {tall && (
        <text className="note" x={x + inset} y={y + height - 17}>
          {fitting(notes, room, 5.7)}
        </text>
      )}
      {!instant && !flat && (
        <rect
          className="groove"
          x={x + inset}
          y={y + height - 8}
          width={room}
          height={3}
          rx={1.5}
        />
      )}
      {executed && !instant && !flat && (
        <rect
          className="progress"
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
