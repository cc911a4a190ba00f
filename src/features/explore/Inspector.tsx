import { Tabs } from 'radix-ui';
import type { ReactElement } from 'react';
import { partsFor } from '../../session/features';
import type { Recording } from '../../session/recording';
import { view } from '../../session/view';
import { Guard } from '../../ui/Guard';
import { Icon, isIcon } from '../../ui/Icon';
import { useStore } from '../../ui/store';
import styles from './Inspector.module.css';
import { PaneTools } from './PaneTools';

/** The tabs stand in groups. Only the open group's are words; the others wait as icons, named after their ids. */
export function Inspector({ recording }: { recording: Recording }): ReactElement {
  const id = useStore(view, (state) => state.pane);
  const panes = partsFor('panes', recording);
  const open = panes.find((pane) => pane.id === id) ?? panes[0];
  const groups = [...new Set(panes.map(({ group }) => group))];
  return (
    <Tabs.Root asChild value={open.id} onValueChange={(pane) => view.set({ pane })}>
      <section className={`panel ${styles.inspector}`} aria-label="Inspector" data-part="inspector">
        <div className={styles.bar}>
          <Tabs.List className={styles.groups} aria-label="Panes">
            {groups.map((group) => (
              <div key={group} className={styles.group} data-open={group === open.group}>
                <span className={styles.caption} aria-hidden="true">
                  {group}
                </span>
                {panes
                  .filter((pane) => pane.group === group)
                  .map((pane) => (
                    <Tabs.Trigger
                      key={pane.id}
                      value={pane.id}
                      aria-label={pane.label}
                      title={`${group}: ${pane.label}`}
                      // The first click of two moves the tabs, so the second would open another.
                      onMouseDown={(event) => event.detail > 1 && event.preventDefault()}
                    >
                      <Icon name={isIcon(pane.id) ? pane.id : 'help'} />
                      <span>{pane.label}</span>
                    </Tabs.Trigger>
                  ))}
              </div>
            ))}
          </Tabs.List>
          <div className={styles.tools}>
            <PaneTools name="inspector" />
          </div>
        </div>
        <Tabs.Content className={styles.pane} value={open.id} tabIndex={undefined}>
          <Guard of={open.id}>
            <open.Content recording={recording} />
          </Guard>
        </Tabs.Content>
      </section>
    </Tabs.Root>
  );
}
