// Our cores beside the papers' and the peers'.
import { use, type ReactElement } from 'react';
import {
  loadCoreTable,
  type CoreFigure,
  type CoreRow,
  type CoreTable,
} from '../../../sim-engine/designs';
import { routes } from '../../session/run-routes';
import styles from './Cores.module.css';
import page from './page.module.css';
import sheet from './sheet.module.css';

const loading = loadCoreTable();

const MARKS = {
  yes: ['✓', 'yes'],
  no: ['✗', 'no'],
  needless: ['–', 'no use for it'],
  unknown: ['?', 'its source does not say'],
};
const FIGURES = { cycles: 'Cycles', area: 'Area', clock: 'Clock' };

function Figure({ figure, column }: { figure?: CoreFigure; column: string }): ReactElement {
  if (!figure) return <td />;
  return (
    <td data-column={column}>
      <span>{figure.text}</span> <small>{[figure.source, figure.on ?? []].flat().join(', ')}</small>
    </td>
  );
}

function Row({
  row,
  protections,
}: { row: CoreRow } & Pick<CoreTable, 'protections'>): ReactElement {
  const { name, whose, detail, choice } = row;
  return (
    <tr className={whose === 'ours' ? styles.ours : undefined}>
      <th scope="row">
        {choice ? (
          <a href={routes.explore.hash({ configuration: choice, view: {} })}>{name}</a>
        ) : (
          name
        )}{' '}
        <span className="tag">{whose}</span> {detail && <small>{detail}</small>}
      </th>
      {Object.entries(FIGURES).map(([key, column]) => (
        <Figure key={key} figure={row[key as keyof typeof FIGURES]} column={column} />
      ))}
      {Object.entries(protections).map(([key, protection]) => {
        const has = row.protections[key as keyof typeof protections] ?? 'unknown';
        const [mark, words] = MARKS[has];
        return (
          <td key={key} className={styles.mark} data-has={has} data-column={protection.name}>
            <span role="img" aria-label={words} title={`${protection.name}: ${words}`}>
              {mark}
            </span>
          </td>
        );
      })}
    </tr>
  );
}

function Notes({ notes }: { notes: [term: string, text: string][] }): ReactElement {
  return (
    <dl className={`panel ${page.notes} ${styles.notes}`}>
      {notes.map(([term, text]) => (
        <div key={term}>
          <dt>{term}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Cores(): ReactElement {
  const { groups, protections, remarks, sources } = use(loading);
  return (
    <article className={page.page}>
      <header>
        <h1>Our cores beside others</h1>
        <p className={page.idea}>
          <strong>No board has run ours.</strong> Their cycles are simulated, and their areas and
          clocks synthesised. Cycles compare across chips; areas and clocks do not. Click one of
          ours to watch it run.
        </p>
      </header>
      {groups.map(({ title, rows }) => (
        <section key={title} className={`panel ${sheet.sheet}`}>
          <table className={`${styles.cores} ${sheet.records}`}>
            <caption>
              <h2>{title}</h2>
            </caption>
            <thead>
              <tr>
                {['Core', ...Object.values(FIGURES)].map((name) => (
                  <th key={name} scope="col">
                    {name}
                  </th>
                ))}
                {Object.values(protections).map(({ name, against }) => (
                  <th key={name} scope="col" className={styles.mark} title={`Against ${against}`}>
                    {name}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map((row, i) => (
                <Row key={i} row={row} protections={protections} />
              ))}
            </tbody>
          </table>
        </section>
      ))}
      <h2>What each measure protects against</h2>
      <p className={page.aside}>
        {Object.values(MARKS)
          .map((pair) => pair.join(' '))
          .join(' · ')}
      </p>
      <Notes notes={Object.values(protections).map(({ name, against }) => [name, against])} />
      <h2>Reading the figures</h2>
      <ul className={styles.remarks}>
        {remarks.map((remark) => (
          <li key={remark}>{remark}</li>
        ))}
        <li>
          In Ladderscope’s source, <code>npm run cores</code> measures ours again.
        </li>
      </ul>
      <h2>Sources</h2>
      <Notes notes={sources.map(({ name, note }) => [name, note])} />
    </article>
  );
}
