// The clock period, as terms in the delays of a machine's parts.
import { isDirect, type Machine, type Unit } from '../../model';
import { datapathOf, type CostedPart } from './parts';

/** Each shape of machine has its longest path in another place, and so has coefficients of its own. */
export type PathShape = 'wired' | 'sequenced' | 'commanded' | 'bare';

/** From a register port to the end of the longest chain of units within one cycle. */
function longestChain({ units }: Machine, delayOf: (unit: Unit) => number): number {
  const ends: number[] = [];
  for (const unit of units) {
    const starts = unit.links.map(({ from }) => (from === undefined ? 0 : ends[from]));
    ends.push(Math.max(0, ...starts) + delayOf(unit));
  }
  return Math.max(...ends);
}

export function periodTerms(
  machine: Machine,
  parts: CostedPart[],
  delayOf: (part: CostedPart) => number,
): { shape: PathShape; terms: number[] } {
  const slowest = Math.max(...parts.map(delayOf));
  const datapath = datapathOf(machine);
  if (!datapath) return { shape: 'bare', terms: [1, slowest] };
  if (!isDirect(datapath)) {
    // The sequencer's path is whole, but a unit's also runs from a block RAM and through multiplexers.
    const slowestUnit = Math.max(
      ...parts.filter(({ module }) => module !== 'ls_sequencer').map(delayOf),
    );
    return { shape: machine.host ? 'commanded' : 'sequenced', terms: [1, slowest, slowestUnit] };
  }
  const ofUnit = ({ id }: Unit): number =>
    delayOf(parts.find(({ instance }) => instance === `u_${id}`)!);
  // Each unit of a chain also has a multiplexer before it.
  return {
    shape: 'wired',
    terms: [1, longestChain(datapath, ofUnit), longestChain(datapath, () => 1)],
  };
}
