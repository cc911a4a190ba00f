import type { CSSProperties, ReactElement } from 'react';
import { formatCount } from '../../../sim-engine/base';
import type { SweepRow } from '../../../sim-engine/studies';
import styles from './Plot.module.css';
import { clockOf, formatFigure, settingsOf, titleOf } from './text';

/** Everything that is known of one point, each figure with its source. */
export function PointCard({ row, style }: { row: SweepRow; style: CSSProperties }): ReactElement {
  const { candidate, published, measurement, resources, MHz } = row;
  const [run, built] = published ? ['published', 'published'] : ['simulated', 'estimated'];
  const figures: [string, string | number | undefined, string][] = [
    ['Cycles', row.cycles, run],
    ['Time', row.time && formatFigure('time', row.time), run],
    ['Clock', MHz && `${MHz} MHz`, row.clockSource === 'user' ? clockOf(row) : row.clockSource],
    [
      'Energy',
      row.energy && formatFigure('energy', row.energy),
      published ? run : 'published power',
    ],
    ['LUTs', resources?.luts, built],
    ['Flip-flops', resources?.flipFlops, built],
    ['DSP blocks', resources?.dsps, built],
    ['Block RAMs', resources?.brams?.toString(), built],
  ];
  return (
    <div className={`panel ${styles.card}`} role="tooltip" style={style}>
      <strong>{titleOf(row)}</strong>
      <p>
        {[candidate.curve, published ? published.technology : settingsOf(candidate)]
          .filter(Boolean)
          .join(' · ')}
      </p>
      <table>
        <tbody>
          {figures.map(
            ([name, value, source]) =>
              value !== undefined && (
                <tr key={name}>
                  <th scope="row">{name}</th>
                  <td className="number">
                    {typeof value === 'number' ? formatCount(value) : value}
                  </td>
                  <td>{source}</td>
                </tr>
              ),
          )}
        </tbody>
      </table>
      <p>
        {published && `${published.where}. ${published.caution ?? ''} `}
        {measurement?.constantTime === false && 'Its cycles depend on its inputs. '}
      </p>
      <p>Click to open {published ? 'our model of it' : 'it'}.</p>
    </div>
  );
}
