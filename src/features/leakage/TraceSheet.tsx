// The main loop's trace, in lines like a page of text, under the shapes to look for.
import { useMemo, type ReactElement } from 'react';
import { formatCount, formatCycles } from '../../../sim-engine/base';
import { Viewport } from '../../../sim-engine/drawing';
import {
  layOut,
  PowerTrace,
  usualShapes,
  type KeyReading,
  type PassShape,
  type ReadPass,
} from '../../../sim-engine/studies';
import { useSetting } from '../../session/parts/use-setting';
import { setPanes } from '../../session/view';
import { IconButton } from '../../ui/Icon';
import { pageZoom } from '../../ui/pen';
import { useSize } from '../../ui/use-size';
import { area, columnsOf, type Column, type Mean } from './power-path';
import styles from './attack.module.css';

interface Props {
  reading: KeyReading;
  /** A person's reading, to lay over the trace. */
  bits: number[];
  /** They say which passes add, and are not the key's own. */
  marks: boolean;
  /** The real key, once they have asked. */
  truth?: number[];
}

/** In pixels, before the page's zoom. */
const [LINE_HEIGHT, LABEL, COLUMN, WIDEST_CYCLE] = [104, 18, 2, 14];
/** A line holds this many of the longer shape, or more if cycles would be too wide. */
const PASSES_IN_LINE = 2.4;
const REFLECTION = 0.5;

/** A shape as it would lie in the trace if it began at `start`. */
const meanOf =
  ({ mean }: PassShape, start: number): Mean =>
  (from, to) =>
    mean.subarray(from - start, to - start).reduce((sum, bits) => sum + bits, 0) / (to - from);

export function TraceSheet({ reading, bits, marks, truth }: Props): ReactElement {
  const [box, { width, height }] = useSize<HTMLDivElement>();
  const { profile, signal, noise } = reading;
  const trace = useMemo(() => new PowerTrace(signal, noise), [signal, noise]);
  const passes = useMemo(() => layOut(profile, bits, reading.passes), [profile, bits, reading]);
  const turnedTo = useSetting('sheet');

  const zoom = pageZoom();
  const usual = usualShapes(profile);
  const [start, end] = [profile.head, Math.max(profile.head + 1, trace.cycles - profile.tail)];
  const lines = Math.max(1, Math.floor(height / (LINE_HEIGHT * zoom)) - 1);
  const longer = Math.max(...usual.map(({ mean }) => mean.length));
  const least = Math.max(
    PASSES_IN_LINE * longer,
    Math.min(width / (WIDEST_CYCLE * zoom), end - start),
  );
  // A loop that nearly fits is better squeezed than turned over.
  const length = Math.ceil(
    end - start < 1.4 * lines * least ? Math.max(least, (end - start) / lines) : least,
  );
  const pages = Math.ceil((end - start) / (lines * length));
  // While a key is being typed, the page follows it.
  const cycle = turnedTo ?? (truth ? start : (passes.at(-1)?.to ?? start));
  const page = Math.max(0, Math.min(pages - 1, Math.floor((cycle - start) / (lines * length))));
  const turn = (by: number): void => setPanes({ sheet: start + (page + by) * lines * length });
  const cyclesEach = (COLUMN * zoom * length) / Math.max(1, width);
  const rows = Array.from({ length: lines }, (_, i) => start + (page * lines + i) * length)
    .filter((from) => from < end)
    .map((from) => ({
      viewport: new Viewport({ from, to: from + length }, 0, width),
      columns: columnsOf(trace.mean.bind(trace), from, Math.min(end, from + length), cyclesEach),
    }));
  const levels = rows.flatMap(({ columns }) => columns.map((column) => column.bits));
  const high = Math.max(1, ...levels);
  const [label, pitch] = [LABEL * zoom, height / (Math.max(rows.length, Math.min(lines, 2)) + 1)];
  // A reading hangs below the trace as its reflection, so that a wrong bit breaks the symmetry.
  const base = label + (pitch - label - 4 * zoom) / (1 + REFLECTION);
  const y = (level: number): number =>
    base - ((base - label) * Math.max(0, Math.min(high, level))) / high;
  const shapeColumns = (shape: PassShape, at: number, from: number, to: number): Column[] =>
    columnsOf(
      meanOf(shape, at),
      Math.max(at, from),
      Math.min(at + shape.mean.length, to),
      cyclesEach,
    );

  const overlay = (pass: ReadPass, i: number, viewport: Viewport): ReactElement | null => {
    if (pass.to <= viewport.from || pass.from >= Math.min(end, viewport.to)) return null;
    const [left, right] = [
      Math.max(0, viewport.x(pass.from)),
      Math.min(width, viewport.x(pass.to)),
    ];
    const wrong = truth && truth[i] !== pass.bit;
    const columns = shapeColumns(
      profile.shapes[pass.shape],
      pass.from,
      viewport.from,
      Math.min(end, viewport.to),
    );
    return (
      <g key={i} data-guess={pass.bit}>
        <rect
          className={styles.pass}
          x={left}
          y={1}
          width={Math.max(1, right - left - 2)}
          height={label - 3}
          rx={3}
        />
        {right - left > label * 0.7 && (
          <text className={styles.passBit} x={(left + right) / 2} y={label / 2}>
            {pass.bit}
            {truth && right - left > 1.6 * label && (wrong ? ' ✗' : ' ✓')}
          </text>
        )}
        <path
          className={styles.shape}
          d={area(
            columns,
            viewport,
            (level) => base + 1 + REFLECTION * (base - y(level)),
            base + 1,
          )}
        />
      </g>
    );
  };

  const legend = new Viewport({ from: 0, to: length }, 0, width);
  const second = Math.ceil(
    Math.max(usual[0].mean.length + length / 24, Math.min(length / 3, length - longer)),
  );
  return (
    <>
      <div className={styles.sheet} ref={box}>
        {width > 0 && (
          <svg
            width={width}
            height={height}
            role="img"
            aria-label="The power trace of the main loop, and the mean shape of a pass for each value of its bit"
          >
            {usual.map((shape, bit) => {
              const columns = shapeColumns(shape, bit * second, 0, Infinity);
              return (
                <g key={bit} data-guess={bit}>
                  <text x={legend.x(bit * second)} y={label / 2}>
                    {legend.x(second) > 200 * zoom && width - legend.x(second) > 340 * zoom
                      ? `A pass ${marks ? ['that doubles', 'that adds too'][bit] : `with bit ${bit}`}: ${formatCycles(shape.mean.length)}`
                      : `${marks ? 'Mark' : 'Bit'} ${bit}`}
                  </text>
                  <path className={styles.shape} d={area(columns, legend, y, base)} />
                </g>
              );
            })}
            {rows.map(({ viewport, columns }, row) => (
              <g key={row} transform={`translate(0 ${(row + 1) * pitch})`}>
                <rect
                  className={styles.ground}
                  y={label - 1}
                  width={viewport.x(columns.at(-1)!.to)}
                  height={base - label + 1}
                />
                <path className={styles.measured} d={area(columns, viewport, y, base)} />
                {(passes.at(-1)?.to ?? 0) <= viewport.from && (
                  <text className={styles.note} y={label / 2}>
                    Modelled power, from cycle {formatCount(viewport.from)}
                  </text>
                )}
                {passes.map((pass, i) => overlay(pass, i, viewport))}
              </g>
            ))}
          </svg>
        )}
      </div>
      {pages > 1 && (
        <div className={`${styles.pager} cluster not-in-figure`}>
          <IconButton
            className="quiet"
            icon="back"
            label="Earlier cycles"
            disabled={page === 0}
            onClick={() => turn(-1)}
          />
          {page + 1} of {pages}
          <IconButton
            className="quiet"
            icon="forward"
            label="Later cycles"
            disabled={page === pages - 1}
            onClick={() => turn(1)}
          />
        </div>
      )}
    </>
  );
}
