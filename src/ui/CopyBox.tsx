import { useRef, useState, type ReactElement, type ReactNode } from 'react';

interface Props {
  text: string;
  /** What the button says. */
  action: string;
  /** Shown between the text and the button. */
  children?: ReactNode;
}

export function CopyBox({ text, action, children }: Props): ReactElement {
  const box = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<string>();
  const [refused, setRefused] = useState(false);
  // The newer clipboard API is missing on plain http, where a lab's server often is.
  const copy = (): void => {
    box.current!.select();
    const done = document.execCommand('copy');
    setCopied(done ? text : undefined);
    setRefused(!done);
  };
  return (
    <>
      <textarea
        ref={box}
        aria-label="Link"
        readOnly
        value={text}
        onFocus={(event) => event.target.select()}
      />
      {children}
      {refused && (
        <p role="status">
          This browser lets no page copy. The text is selected: press Ctrl+C, or ⌘C on a Mac.
        </p>
      )}
      <button className="primary" onClick={copy}>
        {copied === text ? 'Copied' : action}
      </button>
    </>
  );
}
