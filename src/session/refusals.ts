// The fields on screen whose entry is refused. While there is one, the run is not of what is shown.
import { useLayoutEffect } from 'react';
import { Store, useStore } from '../ui/store';

export const refusals = new Store<{ fields: { label: string }[] }>({ fields: [] });

/** For a field that bears on the run. `label` begins a sentence: "Digit size", "Your formula". */
export function useRefusal(label: string, isRefused: boolean): void {
  useLayoutEffect(() => {
    if (!isRefused) return;
    const field = { label };
    refusals.set({ fields: [...refusals.get().fields, field] });
    return () => refusals.set({ fields: refusals.get().fields.filter((each) => each !== field) });
  }, [label, isRefused]);
}

/** The label of the first refused field, if there is one. */
export const useRefused = (): string | undefined =>
  useStore(refusals, ({ fields }) => fields[0]?.label);
