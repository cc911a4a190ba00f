// An editor's text may come from a file: picked with a button, or dropped on the editor.
import { useRef, type ReactElement } from 'react';
import { readFileText } from '../../../sim-engine/base';
import { warn } from '../../session/notices';
import { useFileDrop } from '../../ui/file-drop';

interface Options {
  ending: string;
  mostCharacters: number;
  testId: string;
  /** `news` says what has happened. */
  take(text: string, news: string): void;
}

export function useTextFile({ ending, mostCharacters, testId, take }: Options): {
  button: ReactElement;
  drop: ReturnType<typeof useFileDrop>;
} {
  const picker = useRef<HTMLInputElement>(null);
  const open = async (files: File[]): Promise<void> => {
    const [file] = files;
    if (files.length > 1) return warn(`Drop one file here, not ${files.length}.`);
    try {
      // One character too many is enough to have it refused.
      const text = file && (await readFileText(file.slice(0, 4 * (mostCharacters + 1))));
      if (file) take(text, `The editor now holds ${file.name}.`);
    } catch (error) {
      warn(`${file.name} could not be opened. ${(error as Error).message}`);
    }
  };
  const button = (
    <>
      <button className="push" onClick={() => picker.current!.click()}>
        Open .{ending}
      </button>
      <input
        ref={picker}
        type="file"
        hidden
        data-testid={testId}
        onChange={({ target }) => void open([...target.files!]).then(() => (target.value = ''))}
      />
    </>
  );
  return { button, drop: useFileDrop((files) => void open(files), [ending, 'txt']) };
}
