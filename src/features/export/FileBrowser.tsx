import { useState, type ReactElement } from 'react';
import type { Files } from '../../../sim-engine/hardware';
import { CodeView } from '../../ui/CodeView';

const FOLDERS = ['', 'boards/', 'rtl/', 'sw/', 'tb/'];

const folderOf = (name: string): string => name.slice(0, name.indexOf('/') + 1);

export function FileBrowser({ files }: { files: Files }): ReactElement {
  const [wanted, choose] = useState('');
  const names = Object.keys(files);
  // The top module is the first file of the RTL.
  const chosen = names.includes(wanted) ? wanted : names.find((each) => each.startsWith('rtl/'))!;
  return (
    <>
      <nav className="files" aria-label="Files">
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
                  onClick={() => choose(name)}
                >
                  <span>{name.slice(folder.length)}</span>
                </button>
              ))}
            </div>
          );
        })}
      </nav>
      <CodeView name={chosen} text={files[chosen]} />
    </>
  );
}
