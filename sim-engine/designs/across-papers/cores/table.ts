// Our cores beside everybody else's, grouped by their work. The app and the manual both show this.
import { formatCount } from '../../../base';
import { findDesign } from '../../registry';
import { PROTECTIONS, WORKS, type CoreRow } from './core';
import MEASURED from './measured.json';
import { areaText, OTHER_CORES } from './others';
import { OUR_CORES, type Measured, type OurCore } from './ours';

export interface CoreTable {
  groups: { title: string; rows: CoreRow[] }[];
  protections: typeof PROTECTIONS;
  /** How ours were measured, and what to bear in mind. */
  remarks: string[];
  sources: { name: string; note: string }[];
}

function ourRow({ work, choice }: OurCore, { simulated, area, clock }: Measured = {}): CoreRow {
  const { shortName, paper } = findDesign(choice.design);
  const settings = Object.entries(choice.parameters).map((pair) => pair.join('='));
  return {
    name: paper.ours ? shortName : `Our build of ${shortName}`,
    whose: 'ours',
    work,
    detail: [...(work === 'papers' ? [choice.curve] : []), ...settings].join(' ') || undefined,
    cycles: simulated && { text: formatCount(simulated.cycles), source: 'simulated' },
    area: area && { text: areaText(area), source: 'synthesised', on: '7 series' },
    clock: clock && { text: `${clock.MHz.toFixed(1)} MHz`, source: 'synthesised', on: 'ECP5' },
    protections: simulated?.protections ?? {},
    choice,
  };
}

export function coreTable(measured = MEASURED as Record<string, Measured>): CoreTable {
  const ours = OUR_CORES.map((each) => ourRow(each, measured[each.id]));
  const rows = [...ours, ...OTHER_CORES];
  // Each paper stands under our build of it.
  const curves = ours.map(({ choice }) => choice!.curve);
  const place = ({ work, detail = '' }: CoreRow): number =>
    work === 'papers' ? curves.indexOf(detail.split(' ')[0]) : 0;
  const tools = (figure: 'area' | 'clock'): string =>
    [...new Set(Object.values(measured).flatMap((each) => each[figure]?.tool ?? []))].join('; ');
  const notes = new Map(OTHER_CORES.flatMap(({ name, note }) => (note ? [[name, note]] : [])));
  return {
    groups: Object.entries(WORKS).map(([work, title]) => ({
      title,
      rows: rows.filter((row) => row.work === work).sort((a, b) => place(a) - place(b)),
    })),
    protections: PROTECTIONS,
    remarks: [
      'No board has run our cores. Their protections are shown on a model of the power and by simulated faults, and were never measured on a chip.',
      'Our cycles are those of one whole run on the default inputs, from the check of the input to the affine result. Only a verification’s depend on its inputs.',
      `Our areas are of the core without a bus, on the Xilinx 7 series, by ${tools('area')}. Our clocks are of the core with its UART, placed and routed for the ULX3S by ${tools('clock')}. An empty cell was not measured, or not published.`,
      'Cycles compare across chips. Clocks and areas do not: the ULX3S’s ECP5 is a slow FPGA, and an older Virtex has smaller LUTs.',
      'The pipelined core has its prime built in, unless its row says reduction=general. A core for any prime has more to do.',
      'A hardened core pays for its blinding in cycles, so compare it with our blinded rows. A tick says that a measure is there, and not that two cores are equally safe.',
    ],
    sources: [...notes].map(([name, note]) => ({ name, note })),
  };
}
