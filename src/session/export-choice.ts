// What the person has said of the core that leaves as hardware.
import { Store } from '../ui/store';

/** It holds for one design. Until it is said, a paper's own algorithm gives way to the constant-time one. */
export const exportChoice = new Store<{ design?: string; constantTime?: boolean }>({});

/** The clock of the chosen board or part, while Export is open. */
export const targetClock = new Store<{ MHz?: number }>({});
