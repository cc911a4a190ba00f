// The parts that a tour or a walk-through is pointing at.
import { Store } from '../ui/store';

/**
 * Each name is a unit's or a memory's id, a port as MEMORY.PORT, or a region of the workbench. An
 * element answers to the names in its `data-part` attribute; a canvas reads them here.
 */
export const spotlight = new Store<{ parts: string[] }>({ parts: [] });
