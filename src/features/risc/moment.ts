// Everything that the drawing of the processor shows in one cycle.
import {
  COMB_TABLE,
  dataAt,
  registersUsed,
  SLOT_AREA,
  SPILL_AREA,
  SQUARE_TABLE,
  WORD_TABLE,
  type Firmware,
} from '../../../sim-engine/compile';
import { pipelineAt, type Replay, type Retired } from '../../../sim-engine/simulate';
import { groupAt, hexWord, wordMoved } from '../../../sim-engine/drawing';

const TABLES = [COMB_TABLE, WORD_TABLE, SQUARE_TABLE];
const REGIONS = {
  elements: 'field elements',
  tables: 'look-up tables',
  spill: 'spilled words',
  constants: 'pointers, masks',
};
export type Region = keyof typeof REGIONS;

export interface Moment {
  row: Retired;
  stays: ReturnType<typeof pipelineAt>;
  /** A register that this cycle writes already shows its new word. */
  registers: Uint32Array;
  reads: number[];
  written?: number;
  /** Absent in a bubble. */
  work?: { unit: 'alu' | 'extension' | 'memory'; text: string };
  access?: { region: Region; word: string; store: boolean };
}

/** With a fast mulgf2 the program needs no tables. */
export function regionsOf({ dataLabels }: Firmware): [region: string, name: string][] {
  const hasTables = TABLES.some((label) => label in dataLabels);
  return Object.entries(REGIONS).filter(([region]) => region !== 'tables' || hasTables);
}

function regionAt(firmware: Firmware, address: number): Region {
  const { label } = dataAt(firmware, address);
  if (TABLES.includes(label)) return 'tables';
  if (label === SPILL_AREA) return 'spill';
  return address >= firmware.dataLabels[SLOT_AREA] ? 'elements' : 'constants';
}

export function momentAt(replay: Replay, cycle: number): Moment {
  const { firmware, decoded } = replay;
  const row = replay.at(cycle);
  const stays = pipelineAt(row, cycle);
  const { mnemonic } = decoded[row.pc];
  const { reads, writes } = registersUsed(decoded[row.pc]);
  const { registers } = replay.before(row);
  const results = [mnemonic === 'call' ? row.pc + 1 : row.rdAfter, row.rsAfter];
  // Results go through one port, one in each of the instruction's last cycles.
  const turn = stays.execute ? cycle - (stays.execute.to - writes.length) : Infinity;
  writes.forEach((register, i) => i <= turn && (registers[register] = results[i]));
  if (!stays.execute) return { row, stays, registers, reads: [] };

  const moment = { row, stays, registers, reads, written: writes[turn] };
  const group = groupAt(replay, row.pc);
  if (group === 'load' || group === 'store') {
    const text =
      cycle === row.start
        ? `address 0x${row.address.toString(16)}`
        : `data ${hexWord(row.rdAfter)}`;
    const access = {
      region: regionAt(firmware, row.address),
      word: wordMoved(firmware, row),
      store: group === 'store',
    };
    return { ...moment, work: { unit: 'memory', text }, access };
  }
  if (group === 'jump') {
    const text = mnemonic === 'halt' ? 'halt' : `go on at ${row.next}`;
    return { ...moment, work: { unit: 'alu', text } };
  }
  const text =
    turn < 0
      ? `step ${cycle - row.start + 1} of 32`
      : `${mnemonic === 'mulgf2' ? ['low', 'high'][turn] : '='} ${hexWord(results[turn])}`;
  return { ...moment, work: { unit: group === 'extension' ? 'extension' : 'alu', text } };
}
