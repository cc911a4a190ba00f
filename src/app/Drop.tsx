// Files may be dropped anywhere on the page: a saved configuration, or the files of a unit. A box that
// takes files, such as a key's, comes first.
import { useEffect, useState, type ReactElement } from 'react';
import { quote } from '../../sim-engine/base';
import { warn } from '../session/notices';
import { isForBox } from '../ui/file-drop';
import styles from './Drop.module.css';
import { openConfiguration } from './files';

const ELSEWHERE = 'A key, a message, a signature, a formula or an algorithm goes on its own box.';

async function take(files: File[]): Promise<void> {
  if (files.length === 0) return;
  if (files.length === 1 && /\.json$/i.test(files[0].name)) return openConfiguration(files[0]);
  const { areForUnit, openFiles } = await import('../session/units/arrivals');
  if (areForUnit(files)) return openFiles(files);
  warn(
    `${quote(files[0].name)} was not opened. ${ELSEWHERE} The page itself takes a saved configuration (.json), or a unit’s Verilog.`,
  );
}

export function Drop(): ReactElement | undefined {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const life = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      const hear = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        // Or the browser would leave the page for the file.
        event.preventDefault();
        if (isForBox(event)) return setOver(false);
        // Or an editor would paste the file's text.
        event.stopPropagation();
        setOver(type === 'dragover' || (type === 'dragleave' && event.relatedTarget !== null));
        if (type === 'drop')
          take([...event.dataTransfer.files]).catch(({ message }: Error) => warn(message));
      };
      addEventListener(type, hear, { capture: true, signal: life.signal });
    }
    return () => life.abort();
  }, []);
  if (!isOver) return undefined;
  return (
    <p className={styles.drop}>
      Drop your unit’s Verilog, or a saved configuration <small>{ELSEWHERE}</small>
    </p>
  );
}
