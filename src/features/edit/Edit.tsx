import type { ReactElement } from 'react';
import { partsFor } from '../../session/features';
import type { Recording } from '../../session/recording';
import { session, showTab } from '../../session/session';
import { useStore } from '../../ui/store';
import { Tabs } from '../../ui/Tabs';
import './edit.css';

export default function Edit({ recording }: { recording: Recording }): ReactElement {
  const wanted = useStore(session, (state) => state.tab);
  const editors = partsFor('editors', recording);
  const { id, Content } = editors.find((each) => each.id === wanted) ?? editors[0];
  return (
    <Tabs
      label="Editors"
      className="edit panel"
      contentClassName="edit-tab"
      tabs={editors}
      value={id}
      onChange={showTab}
    >
      <Content recording={recording} />
    </Tabs>
  );
}
