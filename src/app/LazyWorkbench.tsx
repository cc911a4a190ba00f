// The gallery loads without the workbench, which is fetched at the first sign that it will be needed.
import { lazy, useState, type ComponentType, type ReactElement } from 'react';

let fetched: ComponentType | undefined;

export async function fetchWorkbench(): Promise<{ default: ComponentType }> {
  fetched = (await import('./Workbench')).Workbench;
  return { default: fetched };
}

const Awaited = lazy(fetchWorkbench);

/** React holds a lazy part back for 300 ms even if its code is here, so that case goes round it. */
export function LazyWorkbench(): ReactElement {
  const [Workbench] = useState(() => fetched ?? Awaited);
  return <Workbench />;
}
