// Polynomials as strips of bits, the highest at the left, each at its place in the sum.
import type { ReactElement } from 'react';
import { abridge } from '../../../sim-engine/base';
import { toHex } from '../../../sim-engine/math';
import { power, type BitRow, type BitSheet } from '../../../sim-engine/units';
import { Raised } from './Raised';
import { SMALLEST, type Room } from './room';
import { stackRows, type Band } from './stack-rows';
import styles from './figure.module.css';

/** All the thin rows together are at most this many rows tall. */
const PARALLELOGRAM = 6;
/** Thin rows that are no taller than this share one label. */
const LABELLED_EMS = 1.15;
const [LABEL_EMS, VALUE_EMS, WIDEST_BIT_EMS] = [6, 9, 3];

export function BitStrips({
  sheet: { rows, span, degree, integers },
  room,
}: {
  sheet: BitSheet;
  room: Room;
}): ReactElement {
  const { width, height, em } = room;
  const valueWidth = width > 45 * em ? VALUE_EMS * em : 0;
  const cell = Math.min(WIDEST_BIT_EMS * em, (width - LABEL_EMS * em - valueWidth - 2) / span);
  const left = LABEL_EMS * em + (width - LABEL_EMS * em - valueWidth - cell * span) / 2;
  /** The right edge of a bit. */
  const x = (position: number): number => left + (span - position) * cell;
  const thins = rows.filter(({ thin }) => thin).length;
  const weights = rows.map(({ thin, gap, total }) => ({
    weight: thin ? Math.min(1, PARALLELOGRAM / thins) : 1,
    gap: gap || total,
  }));
  const [heading, ...bands] = stackRows([{ weight: 0.7 }, ...weights], height, 2.8 * em);
  const bottom = bands.at(-1)!.top + bands.at(-1)!.height;

  const strip = (row: BitRow, { top, height: pitch }: Band): ReactElement => {
    const { value, bits, shift = 0, cuts = [], focus, thin } = row;
    const tall = pitch - (thin ? Math.min(2, pitch / 8) : pitch / 7);
    const digits = [...value.toString(2).padStart(bits, '0')];
    const [from, wide] = [x(shift + bits), bits * cell];
    const seam = cell > 7 ? 1 : 0;
    const runs = [...digits.join('').matchAll(seam ? /1/g : /1+/g)];
    const ones = runs.map(
      ({ 0: run, index }) =>
        `M${(from + index * cell).toFixed(2)} 0h${(run.length * cell - seam).toFixed(2)}v${tall.toFixed(2)}h${(seam - run.length * cell).toFixed(2)}z`,
    );
    const size = Math.min(1.25 * em, 1.15 * cell, 0.95 * tall);
    const labelled = !thin || pitch > LABELLED_EMS * em;
    return (
      <g data-tone={row.tone} transform={`translate(0 ${top})`}>
        <title>{`${row.label} = 0x${toHex(value, bits)}`}</title>
        {row.total && <path className={styles.total} d={`M${x(span)} ${-pitch / 4}H${x(0)}`} />}
        <rect className={styles.zeros} x={from} width={wide - seam} height={tall} />
        <path className={styles.ones} d={ones.join('')} />
        {size >= SMALLEST &&
          digits.map((digit, i) => (
            <text
              key={i}
              className={digit === '1' ? `${styles.digit} ${styles.one}` : styles.digit}
              x={from + (i + 0.5) * cell - seam / 2}
              y={tall / 2}
              fontSize={size}
            >
              {digit}
            </text>
          ))}
        {focus && (
          <>
            <path
              className={styles.veil}
              d={`M${from} 0H${x(focus[1])}v${tall}H${from}zM${x(focus[0])} 0H${x(0)}v${tall}H${x(focus[0])}z`}
            />
            <rect
              className={styles.focus}
              x={x(focus[1])}
              y={-1}
              width={(focus[1] - focus[0]) * cell}
              height={tall + 2}
            />
          </>
        )}
        {cuts.length * 5 < wide && (
          <path
            className={styles.cut}
            d={cuts.map((cut) => `M${x(cut) - seam / 2} -3v${tall + 6}`).join('')}
          />
        )}
        {labelled && (
          <text
            className={row.total ? `${styles.label} ${styles.strong}` : styles.label}
            fontSize={Math.min(em, pitch)}
            x={left - 0.6 * em}
            y={tall / 2}
          >
            <Raised text={row.label} />
          </text>
        )}
        {labelled && valueWidth > 0 && (
          <text
            className={styles.value}
            x={x(0) + 0.6 * em}
            y={tall / 2}
            fontSize={Math.max(SMALLEST, 0.9 * em)}
          >
            {abridge(toHex(value, bits), 15)}
          </text>
        )}
      </g>
    );
  };

  const firstThin = rows.findIndex(({ thin }) => thin);
  const y = heading.top + heading.height / 2;
  return (
    <>
      {degree !== undefined && (
        <rect
          className={styles.beyond}
          x={x(span) - 2}
          y={heading.top}
          width={(span - degree) * cell + 2}
          height={bottom - heading.top}
        />
      )}
      {(degree === undefined || (span - degree) * cell > 3 * em) && (
        <text className={styles.axis} x={x(span)} y={y}>
          <Raised text={integers ? `2^${span - 1}` : power(span - 1)} />
        </text>
      )}
      <text className={`${styles.axis} ${styles.end}`} x={x(0)} y={y}>
        <Raised text={integers ? '2^0' : 'x^0'} />
      </text>
      {rows.map((row, i) => (
        <g key={i}>{strip(row, bands[i])}</g>
      ))}
      {thins > 0 && bands[firstThin].height <= LABELLED_EMS * em && (
        <text
          className={styles.label}
          x={left - 0.6 * em}
          y={bands[firstThin].top + (thins * bands[firstThin].height) / 2}
        >
          {thins} copies
        </text>
      )}
      {degree !== undefined && (
        <>
          <path className={styles.degree} d={`M${x(degree)} ${heading.top}V${bottom}`} />
          <text className={styles.axis} x={x(degree) + 0.3 * em} y={y}>
            <Raised text={power(degree - 1)} />
          </text>
        </>
      )}
    </>
  );
}
