import { useState, type ReactElement } from 'react';
import { hasEarlierWork } from '../../session/workspace/collection';
import { workspace } from '../../session/workspace/pieces';
import { deferred } from '../../ui/deferred';
import { useStore } from '../../ui/store';

const MyWork = deferred(() => import('./MyWork'));

/** A first visit has no work, and fetches no code to list it. */
export function Shelf(): ReactElement | false {
  const [earlier] = useState(hasEarlierWork);
  const any = useStore(workspace, ({ pieces }) => pieces.size > 0);
  return (earlier || any) && <MyWork />;
}
