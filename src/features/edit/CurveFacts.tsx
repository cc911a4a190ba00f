import { memo, useRef, type ReactElement } from 'react';
import {
  addPoints,
  bitLength,
  describeField,
  securityBits,
  sizeOf,
  type Curve,
  type Point,
} from '../../../sim-engine/math';
import { SaveFigure } from '../../ui/figure/SaveFigure';
import styles from './CurveFacts.module.css';
import editor from './Editor.module.css';

const [SIDE, MARGIN] = [240, 20];
const [PLOTTED_BITS, LABELLED_POINTS] = [10, 32];

function Multiples({ curve }: { curve: Curve }): ReactElement {
  const points = [curve.base];
  while (points.length + 1 < curve.order!)
    points.push(addPoints(curve, points.at(-1)!, curve.base) as Point);
  const last = Number(sizeOf(curve.field)) - 1;
  const across = (value: bigint): number => MARGIN + 8 + ((SIDE - 16) * Number(value)) / last;
  const up = (value: bigint): number => SIDE + MARGIN - across(value);
  const labelled = points.length < LABELLED_POINTS;
  return (
    <svg
      className={styles.multiples}
      viewBox={`0 0 ${SIDE + MARGIN + 10} ${SIDE + 14}`}
      role="img"
      aria-label={`The ${points.length} ${curve.kind === 'edwards' ? 'non-zero' : 'finite'} multiples of the base point`}
    >
      <rect x={MARGIN} width={SIDE} height={SIDE} rx={4} />
      {[0n, BigInt(last)].map((tick) => (
        <g key={tick}>
          <text x={across(tick)} y={SIDE + 11} textAnchor="middle">
            {String(tick)}
          </text>
          <text x={MARGIN - 3} y={up(tick) + 3} textAnchor="end">
            {String(tick)}
          </text>
        </g>
      ))}
      <text x={MARGIN + SIDE / 2} y={SIDE + 11} textAnchor="middle">
        x
      </text>
      <text x={MARGIN - 6} y={SIDE / 2} textAnchor="end">
        y
      </text>
      {points.map(({ x, y }, i) => (
        <g key={i}>
          <circle
            className={i ? undefined : styles.base}
            cx={across(x)}
            cy={up(y)}
            r={labelled || !i ? 3 : 1.6}
          />
          {(labelled || !i) && (
            <text x={across(x) + 4.5} y={up(y) + 2.8}>
              {i ? i + 1 : 'G'}
            </text>
          )}
        </g>
      ))}
    </svg>
  );
}

/** What the check established. */
export const CurveFacts = memo(function CurveFacts({ curve }: { curve: Curve }): ReactElement {
  const { field, order, cofactor } = curve;
  const plot = useRef<HTMLDivElement>(null);
  const size = (value: bigint): string =>
    value < 10n ** 9n ? String(value) : `a number of ${bitLength(value)} bits`;
  const facts = {
    Field: `${describeField(field)}; the modulus is ${field.kind === 'prime' ? 'prime' : 'irreducible'}`,
    Curve: 'not singular, and the base point is on it',
    Order: `${size(order!)}, with a cofactor of ${size(cofactor!)}`,
    Security: `at most ${securityBits(curve)} bits (estimated from the order alone)`,
  };
  return (
    <>
      <dl className={editor.facts}>
        {Object.entries(facts).map(([term, fact]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd>{fact}</dd>
          </div>
        ))}
      </dl>
      {field.bits <= PLOTTED_BITS && (
        <div className={styles.plot} ref={plot}>
          <Multiples curve={curve} />
          <SaveFigure
            name="base point’s multiples"
            of={() => plot.current!.querySelector('svg')}
            corner
          />
        </div>
      )}
    </>
  );
});
