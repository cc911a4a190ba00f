import type { CSSProperties, ReactElement } from 'react';
import { formatPercent } from '../../../sim-engine/base';
import { RESOURCES } from '../../../sim-engine/model';
import { areaRows, RESOURCE_NAMES, RESOURCE_UNITS, type Area } from '../../../sim-engine/hardware';
import styles from './ModuleTable.module.css';

/** Keeps the half of a block RAM. */
export const formatAmount = (count: number): string => count.toLocaleString('en-US');

export function ModuleTable({ area }: { area: Area }): ReactElement {
  const columns = RESOURCES.filter((name) => name === 'luts' || area[name] > 0);
  const rows = areaRows(area.top);
  return (
    <table className={styles.modules}>
      <caption>
        Area by module. A row includes those indented below it. {RESOURCE_UNITS[area.family]}
      </caption>
      <thead>
        <tr>
          <th scope="col">Module</th>
          <th scope="col">Share of LUTs</th>
          {columns.map((name) => (
            <th key={name} scope="col" className="number">
              {RESOURCE_NAMES[name]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, instances, depth, resources, own }, i) => {
          const share = resources.luts / (area.luts || 1);
          const isWhole = rows[i + 1]?.depth > depth;
          return (
            <tr key={i} style={{ '--depth': depth, '--share': share } as CSSProperties}>
              <th scope="row">
                {own ? <i>{name}</i> : <code>{name}</code>}
                {instances > 1 && ` × ${instances}`}
              </th>
              <td
                className={`${styles.share} ${isWhole ? styles.whole : ''}`}
                title={formatPercent(share)}
              >
                <span className="unseen">{formatPercent(share)}</span>
              </td>
              {columns.map((each) => (
                <td key={each} className="number">
                  {resources[each] ? formatAmount(resources[each]) : '–'}
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
