import { Popover } from 'radix-ui';
import type { ReactElement } from 'react';
import { Advice } from '../../session/advice/Advice';
import type { Recording } from '../../session/recording';
import styles from './Limits.module.css';

/** It stays open while its offers are taken, so that one change can follow another. */
export function Limits({ recording }: { recording: Recording }): ReactElement {
  return (
    <Popover.Root>
      <Popover.Trigger className={styles.trigger} data-part="advice">
        What limits this run
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          className={styles.card}
          aria-label="Advice"
          align="end"
          sideOffset={4}
          collisionPadding={8}
        >
          <Advice recording={recording} />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
