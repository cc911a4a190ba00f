import { line } from 'd3-shape';
import { useRef, type ReactElement } from 'react';
import type { OutputOf } from '../../../sim-engine/entry';
import { SaveFigure } from '../../ui/figure/SaveFigure';
import { seriesAt } from '../../ui/plot/series';
import { useSize } from '../../ui/use-size';
import { formatNumber, nameAxis, numberAxis } from './plot-scales';

type Plot = OutputOf<'plot'>;

/** All in rem. */
const MARGIN = { right: 1.2, top: 0.4, bottom: 2.7, title: 1.9 };
const [HEIGHT, CHARACTER, X_SPACING, Y_SPACING] = [18, 0.45, 5, 2.6];
/** A line through more points than this is clearer without marks. */
const MOST_MARKED = 60;
/** Bars have no shapes to tell them apart in grey, so every second series is hollow. */
const barClass = (series: number): string => (series % 2 ? 'mark hollow' : 'mark');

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
  const titleOf = ({ name, source }: Plot['x']): ReactElement => (
    <>
      {name}
      {source && <tspan> · {source}</tspan>}
    </>
  );
  return (
    <svg
      className="axes"
      width={width}
      height={height}
      role="img"
      aria-label={`${y.name} against ${x.name}: ${xs.length} points`}
    >
      {across.ticks.map(({ at, label }) => (
        <g key={at} className="tick" transform={`translate(${at} 0)`}>
          {across.band === 0 && <line y1={top} y2={bottom} />}
          <text y={bottom} dy="1.4em" textAnchor="middle">
            {label}
          </text>
        </g>
      ))}
      {up.ticks.map(({ at, label }) => (
        <g key={at} className="tick" transform={`translate(0 ${at})`}>
          <line x1={left} x2={right} />
          <text x={left} dx="-0.5em" dy="0.35em" textAnchor="end">
            {label}
          </text>
        </g>
      ))}
      <path className="frame" d={`M${left} ${top}V${bottom}H${right}`} />
      <text className="axis-title" x={(left + right) / 2} y={height} dy="-0.4em">
        {titleOf(x)}
      </text>
      <text className="axis-title" transform={`translate(0 ${bottom / 2}) rotate(-90)`} dy="1em">
        {titleOf(y)}
      </text>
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
              className="mark"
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
              <path className="trend" d={line()(places.toSorted(([a], [b]) => a - b)) ?? ''} />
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
    <figure className="script-plot" ref={figure}>
      <figcaption>
        <strong>{title}</strong>
        {by && <span className="push">{by}</span>}
        {by &&
          series.map(({ label }, i) => (
            <span key={i} className="entry">
              <svg viewBox="-7 -7 14 14" className={seriesAt(label, i).className} aria-hidden>
                <path
                  className={style === 'bar' ? barClass(i) : 'mark'}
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
