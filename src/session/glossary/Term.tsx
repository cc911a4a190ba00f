import { Tooltip } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { GLOSSARY, type TermName } from './glossary';
import styles from './Term.module.css';

/** A word that explains itself on hover and on focus. Not for use inside a button or a link. */
export function Term({ of, children = of }: { of: TermName; children?: ReactNode }): ReactElement {
  return (
    <Tooltip.Provider delayDuration={250}>
      <Tooltip.Root>
        <Tooltip.Trigger asChild>
          <span className={styles.term} tabIndex={0}>
            {children}
          </span>
        </Tooltip.Trigger>
        <Tooltip.Content className={styles.meaning} sideOffset={4} collisionPadding={8}>
          {GLOSSARY[of]}
        </Tooltip.Content>
      </Tooltip.Root>
    </Tooltip.Provider>
  );
}
