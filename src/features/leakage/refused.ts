// The settings whose box holds something that was refused. No result stands beside those.
import { useEffect } from 'react';
import { Store, useStore } from '../../ui/store';

const refused = new Store<{ labels: string[] }>({ labels: [] });

export function useSettingRefusal(label: string, isRefused: boolean): void {
  useEffect(() => {
    if (!isRefused) return;
    refused.set({ labels: [...refused.get().labels, label] });
    return () => refused.set({ labels: refused.get().labels.filter((each) => each !== label) });
  }, [label, isRefused]);
}

/** What to say in place of a result, while a setting is refused. */
export function useObstacle(): string | undefined {
  const label = useStore(refused, ({ labels }) => labels[0]);
  return label && `Put ${label} right to see the result.`;
}
