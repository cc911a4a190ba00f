import { useEffect, useRef, type ReactElement } from 'react';
import type { Files } from '../../../sim-engine/hardware';
import { CodeView } from '../../ui/CodeView';
import styles from './FileBrowser.module.css';

const FOLDERS = ['', 'boards/', 'rtl/', 'sw/', 'tb/'];

const folderOf = (name: string): string => name.slice(0, name.indexOf('/') + 1);

interface Props {
  files: Files;
  open?: string;
  onOpen(name: string): void;
}

export function FileBrowser({ files, open = '', onOpen }: Props): ReactElement {
  const names = Object.keys(files);
  // The top module is the first file of the RTL.
  const chosen = names.includes(open) ? open : names.find((each) => each.startsWith('rtl/'))!;
  const list = useRef<HTMLElement>(null);
  // Not by scrollIntoView, which would move the page too.
  useEffect(() => {
    const { scrollTop, clientHeight } = list.current!;
    const row = list.current!.querySelector<HTMLElement>('[aria-current=true]')!;
    if (row.offsetTop < scrollTop || row.offsetTop > scrollTop + clientHeight)
      list.current!.scrollTop = row.offsetTop - clientHeight / 2;
  }, [chosen]);
  return (
    <section className={styles.browser} aria-label="Generated files">
      <nav ref={list} className={styles.files} aria-label="Files">
        {[...new Set([...FOLDERS, ...names.map(folderOf)])].map((folder) => {
          const inside = names.filter((name) => folderOf(name) === folder);
          return (
            <div key={folder}>
              {folder && inside.length > 0 && <h2>{folder}</h2>}
              {inside.map((name) => (
                <button
                  key={name}
                  aria-current={name === chosen}
                  title={name}
                  onClick={() => onOpen(name)}
                >
                  <span>{name.slice(folder.length)}</span>
                </button>
              ))}
            </div>
          );
        })}
      </nav>
      <CodeView name={chosen} text={files[chosen]} />
    </section>
  );
}
