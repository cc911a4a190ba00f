import { useEffect, useId, useRef, type ReactElement, type ReactNode } from 'react';
import { IconButton } from './Icon';
import styles from './Dialog.module.css';

interface Props {
  title: string;
  className?: string;
  onClose(): void;
  children: ReactNode;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, className = '', onClose, children }: Props): ReactElement {
  const ref = useRef<HTMLDialogElement>(null);
  const id = useId();
  useEffect(() => ref.current!.showModal(), []);
  const close = (): void => ref.current!.close();
  return (
    <dialog
      ref={ref}
      className={`${styles.dialog} ${className}`}
      aria-labelledby={id}
      onClose={onClose}
      onClick={(event) => event.target === ref.current && close()}
    >
      <div className={styles.body}>
        <div className={styles.title}>
          <h2 id={id}>{title}</h2>
          <IconButton icon="close" label="Close" className="quiet" onClick={close} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
