import { useState, type ReactElement } from 'react';
import type { FpgaFamily } from '../../../sim-engine/model';
import type { AreaGroup, PublishedArea } from '../../../sim-engine/designs';
import { FAMILY_NAMES, leastSlices, RESOURCE_NAMES, type Area } from '../../../sim-engine/hardware';
import { cancelSynthesis, startSynthesis, useSynthesis } from '../../session/synthesis/syntheses';
import { formatAmount, ModuleTable } from '../../session/synthesis/ModuleTable';
import { Recipe } from '../../session/synthesis/Recipe';
import { isActive, RunStatus } from '../../session/synthesis/RunStatus';
import { ToolLog } from '../../session/synthesis/ToolLog';
import { Term } from '../../session/glossary/Term';
import styles from './AreaTable.module.css';
import sheet from './sheet.module.css';

const NAMES = { slices: 'slices', ...RESOURCE_NAMES };
type Column = keyof typeof NAMES;

const TERMS = {
  slices: 'slice',
  luts: 'LUT',
  flipFlops: 'flip-flop',
  dsps: 'DSP',
  brams: 'BRAM',
} as const;

function Ours({
  area,
  column,
  published,
}: {
  area: Area;
  column: Column;
  published?: number;
}): ReactElement {
  const count = column === 'slices' ? leastSlices(area) : area[column];
  return (
    <>
      {column === 'slices' && '≥ '}
      <strong>{formatAmount(count)}</strong>{' '}
      <small>{published ? `${(count / published).toFixed(2)}×` : ''}</small>
    </>
  );
}

function Row({
  entry: { label, choice, counts },
  family,
  columns,
}: {
  entry: PublishedArea;
  family: FpgaFamily;
  columns: Column[];
}): ReactElement {
  const request = { goal: family, configuration: choice };
  const run = useSynthesis(request);
  const area = run?.state === 'done' ? run.synthesis.area : undefined;
  const [open, setOpen] = useState(false);
  const [action, act] = area
    ? ['By module', () => setOpen(!open)]
    : isActive(run)
      ? ['Cancel', () => cancelSynthesis(request)]
      : ['Synthesise', () => startSynthesis(request)];
  return (
    <tbody>
      <tr>
        <th scope="row">{label}</th>
        {columns.flatMap((column) => [
          <td
            key={column}
            className={`number ${styles.published}`}
            data-column={`${NAMES[column]}, published`}
          >
            {counts[column] === undefined ? '–' : formatAmount(counts[column])}
          </td>,
          <td
            key={`our ${column}`}
            className={`number ${styles.synthesised}`}
            data-column="synthesised"
            data-testid={`synthesised-${column}`}
          >
            {area && <Ours area={area} column={column} published={counts[column]} />}
          </td>,
        ])}
        <td className="number">
          <button
            className="link"
            aria-label={`${action}: ${label}`}
            aria-expanded={area && open}
            onClick={act}
          >
            {action}
          </button>
        </td>
      </tr>
      {run && run.state !== 'cancelled' && (!area || open) && (
        <tr>
          <td colSpan={2 * columns.length + 2} className={styles.detail}>
            <RunStatus run={run} />
            {run.state !== 'queued' && (
              <div className={styles.report}>
                {area && <ModuleTable area={area} />}
                <ToolLog run={run} />
              </div>
            )}
          </td>
        </tr>
      )}
    </tbody>
  );
}

/** A paper's areas. Ours stay empty until they have been synthesised in this tab. */
export function AreaTable({
  group: { title, where, family, entries, caution },
  open,
}: {
  group: AreaGroup;
  open: boolean;
}): ReactElement {
  const columns = (Object.keys(NAMES) as Column[]).filter(
    (column) =>
      entries.some(({ counts }) => counts[column]) ||
      (column === 'dsps' ? family === 'xc2vp' : column !== 'slices'),
  );
  return (
    <details className={`panel ${sheet.sheet}`} open={open}>
      <summary>
        <h3>
          {title}, on {FAMILY_NAMES[family]}
        </h3>
        <span className={sheet.where}>{where}</span>
      </summary>
      <table className={`${styles.areas} ${sheet.records}`} aria-label={`Area: ${title}`}>
        <thead>
          <tr>
            <th scope="col" rowSpan={2}>
              Design
            </th>
            {columns.map((column) => (
              <th key={column} scope="colgroup" colSpan={2}>
                <Term of={TERMS[column]}>{NAMES[column]}</Term>
              </th>
            ))}
            <td rowSpan={2} />
          </tr>
          <tr>
            {columns.flatMap((column) =>
              ['published', 'synthesised'].map((source) => (
                <th key={column + source} scope="col" className={`number ${styles[source]}`}>
                  {source}
                </th>
              )),
            )}
          </tr>
        </thead>
        {entries.map((entry) => (
          <Row key={entry.label} entry={entry} family={family} columns={columns} />
        ))}
      </table>
      <div className={sheet.caution}>
        {caution && <p>{caution}</p>}
        <Recipe family={family} />
      </div>
    </details>
  );
}
