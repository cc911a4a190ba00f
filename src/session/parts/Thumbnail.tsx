import type { ReactElement } from 'react';
import { formatCycles } from '../../../sim-engine/base';
import { KIND_OF } from '../../../sim-engine/model';
import { blocksOf, typicalIteration } from '../../../sim-engine/simulate';
import type { Recording } from '../recording';
import { useSize } from '../../ui/use-size';
import { fitting } from './labels';
import styles from './Thumbnail.module.css';
import { lanesOf, type Bar } from './thumbnail-lanes';

const [WIDTH, GUTTER, HEADING, LANE_GAP] = [360, 66, 20, 3];
const [CHARACTER_WIDTH, SMALLEST_LABELLED] = [5.5, 11];
/** By how much a block's title may be wider than the block, since few of its letters are wide. */
const OVERHANG = 6;
/** An iteration of at most this many cycles shows where each begins. */
const RULED_CYCLES = 24;

interface BarProps {
  bar: Bar;
  x(cycle: number): number;
  y: number;
  height: number;
}

function OperationBar({
  bar: { from, taken, to, executed, moving },
  x,
  y,
  height,
}: BarProps): ReactElement {
  const width = x(taken) - x(from);
  const { value } = executed.operation;
  const shape = { x: x(from), y, height, rx: Math.min(2.5, width / 4) };
  return (
    <g className={`${styles.bar} kind-${moving ? 'copy' : KIND_OF[executed.timing.opcode]}`}>
      {to > taken && (
        <rect className={styles.inFlight} {...shape} width={Math.max(0, x(to) - x(from) - 1)} />
      )}
      <rect {...shape} width={Math.max(1.2, width - 1)} />
      {!moving && height >= SMALLEST_LABELLED && value.length * CHARACTER_WIDTH + 2 < width && (
        <text x={x(from) + (width - 1) / 2} y={y + height / 2}>
          {value}
        </text>
      )}
    </g>
  );
}

function Chart({
  recording: { run, outline, machine },
  aspect,
}: {
  recording: Recording;
  /** Its width over its height. */
  aspect: number;
}): ReactElement {
  const fullHeight = WIDTH / aspect;
  const iteration = typicalIteration(outline);
  const cycles = iteration.to - iteration.from;
  const lanes = lanesOf(machine, run.between(iteration.from, iteration.to));
  const all = blocksOf(outline, iteration);
  const blocks = all.filter(({ schedule }) => schedule.role !== 'other');
  const x = (cycle: number): number =>
    GUTTER + (WIDTH - GUTTER) * Math.max(0, Math.min(1, (cycle - iteration.from) / cycles));
  // A lane of several rows is taller, but its rows are thinner than a lane of one.
  const weights = lanes.map(({ rows }) => (rows.length + 1) / 2);
  const before = (lane: number): number => weights.slice(0, lane).reduce((a, b) => a + b, 0);
  const pitch = (fullHeight - HEADING + LANE_GAP) / before(lanes.length);
  const rules = Array.from({ length: cycles <= RULED_CYCLES ? cycles - 1 : 0 }, (_, i) =>
    x(iteration.from + i + 1),
  );
  return (
    <svg
      viewBox={`0 0 ${WIDTH} ${fullHeight}`}
      role="img"
      aria-label={`One iteration of its simulated schedule: ${formatCycles(cycles)}`}
    >
      {blocks.map(({ from, to, use, schedule }) => (
        <g key={from}>
          <path d={`M${x(from) + 0.5} ${HEADING - 3}v-3H${x(to) - 1.5}v3`} />
          <text x={(x(from) + x(to)) / 2} y={6} textAnchor="middle">
            {blocks.length > 1
              ? fitting([use.title, schedule.role], x(to) - x(from) + OVERHANG, CHARACTER_WIDTH)
              : `${use.title}, ${formatCycles(all.length > 1 ? schedule.cycles : cycles)}`}
          </text>
        </g>
      ))}
      {lanes.map(({ name, rows }, lane) => {
        const [top, height] = [HEADING + pitch * before(lane), pitch * weights[lane] - LANE_GAP];
        const rowPitch = (height + 1) / rows.length;
        return (
          <g key={name}>
            <rect
              className={styles.lane}
              x={GUTTER}
              y={top}
              width={WIDTH - GUTTER}
              height={height}
              rx={2.5}
            />
            <path
              className={styles.rule}
              d={rules.map((at) => `M${at - 0.5} ${top}v${height}`).join('')}
            />
            <text y={top + height / 2}>{name}</text>
            {rows.flatMap((row, i) =>
              row.map((bar) => (
                <OperationBar
                  key={`${bar.executed.row} ${bar.from}`}
                  bar={bar}
                  x={x}
                  y={top + i * rowPitch}
                  height={rowPitch - 1}
                />
              )),
            )}
          </g>
        );
      })}
    </svg>
  );
}

interface Props {
  /** Without it, the room is kept for the run that is on its way. */
  recording?: Recording;
  className?: string;
}

/** One real iteration of a run, as a small Gantt chart that fills its room. */
export function Thumbnail({ recording, className = '' }: Props): ReactElement {
  const [frame, { width, height }] = useSize<HTMLDivElement>();
  return (
    <div className={`${styles.thumbnail} ${className}`} ref={frame} data-testid="thumbnail">
      {recording && width > 0 && <Chart recording={recording} aspect={width / height} />}
    </div>
  );
}
