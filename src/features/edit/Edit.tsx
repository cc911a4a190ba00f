import type { ReactElement } from 'react';
import { partsFor } from '../../session/features';
import type { Recording } from '../../session/recording';
import { useTabs } from '../../session/use-tabs';
import { Tabs } from '../../ui/Tabs';
import styles from './Edit.module.css';

export default function Edit({ recording }: { recording: Recording }): ReactElement {
  const tabs = useTabs('edit');
  const editors = partsFor('editors', recording);
  const { id, Content } = editors.find((each) => each.id === tabs.id) ?? editors[0];
  return (
    <Tabs
      label="Editors"
      className={`panel ${styles.edit}`}
      contentClassName={styles.tab}
      tabs={editors}
      value={id}
      onChange={tabs.show}
    >
      <Content recording={recording} />
    </Tabs>
  );
}
