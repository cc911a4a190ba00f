import type { ReactElement } from 'react';
import { Menu } from '../../ui/Menu';
import { useStore } from '../../ui/store';
import { session } from '../session';
import { usePieces } from './collection';
import { drafts, type Draft } from './draft-pieces';
import { splitTab, type Place } from './draft-places';
import { discardDraft, reopenDraft, takeUpDraft, useHeldDraft } from './drafts';
import styles from './OtherDrafts.module.css';
import type { Piece } from './pieces';

const WHEN = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

const titleOf = ({ name, changed }: Piece): string => `${name}, ${WHEN.format(changed)}`;

/** Offers the drafts of this editor that it does not show. */
export function OtherDrafts({ place }: { place: Place }): ReactElement | undefined {
  const design = useStore(session, ({ configuration }) => configuration?.design);
  const shown = useHeldDraft(place);
  const [latest, ...older] = usePieces(drafts).filter(
    ({ id, content: { tab, scope, configuration } }) =>
      id !== shown?.id &&
      splitTab(tab)[0] === splitTab(place.tab)[0] &&
      (scope === place.scope || configuration.design === design),
  );
  if (!latest) return undefined;
  const show = (piece: Piece<Draft>): void =>
    (piece.content.scope === place.scope ? takeUpDraft : reopenDraft)(piece);
  return (
    <div className={styles.drafts} role="group" aria-label="Other drafts">
      <p>
        <strong>Kept for you:</strong> {titleOf(latest)}
      </p>
      <button className="link" data-once onClick={() => show(latest)}>
        Open it
      </button>
      <button className="link" data-once onClick={() => discardDraft(latest)}>
        Discard it
      </button>
      {older.length > 0 && (
        <Menu items={older.map((piece) => ({ label: titleOf(piece), act: () => show(piece) }))}>
          <button className="link">{older.length} more…</button>
        </Menu>
      )}
    </div>
  );
}
