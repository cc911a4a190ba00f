import { useState, type ReactElement } from 'react';
import type { WaveSignal } from '../../../sim-engine/hardware';
import { seek, view } from '../../session/view';
import { IconButton } from '../../ui/Icon';
import type { WaveSource } from './source';
import styles from './SignalDetail.module.css';

interface Props {
  source: WaveSource;
  signal: WaveSignal;
  cycle: number;
  value?: string;
}

/** One signal's whole value, however wide, and the way to its changes. */
export function SignalDetail({ source, signal, cycle, value = '' }: Props): ReactElement {
  const [search, setSearch] = useState<{ from: number; note: string }>();
  const go = async (direction: 1 | -1): Promise<void> => {
    const unmoved = (): boolean => Math.floor(view.get().cursor) === cycle;
    view.set({ playing: false });
    setSearch({ from: cycle, note: 'searching…' });
    try {
      const found = await source.nextChange(signal, cycle, direction, unmoved);
      const moved = !unmoved();
      if (found !== undefined && !moved) seek(found);
      const note = `no ${direction > 0 ? 'later' : 'earlier'} change`;
      setSearch(found === undefined && !moved ? { from: cycle, note } : undefined);
    } catch (error) {
      setSearch({ from: cycle, note: (error as Error).message });
    }
  };
  // In words of 32 bits, counted from the lowest.
  const words = signal.decimal ? [value] : value.split(/(?=(?:.{8})+$)/);
  return (
    <footer className={`${styles.detail}`}>
      <p>
        <code>
          {signal.name}
          {signal.bits > 1 && `[${signal.bits - 1}:0]`}
        </code>{' '}
        <span>{signal.decimal ? 'decimal' : 'hex'}</span>{' '}
        <code data-testid="wave-value">
          {words.map((word, i) => (
            <span key={i}>{word}</span>
          ))}
        </code>{' '}
        <span role="status">{search?.from === cycle && search.note}</span>
      </p>
      <IconButton icon="first" label="Go to its last change" onClick={() => void go(-1)} />
      <IconButton icon="last" label="Go to its next change" onClick={() => void go(1)} />
    </footer>
  );
}
