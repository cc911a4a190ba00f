import { lazy, useEffect, type ReactElement } from 'react';
import { Store, useStore } from '../ui/store';
import { Dialog } from '../ui/Dialog';
import { Guard } from '../ui/Guard';
import { isTaken } from '../ui/keys';

const Help = lazy(() => import('./Help'));

const help = new Store({ open: false });

export const showHelp = (): void => help.set({ open: true });

/** It answers `?` on every screen, with or without the header. */
export function HelpDialog(): ReactElement | false {
  const open = useStore(help, (state) => state.open);
  useEffect(() => {
    const press = (event: KeyboardEvent): void =>
      void (event.key === '?' && !isTaken(event) && showHelp());
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  }, []);
  return (
    open && (
      <Dialog title="Keys and gestures" onClose={() => help.set({ open: false })}>
        <Guard>
          <Help />
        </Guard>
      </Dialog>
    )
  );
}
