import { Tooltip } from 'radix-ui';
import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import styles from './Hint.module.css';

interface Props {
  text: ReactNode;
  side?: 'top' | 'right' | 'bottom';
  /** One element, around a word or two. */
  children: ReactElement;
}

/** Explains its child on hover, on focus and on a tap. */
export function Hint({ text, side, children }: Props): ReactElement {
  const trigger = useRef<HTMLButtonElement>(null);
  // A modal dialog covers all that is outside it.
  const [host, setHost] = useState<Element>();
  const show = (open: boolean): void =>
    setHost(open ? (trigger.current!.closest('dialog') ?? document.body) : undefined);
  return (
    <Tooltip.Provider delayDuration={250} disableHoverableContent>
      <Tooltip.Root open={!!host} onOpenChange={show}>
        <Tooltip.Trigger
          asChild
          className={styles.hinted}
          tabIndex={0}
          ref={trigger}
          onClick={(event) => {
            if ((event.nativeEvent as PointerEvent).pointerType !== 'touch') return;
            event.preventDefault();
            show(true);
          }}
        >
          {children}
        </Tooltip.Trigger>
        <Tooltip.Portal container={host}>
          <Tooltip.Content className={styles.hint} side={side} sideOffset={4} collisionPadding={8}>
            {text}
          </Tooltip.Content>
        </Tooltip.Portal>
      </Tooltip.Root>
    </Tooltip.Provider>
  );
}
