// What the source says about each instruction and each word of data.
import { memoise } from '../../base';
import { SLOT_AREA, type Firmware } from './firmware';

export interface Listed {
  /** "xor r3, r12" */
  text: string;
  comment?: string;
  /** Absent in the main program. */
  routine?: Firmware['routines'][number];
  /** The last comment on a line of its own, since the routine began. */
  heading?: string;
}

/** By address. */
export const listingOf = memoise(({ source, lineOf, routines }: Firmware): Listed[] => {
  const lines = source.split('\n');
  let routine: Listed['routine'];
  let heading: string | undefined;
  return Array.from(lineOf, (line, pc) => {
    const entered = routines.find(({ entry }) => entry === pc);
    if (entered) [routine, heading] = [entered, undefined];
    heading = /^\s+; (.*)/.exec(lines[line - 1])?.[1] ?? heading;
    const [text, comment] = lines[line].split(' ; ');
    return { text: text.trim().replace(/\s+/g, ' '), comment, routine, heading };
  });
});

const dataByAddress = memoise(({ dataLabels }: Firmware) =>
  Object.entries(dataLabels)
    .filter(([label]) => label !== SLOT_AREA)
    .sort((a, b) => a[1] - b[1]),
);

/** The label that a word of data lies under, and which word of it that is. */
export function dataAt(firmware: Firmware, address: number): { label: string; word: number } {
  const [label, from] = dataByAddress(firmware).findLast((each) => each[1] <= address)!;
  return { label, word: (address - from) / 4 };
}
