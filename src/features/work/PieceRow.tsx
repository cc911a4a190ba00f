import { useState, type ReactElement } from 'react';
import { quote } from '../../../sim-engine/base';
import type { WorkKind } from '../../session/features';
import { warn } from '../../session/notices';
import { duplicate, remove, rename, type Piece } from '../../session/workspace/pieces';
import styles from './MyWork.module.css';

interface Props {
  piece: Piece;
  kind: WorkKind & Awaited<ReturnType<WorkKind['load']>>;
}

const MOST_CHARACTERS = 80;
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

function describe({ piece, kind }: Props): string | undefined {
  try {
    return kind.describe?.(piece);
  } catch (error) {
    return (error as Error).message;
  }
}

function NameField({ piece, onDone }: { piece: Piece; onDone(): void }): ReactElement {
  const finish = (typed: string): void => {
    if (typed.trim()) rename(piece.id, typed.trim());
    onDone();
  };
  return (
    <input
      aria-label="Name"
      autoFocus
      defaultValue={piece.name}
      maxLength={MOST_CHARACTERS}
      onFocus={({ target }) => target.select()}
      onBlur={({ target }) => finish(target.value)}
      onKeyDown={({ key, currentTarget }) => {
        if (key === 'Escape') currentTarget.value = piece.name;
        if (key === 'Escape' || key === 'Enter') currentTarget.blur();
      }}
    />
  );
}

export function PieceRow({ piece, kind }: Props): ReactElement {
  const [naming, setNaming] = useState(false);
  const reopen = async (): Promise<void> => {
    try {
      await kind.reopen(piece);
    } catch (error) {
      warn(`${quote(piece.name)} could not be opened. ${(error as Error).message}`);
    }
  };
  return (
    <li aria-label={piece.name}>
      <span className="tag">{kind.label}</span>
      {naming ? (
        <NameField piece={piece} onDone={() => setNaming(false)} />
      ) : (
        <button className={`link ${styles.name}`} title="Open" onClick={() => void reopen()}>
          {piece.name}
        </button>
      )}
      <span className={styles.description}>{describe({ piece, kind })}</span>
      <time dateTime={new Date(piece.changed).toISOString()}>{WHEN.format(piece.changed)}</time>
      <div className="cluster">
        <button className="quiet" onClick={() => setNaming(true)}>
          Rename
        </button>
        <button className="quiet" data-once onClick={() => duplicate(piece)}>
          Duplicate
        </button>
        <button className="quiet" onClick={() => remove(piece)}>
          Delete
        </button>
      </div>
    </li>
  );
}
