import { line } from 'd3-shape';
import { useRef, type ReactElement } from 'react';
import type { OutputOf } from '../../../sim-engine/entry';
import { SaveFigure } from '../../ui/figure/SaveFigure';
import { Axes } from '../../ui/plot/Axes';
import { seriesAt } from '../../ui/plot/series';
import { useSize } from '../../ui/use-size';
import { formatNumber, nameAxis, numberAxis } from './plot-scales';
import styles from './PlotOutput.module.css';

type Plot = OutputOf<'plot'>;

/** All in rem. */
const MARGIN = { right: 1.2, top: 0.4, bottom: 2.7, title: 1.9 };
const [HEIGHT, CHARACTER, X_SPACING, Y_SPACING] = [18, 0.45, 5, 2.6];
/** A line through more points than this is clearer without marks. */
const MOST_MARKED = 60;
/** Bars have no shapes to tell them apart in grey, so every second series is hollow. */
const barClass = (series: number): string => (series % 2 ? styles.hollow : styles.mark);

const titleOf = ({ name, source }: Plot['x']): { title: string; note?: string } => ({
  title: name,
  note: source ? ` · ${source}` : undefined,
});

function Drawing({ plot, width }: { plot: Plot; width: number }): ReactElement {
  const { style, series, x, y } = plot;
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const [height, top] = [HEIGHT * rem, MARGIN.top * rem];
  const [bottom, right] = [height - MARGIN.bottom * rem, width - MARGIN.right * rem];
  const xs = series.flatMap(({ points }) => points.map(([value]) => value));
  const ys = series.flatMap(({ points }) => points.map(([, value]) => value));
  const fromZero = style === 'bar' && !y.log;
  const up = numberAxis(fromZero ? [0, ...ys] : ys, [bottom, top], y.log, Y_SPACING * rem);
  const widest = Math.max(1, ...up.ticks.map(({ label }) => label.length));
  const left = (MARGIN.title + CHARACTER * widest) * rem;
  const across = xs.every((value) => typeof value === 'number')
    ? numberAxis(xs, [left, right], x.log, X_SPACING * rem)
    : nameAxis(xs.map(String), [left, right], CHARACTER * rem);
  const base = fromZero ? up.at(0) : bottom;
  const bar = across.band / series.length;
  return (
    <svg
      width={width}
      height={height}
      role="img"
      aria-label={`${y.name} against ${x.name}: ${xs.length} points`}
    >
      <Axes
        frame={{ left, right, top, bottom }}
        height={height}
        x={{ ...titleOf(x), ticks: across.ticks }}
        y={{ ...titleOf(y), ticks: up.ticks }}
      />
      {series.map(({ label, points }, i) => {
        const { className, path } = seriesAt(label, i);
        const places = points.map(([a, b]): [number, number] => [across.at(a), up.at(b)]);
        const marked = style !== 'line' || points.length <= MOST_MARKED;
        const mark = ([cx, cy]: [number, number], n: number): ReactElement => {
          const values = points[n].map((each) =>
            typeof each === 'number' ? formatNumber(each) : each,
          );
          const tip = <title>{`${x.name} ${values[0]}: ${y.name} ${values[1]}`}</title>;
          return style === 'bar' ? (
            <rect
              key={n}
              className={barClass(i)}
              x={cx - across.band / 2 + i * bar}
              y={Math.min(cy, base)}
              width={bar}
              height={Math.abs(base - cy)}
            >
              {tip}
            </rect>
          ) : (
            <path
              key={n}
              className={styles.mark}
              d={path}
              transform={`translate(${cx} ${cy}) scale(${rem / 15})`}
            >
              {tip}
            </path>
          );
        };
        return (
          <g key={i} className={className}>
            {style === 'line' && (
              <path
                className={styles.trend}
                d={line()(places.toSorted(([a], [b]) => a - b)) ?? ''}
              />
            )}
            {marked && places.map(mark)}
          </g>
        );
      })}
    </svg>
  );
}

export function PlotOutput(plot: Plot): ReactElement {
  const figure = useRef<HTMLElement>(null);
  const [area, { width }] = useSize<HTMLDivElement>();
  const { title, by, series, style } = plot;
  return (
    <figure className={styles.plot} ref={figure}>
      <figcaption>
        <strong>{title}</strong>
        {by && <span className="push">{by}</span>}
        {by &&
          series.map(({ label }, i) => (
            <span key={i} className={styles.entry}>
              <svg viewBox="-7 -7 14 14" className={seriesAt(label, i).className} aria-hidden>
                <path
                  className={style === 'bar' ? barClass(i) : styles.mark}
                  d={style === 'bar' ? 'M-5-5H5V5H-5z' : seriesAt(label, i).path}
                />
              </svg>
              {label}
            </span>
          ))}
      </figcaption>
      <SaveFigure corner name="plot" of={figure} />
      <div ref={area}>{width > 0 && <Drawing plot={plot} width={width} />}</div>
    </figure>
  );
}
