import {
  useCallback,
  useEffect,
  useMemo,
  useState,
  type MouseEvent,
  type ReactElement,
  type Ref,
} from 'react';
import { abridge, formatPercent } from '../../../sim-engine/base';
import {
  formatValue,
  mattersAt,
  valueAt,
  type SignalGroup,
  type WaveSignal,
} from '../../../sim-engine/hardware';
import { Viewport, type Pen } from '../../../sim-engine/drawing';
import { useStore } from '../../ui/store';
import { useSetting } from '../../session/parts/use-setting';
import { seek, setPanes, useCycle, type ViewState } from '../../session/view';
import { pageZoom } from '../../ui/pen';
import { useCanvas } from '../../session/timeline/use-canvas';
import { useSize } from '../../ui/use-size';
import { drawAxis, drawWaves, ROW_HEIGHT } from './draw-waves';
import { SignalDetail } from './SignalDetail';
import { covers, type WaveSource } from './source';
import styles from './WaveChart.module.css';

const VALUE_CHARACTERS = 9;

interface Props {
  source: WaveSource;
  groups: SignalGroup[];
  /** Pixels for each cycle, before the page's zoom. */
  pitch: number;
  ref: Ref<HTMLDivElement>;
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

export function WaveChart({ source, groups, pitch, ref }: Props): ReactElement {
  const { samples, explored } = useStore(source, (state) => state);
  const cycle = useCycle();
  const [box, { width }] = useSize<HTMLDivElement>();
  const chosenName = useSetting('signal');
  const choose = (signal?: string): void => setPanes({ signal });
  const zoom = useMemo(() => (width ? pageZoom() : 1), [width]);
  const count = Math.min(source.end, Math.max(1, Math.round(width / (pitch * zoom))));
  const from = useFirstCycle(cycle, count, source.end);
  const viewport = useMemo(
    () => new Viewport({ from, to: from + count }, 0, width),
    [from, count, width],
  );
  // A RAM's data belongs to the read of the cycle before.
  const needed = useMemo(() => ({ from: Math.max(0, from - 1), to: from + count }), [from, count]);
  useEffect(() => source.want(needed), [source, needed]);
  const ready = covers(samples, needed) ? samples : undefined;

  const signals = useMemo(() => groups.map((group) => group.signals), [groups]);
  const rows = signals.flat();
  const paintAxis = useCallback(
    (pen: Pen) => (state: ViewState) => drawAxis(pen, viewport, Math.floor(state.cursor)),
    [viewport],
  );
  const paintWaves = useCallback(
    (pen: Pen) => (state: ViewState) =>
      drawWaves(pen, viewport, signals, ready, Math.floor(state.cursor)),
    [viewport, signals, ready],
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
  const point = ({ nativeEvent: { offsetX } }: MouseEvent): void =>
    seek(viewport.cycle(offsetX), { playing: false });
  return (
    <>
      <div className={styles.chart} ref={ref} aria-busy={!ready} data-testid="wave-chart">
        <p className={styles.corner}>
          {from < explored || explored === 0
            ? 'Verilator, in hex'
            : `Running… ${formatPercent(explored / from)}`}
        </p>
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
      {chosen && (
        <SignalDetail
          key={chosen.name}
          source={source}
          signal={chosen}
          cycle={cycle}
          value={textOf(chosen)}
        />
      )}
    </>
  );
}
