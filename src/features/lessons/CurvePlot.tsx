// Every point of a small curve, and the multiples that the scalar's bits have made up to the cursor.
import { range } from 'd3-array';
import { scaleLinear } from 'd3-scale';
import { useMemo, useRef, type ReactElement } from 'react';
import { hasSec1, isOnCurve, referenceMultiply, type Curve } from '../../../sim-engine/math';
import type { Recording } from '../../session/recording';
import { useStore } from '../../ui/store';
import { view } from '../../session/view';
import { SaveFigure } from '../../ui/figure/SaveFigure';
import styles from './CurvePlot.module.css';

const MOST_BITS = 9;
const [WIDTH, HEIGHT, LEFT, BOTTOM, MARGIN] = [280, 196, 26, 18, 9];

const sizeOf = ({ field }: Curve): number =>
  field.kind === 'prime' ? Number(field.modulus) : 2 ** field.bits;

function pointsOf(curve: Curve): [number, number][] {
  const all = range(sizeOf(curve));
  return all.flatMap((x) =>
    all
      .filter((y) => isOnCurve(curve, { x: BigInt(x), y: BigInt(y) }))
      .map((y): [number, number] => [x, y]),
  );
}

function Plot({ recording: { processor, outline } }: { recording: Recording }): ReactElement {
  const { curve, job } = processor;
  const figure = useRef<SVGSVGElement>(null);
  // The id stands for the curve, which every run brings anew.
  // eslint-disable-next-line react-hooks/exhaustive-deps
  const points = useMemo(() => pointsOf(curve), [curve.id]);
  const passes = outline.iterations.filter(
    ({ of, digit }) => of === 'scalar' && digit?.kind === 'bit',
  );
  const position =
    useStore(view, ({ cursor }) => passes.find(({ to }) => to > cursor)?.digit!.position ?? -1) + 1;
  const last = sizeOf(curve) - 1;
  const x = scaleLinear([0, last], [LEFT + 4, WIDTH - MARGIN]);
  const y = scaleLinear([0, last], [HEIGHT - BOTTOM - 4, MARGIN]);
  const prefixes = range(curve.scalarBits - 1, -1, -1).map((bit) => job.scalar >> BigInt(bit));
  const marks = [...new Set([1n, ...prefixes])].flatMap((multiple) => {
    const point = referenceMultiply(curve, multiple, job.point);
    if (typeof point === 'string') return [];
    const reached = multiple === 1n || multiple <= job.scalar >> BigInt(position);
    return { multiple, reached, at: [x(Number(point.x)), y(Number(point.y))] };
  });
  const path = (some: typeof marks): string => some.map(({ at }) => at.join()).join(' ');
  return (
    <figure className={styles.plot}>
      <svg
        ref={figure}
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={`The ${points.length} finite points of ${curve.id}, with the multiples ${marks.map(({ multiple }) => multiple).join(', ')} of P marked`}
      >
        <rect
          className={styles.frame}
          x={LEFT}
          y={MARGIN - 4}
          width={WIDTH - LEFT - MARGIN + 4}
          height={HEIGHT - BOTTOM - MARGIN + 4}
          rx={3}
        />
        {x.ticks(4).map((tick) => (
          <g key={tick} className={styles.tick}>
            <text x={x(tick)} y={HEIGHT - 5} textAnchor="middle">
              {tick}
            </text>
            <text x={LEFT - 4} y={y(tick) + 3} textAnchor="end">
              {tick}
            </text>
          </g>
        ))}
        {points.map(([px, py]) => (
          <circle key={`${px} ${py}`} className={styles.point} cx={x(px)} cy={y(py)} r={1.5}>
            <title>{`(${px}, ${py})`}</title>
          </circle>
        ))}
        <polyline className={styles.ahead} points={path(marks)} />
        <polyline className={styles.walked} points={path(marks.filter(({ reached }) => reached))} />
        {marks.map(({ multiple, reached, at: [cx, cy] }) => (
          <g key={multiple} className={`${styles.mark} ${reached ? styles.reached : ''}`}>
            <circle cx={cx} cy={cy} r={3.6} />
            <text
              x={cx + (cx > WIDTH - 45 ? -6 : 6)}
              y={cy + (cy < 22 ? 11 : -4)}
              textAnchor={cx > WIDTH - 45 ? 'end' : 'start'}
            >
              {multiple === 1n ? '' : String(multiple)}P
            </text>
          </g>
        ))}
      </svg>
      <figcaption>
        x across, y up. Filled: reached by the cursor.
        <SaveFigure name="plot of the curve" of={figure} />
      </figcaption>
    </figure>
  );
}

export function CurvePlot({ recording }: { recording: Recording }): ReactElement {
  const { curve } = recording.processor;
  const small = curve.field.bits <= MOST_BITS && hasSec1(curve);
  return small ? (
    <Plot recording={recording} />
  ) : (
    <p className={styles.note}>Only a curve of up to {MOST_BITS} bits can be plotted.</p>
  );
}
