// Whether the page reads and shows scalars and field elements in decimal.
import type { Notation } from '../../sim-engine/math';
import { Store, useStore } from '../ui/store';

export const numbers = new Store({ decimal: false });

export const useNotation = (): Exclude<Notation, 'bytes'> =>
  useStore(numbers, ({ decimal }) => (decimal ? 'decimal' : 'hex'));
