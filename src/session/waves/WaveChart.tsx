import {
  useCallback,
  useEffect,
  useMemo,
  useState,
  type MouseEvent,
  type ReactElement,
  type Ref,
} from 'react';
import { abridge } from '../../../sim-engine/base';
import {
  formatValue,
  mattersAt,
  valueAt,
  covers,
  type Samples,
  type SignalGroup,
  type WaveSignal,
} from '../../../sim-engine/hardware';
import { Viewport, type Pen } from '../../../sim-engine/drawing';
import type { Span } from '../../../sim-engine/simulate';
import type { ViewState } from '../view';
import { pageZoom } from '../../ui/pen';
import { useCanvas } from '../timeline/use-canvas';
import { useSize } from '../../ui/use-size';
import { drawAxis, drawWaves, ROW_HEIGHT } from './draw-waves';
import styles from './WaveChart.module.css';

const VALUE_CHARACTERS = 9;

interface Props {
  /** What is known so far of the cycles up to `end`. */
  samples?: Samples;
  end: number;
  want?(span: Span): void;
  cycle: number;
  /** The same cycle, for a canvas that follows the view without a render. */
  cycleIn(state: ViewState): number;
  onSeek(cycle: number): void;
  chosenName?: string;
  choose(name?: string): void;
  /** Above the names, given the first cycle in view. */
  corner(from: number): string;
  detail(signal: WaveSignal, value?: string): ReactElement;
  groups: SignalGroup[];
  /** Pixels for each cycle, before the page's zoom. */
  pitch: number;
  ref?: Ref<HTMLDivElement>;
}

/** The view stands still until the cursor comes to its edge, and then centres on it. */
function useFirstCycle(cycle: number, count: number, end: number): number {
  const [shown, setShown] = useState({ from: 0, count: 0 });
  const edge = Math.floor(count / 8);
  const holds =
    count === shown.count && cycle >= shown.from + edge && cycle < shown.from + count - edge;
  const centred = Math.max(0, Math.min(end - count, cycle - Math.floor((count - 1) / 2)));
  const from = holds ? shown.from : centred;
  if (from !== shown.from || count !== shown.count) setShown({ from, count });
  return from;
}

export function WaveChart(props: Props): ReactElement {
  const {
    samples,
    end,
    want,
    cycle,
    cycleIn,
    onSeek,
    chosenName,
    choose,
    corner,
    detail,
    groups,
    pitch,
    ref,
  } = props;
  const [box, { width }] = useSize<HTMLDivElement>();
  const zoom = useMemo(() => (width ? pageZoom() : 1), [width]);
  const count = Math.min(end, Math.max(1, Math.round(width / (pitch * zoom))));
  const from = useFirstCycle(cycle, count, end);
  const viewport = useMemo(
    () => new Viewport({ from, to: from + count }, 0, width),
    [from, count, width],
  );
  // A RAM's data belongs to the read of the cycle before.
  const needed = useMemo(() => ({ from: Math.max(0, from - 1), to: from + count }), [from, count]);
  useEffect(() => want?.(needed), [want, needed]);
  const ready = covers(samples, needed) ? samples : undefined;

  const signals = useMemo(() => groups.map((group) => group.signals), [groups]);
  const rows = signals.flat();
  const paintAxis = useCallback(
    (pen: Pen) => (state: ViewState) => drawAxis(pen, viewport, cycleIn(state)),
    [viewport, cycleIn],
  );
  const paintWaves = useCallback(
    (pen: Pen) => (state: ViewState) => drawWaves(pen, viewport, signals, ready, cycleIn(state)),
    [viewport, signals, ready, cycleIn],
  );
  const axisSize = { width, height: Math.round(ROW_HEIGHT * zoom) };
  const size = { width, height: Math.ceil(rows.length * ROW_HEIGHT * zoom) };
  const [axis, canvas] = [useCanvas(axisSize, paintAxis), useCanvas(size, paintWaves)];

  const textOf = (signal: WaveSignal): string | undefined =>
    ready && formatValue(signal, valueAt(ready, signal, cycle));
  const longest = rows.map(
    (signal) => formatValue(signal, (1n << BigInt(signal.bits)) - 1n).length,
  );
  const column = { width: `${Math.min(VALUE_CHARACTERS, Math.max(...longest))}ch` };
  const chosen = rows.find(({ name }) => name === chosenName);
  const point = ({ nativeEvent: { offsetX } }: MouseEvent): void => onSeek(viewport.cycle(offsetX));
  return (
    <>
      <div className={styles.chart} ref={ref} aria-busy={!ready} data-testid="wave-chart">
        <p className={styles.corner}>{corner(from)}</p>
        <div className={styles.axis} ref={box}>
          <canvas ref={axis} style={axisSize} onClick={point} aria-hidden="true" />
        </div>
        <ul aria-label="Signals, and their values at the cursor">
          {groups.flatMap(({ signals: members, title }) =>
            members.map((signal, i) => (
              <li key={signal.name} className={i === 0 ? styles.first : undefined}>
                <button
                  className={
                    ready && mattersAt(ready, signal, cycle)
                      ? styles.signal
                      : `${styles.signal} ${styles.idle}`
                  }
                  title={title}
                  aria-pressed={signal === chosen}
                  onClick={() => choose(signal === chosen ? undefined : signal.name)}
                >
                  <span>
                    {signal.name}
                    {signal.decimal && <small> (decimal)</small>}
                  </span>{' '}
                  <span style={column} data-testid={`wave-${signal.name}`}>
                    {abridge(textOf(signal) ?? '', VALUE_CHARACTERS)}
                  </span>
                </button>
              </li>
            )),
          )}
        </ul>
        <div>
          <canvas
            ref={canvas}
            style={size}
            role="img"
            aria-label={`Waves of ${rows.length} signals around the cursor`}
            onClick={(event) => {
              point(event);
              choose(rows[Math.floor(event.nativeEvent.offsetY / (ROW_HEIGHT * zoom))]?.name);
            }}
          />
        </div>
      </div>
      {chosen && detail(chosen, textOf(chosen))}
    </>
  );
}
