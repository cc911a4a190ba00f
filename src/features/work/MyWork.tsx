import { use, useState, type ReactElement } from 'react';
import { partsOf } from '../../session/features';
import { workspace } from '../../session/workspace/pieces';
import { useStore } from '../../ui/store';
import styles from './MyWork.module.css';
import { PieceRow } from './PieceRow';

const FIRST_ROWS = 4;

const loading = Promise.all(
  partsOf('work').map(async (kind) => ({ ...kind, ...(await kind.load()) })),
);

export default function MyWork(): ReactElement | false {
  const kinds = use(loading);
  const pieces = useStore(workspace, (state) => state.pieces);
  const [all, setAll] = useState(false);
  const rows = [...pieces.values()]
    .sort((a, b) => b.changed - a.changed)
    .flatMap((piece) =>
      kinds.filter(({ kind }) => kind === piece.kind).map((kind) => ({ piece, kind })),
    );
  return (
    rows.length > 0 && (
      <section className={`panel ${styles.work}`} aria-labelledby="my-work">
        <header>
          <h2 id="my-work">My work</h2>
          <p>
            Kept in this browser as you type. A design’s scalar or nonce is left out, as it may give
            away a private key.
          </p>
          {rows.length > FIRST_ROWS && (
            <button className="link push" aria-expanded={all} onClick={() => setAll(!all)}>
              {all ? 'Show fewer' : `Show all ${rows.length}`}
            </button>
          )}
        </header>
        <ul>
          {(all ? rows : rows.slice(0, FIRST_ROWS)).map((row) => (
            <PieceRow key={row.piece.id} {...row} />
          ))}
        </ul>
      </section>
    )
  );
}
