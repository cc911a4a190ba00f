// Names the place where a model's frames first depart from the expected ones.
import { readLimbs } from '../../math';
import type { Machine } from '../../model';
import type { ProbeBus } from '../verilog/probe';
import { overruns } from '../verilog/signals';

export interface Difference {
  cycle: number;
  /** Its name in the generated Verilog. */
  signal: string;
  simulator: string;
  rtl: string;
}

export function describeDifference({ cycle, signal, simulator, rtl }: Difference): string {
  const [, late] = /^(\w+)_overrun$/.exec(signal) ?? [];
  if (late)
    return `Your unit ${late} overran: in cycle ${cycle} its result was due, and it was not done. The core refuses such a run. Raise the unit’s latency.`;
  return `The RTL differs first in cycle ${cycle}, on ${signal}: the simulator has ${simulator}, the RTL ${rtl}.`;
}

const VERILOG_NAMES: Record<string, string> = {
  busy: 'busy_o',
  pc: 'u_sequencer.pc_q',
  apb_en: 'penable',
  apb_we: 'pwrite',
  apb_addr: 'paddr',
  apb_wdata: 'pwdata',
  apb_rdata: 'prdata',
};

/** Unpacks a frame signal that bundles several, down to the one that differs. */
function pinpoint(
  machine: Machine,
  name: string,
  wanted: bigint,
  found: bigint,
): [string, bigint, bigint] {
  const differs = (bit: number): boolean => ((wanted ^ found) >> BigInt(bit)) % 2n === 1n;
  const single = (signal: string, bit: number): [string, bigint, bigint] => [
    signal,
    (wanted >> BigInt(bit)) & 1n,
    (found >> BigInt(bit)) & 1n,
  ];
  if (name === 'starts') {
    const unit = machine.units.findIndex((_, bit) => differs(bit));
    return single(`${machine.units[unit].id}_start`, unit);
  }
  if (name === 'overruns') return [overruns(machine).find((_, bit) => differs(bit))!, 0n, 1n];
  if (!name.endsWith('_access')) return [name, wanted, found];
  const port = name.slice(0, -'_access'.length);
  if (differs(0)) return single(`${port}_en`, 0);
  return differs(1) ? single(`${port}_we`, 1) : [`${port}_addr`, wanted >> 2n, found >> 2n];
}

export function differenceAt(
  machine: Machine,
  bus: ProbeBus,
  from: number,
  index: number,
  both: Uint32Array[],
): Difference {
  const word = index % bus.words;
  const [name, { at, words }] = Object.entries(bus.signals).findLast(
    ([, each]) => each.at <= word,
  )!;
  const [wanted, found] = both.map((frames) => readLimbs(frames, index - word + at, words));
  const [signal, ...values] = pinpoint(machine, name, wanted, found);
  const [simulator, rtl] = values.map((value) =>
    value < 10n ? `${value}` : `0x${value.toString(16)}`,
  );
  return {
    cycle: from + Math.floor(index / bus.words),
    signal: VERILOG_NAMES[signal] ?? signal,
    simulator,
    rtl,
  };
}
