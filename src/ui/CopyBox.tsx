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
  // The clipboard is missing on plain http, and may be refused; selecting the text is then the way.
  const copy = (): void => {
    box.current!.select();
    navigator.clipboard?.writeText(text).then(
      () => setCopied(text),
      () => {},
    );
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
      <button className="primary" onClick={copy}>
        {copied === text ? 'Copied' : action}
      </button>
    </>
  );
}
