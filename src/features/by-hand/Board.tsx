import { scaleLinear } from 'd3-scale';
import {
  useEffect,
  useImperativeHandle,
  useRef,
  type CSSProperties,
  type PointerEvent,
  type ReactElement,
  type Ref,
} from 'react';
import { formatCount } from '../../../sim-engine/base';
import { placementName } from '../../../sim-engine/compile';
import type { Draft, Exercise, Judgement } from '../../../sim-engine/studies';
import { useSize } from '../../ui/use-size';
import { bottomOf, layOutLanes, stretchesIn, type Lane } from './board-layout';
import { formulaOf, kindClass } from './labels';
import type { Locate } from './use-drag';
import styles from './Board.module.css';

export interface Mark {
  name: string;
  cycles: number;
}

interface Props {
  exercise: Exercise;
  draft: Draft;
  judgement: Judgement;
  /** The cycles that it shows. */
  extent: number;
  zoom: number;
  marks: Mark[];
  selected?: number;
  /** While something is dragged: the units that can take it. */
  welcoming?: number[];
  ref: Ref<{ locate: Locate }>;
  onGrab(event: PointerEvent, step: number): void;
  onSelect(step: number): void;
}

/** In rem; the stylesheet is given them. */
const [NAMES_WIDTH, AXIS_HEIGHT] = [7.25, 2.1];
const [TICK_SPACING, MARK_SPACING, LETTER] = [5, 4.5, 0.44];

/** Marks whose names would collide share one label, which ends at the last of them. */
function labelled(marks: Mark[], apart: number): Mark[] {
  const labels: Mark[][] = [];
  for (const mark of marks.toSorted((a, b) => b.cycles - a.cycles)) {
    const last = labels.at(-1);
    if (last && last.at(-1)!.cycles - mark.cycles <= apart * last.length) last.unshift(mark);
    else labels.push([mark]);
  }
  return labels.map((group) => ({
    cycles: group.at(-1)!.cycles,
    name: group
      .map(({ name, cycles }, i) =>
        i === 0 ? name : `${cycles === group[i - 1].cycles ? '=' : '<'} ${name}`,
      )
      .join(' '),
  }));
}

export function Board(props: Props): ReactElement {
  const { exercise, draft, judgement, extent, zoom, marks, selected, welcoming, ref } = props;
  const { machine, graph } = exercise;
  const [frame, size] = useSize<HTMLDivElement>();
  const field = useRef<HTMLDivElement>(null);
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const width = Math.floor(Math.max(1, size.width - NAMES_WIDTH * rem - 1) * zoom);
  const x = scaleLinear([0, extent], [0, width]);
  const lanes = layOutLanes(exercise, size.height - AXIS_HEIGHT * rem - 2, rem);
  const height = bottomOf(lanes.at(-1)!);
  const ticks = x
    .ticks(width / (TICK_SPACING * rem))
    .filter((tick) => Number.isInteger(tick) && tick < extent);

  useImperativeHandle(ref, () => ({
    locate(clientX, clientY, units) {
      const [outer, inner] = [frame, field].map((each) => each.current!.getBoundingClientRect());
      if (clientY < outer.top || clientY > outer.bottom) return undefined;
      const y = clientY - inner.top;
      const distance = (lane: Lane): number => Math.max(lane.top - y, y - bottomOf(lane));
      const [{ resource }] = lanes
        .filter((lane) => lane.kind === 'unit' && units.includes(lane.resource))
        .sort((a, b) => distance(a) - distance(b));
      return {
        unit: resource,
        cycle: x.invert(clientX - inner.left),
        cyclesPerPixel: x.invert(1),
        last: extent - 1,
      };
    },
  }));
  const place = draft[selected ?? -1];
  useEffect(() => {
    if (!welcoming)
      field
        .current!.querySelector(`.${styles.bar}.${styles.selected}`)
        ?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [place?.start, place?.option, zoom, welcoming]);

  const drawn = lanes.flatMap((lane) =>
    stretchesIn(lane, exercise, draft, judgement, extent).map(({ step, from, to, row }) => ({
      lane,
      step,
      box: {
        left: x(from),
        width: x(to) - x(from),
        top: lane.top + row * lane.rowHeight,
        height: lane.rowHeight,
      },
    })),
  );
  const boxes = draft.map((_, step) => drawn.find((each) => each.step === step)!.box);
  const faultsOf = (step: number, kind?: string): boolean =>
    judgement.violations.some((each) => each.step === step && (!kind || each.kind === kind));
  const classesOf = (step: number, faulty: boolean): string =>
    `${kindClass(graph, draft[step])} ${step === selected ? styles.selected : ''} ${faulty ? styles.faulty : ''}`;
  const edges = judgement.producers.flatMap((sources, to) =>
    [...new Set(sources)].flatMap((from) => {
      const broken = judgement.violations.some(
        ({ step, other, kind }) =>
          step === to && other === from && ['operand', 'wire'].includes(kind),
      );
      return from !== undefined && (broken || from === selected || to === selected)
        ? { from, to, broken }
        : [];
    }),
  );
  const chained = machine.sequencer.issue === 'chained';
  const wire = (from: number, to: number): string => {
    const [a, b] = [boxes[from], boxes[to]];
    const [ya, yb] = [a.top + a.height / 2, b.top + b.height / 2];
    if (chained && a.left === b.left)
      return `M${a.left + 8},${ya}C${a.left - 14},${ya} ${a.left - 14},${yb} ${a.left + 8},${yb}`;
    const [xa, xb] = [a.left + a.width - 3, b.left + 3];
    // Along one row it keeps clear of the labels between.
    const low = ya + 0.45 * a.height;
    if (ya === yb) return `M${xa},${ya}C${xa + 8},${low} ${xb - 8},${low} ${xb},${yb}`;
    return `M${xa},${ya}C${xa + 22},${ya} ${xb - 22},${yb} ${xb},${yb}`;
  };
  const measures = {
    '--names': `${NAMES_WIDTH}rem`,
    '--axis': `${AXIS_HEIGHT}rem`,
  } as CSSProperties;

  return (
    <div
      className={styles.board}
      data-board
      ref={frame}
      style={measures}
      role="group"
      aria-label="Units and cycles"
      tabIndex={0}
    >
      <div className={styles.corner}>cycle</div>
      <div className={styles.axis} style={{ width }} aria-hidden="true">
        {ticks.map((tick) => (
          <span key={tick} className={styles.tick} style={{ left: x(tick) }}>
            {formatCount(tick)}
          </span>
        ))}
        {labelled(marks, x.invert(MARK_SPACING * rem)).map(({ name, cycles }) => (
          <span key={name} className={styles.mark} style={{ right: width - x(cycles) }}>
            {name}
          </span>
        ))}
      </div>
      <div className={styles.names}>
        {lanes.map((lane) => (
          <div
            key={lane.resource}
            data-kind={lane.kind}
            style={{ height: lane.rows * lane.rowHeight }}
            title={lane.name}
          >
            <span>{lane.name}</span>
          </div>
        ))}
      </div>
      <div className={styles.field} ref={field} style={{ width, height }}>
        {lanes.map((lane) => (
          <div
            key={lane.resource}
            className={`${styles.lane} ${welcoming?.includes(lane.resource) ? styles.welcoming : ''}`}
            data-kind={lane.kind}
            data-lane={lane.name}
            style={{ height: lane.rows * lane.rowHeight }}
          />
        ))}
        <svg width={width} height={height} aria-hidden="true">
          {ticks.map((tick) => (
            <path key={tick} className={styles.grid} d={`M${x(tick)},0V${height}`} />
          ))}
          {marks.map(({ name, cycles }) => (
            <path key={name} className={styles.mark} d={`M${x(cycles)},0V${height}`} />
          ))}
        </svg>
        {drawn.map(({ lane, step, box }, i) =>
          lane.kind === 'unit' ? null : (
            <span
              key={i}
              className={`${styles.claim} ${classesOf(step, faultsOf(step, lane.kind))}`}
              style={box}
              aria-hidden="true"
            >
              {lane.kind === 'registers' && placementName(graph, draft[step])}
            </span>
          ),
        )}
        {draft.map((each, step) => {
          const formula = formulaOf(graph, each);
          const name = placementName(graph, each);
          const [across, down] = [boxes[step].width, boxes[step].height].map(
            (px) => (px / rem - 0.3) / LETTER,
          );
          const label = [formula, name].find(({ length }) => length <= across);
          const where = `${formula}, on ${machine.units[each.option.unit].name} in cycle ${each.start}`;
          return (
            <button
              key={step}
              className={`${styles.bar} ${classesOf(step, faultsOf(step))}`}
              style={boxes[step]}
              title={where}
              aria-label={faultsOf(step) ? `${where}: breaks a rule` : where}
              onPointerDown={(event) => props.onGrab(event, step)}
              onFocus={() => props.onSelect(step)}
              onClick={() => props.onSelect(step)}
            >
              {label ??
                (across > 0.6 && name.length <= down && (
                  <span className={styles.upright}>{name}</span>
                ))}
            </button>
          );
        })}
        <svg className={styles.wires} width={width} height={height} aria-hidden="true">
          {edges.map(({ from, to, broken }) => (
            <path
              key={`${from} ${to}`}
              className={broken ? styles.broken : undefined}
              d={wire(from, to)}
            />
          ))}
        </svg>
      </div>
    </div>
  );
}
