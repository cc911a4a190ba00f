import type { ReactNode } from 'react';

export interface UnitProps {
  /** Whose place it takes, and what that unit is for. */
  which: string;
  purpose: string;
  /** The start of the toolbar. */
  tools: ReactNode;
  onPlace(which: string): void;
}
