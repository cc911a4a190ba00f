// The frames that a core must show, if it is to do just what the simulator did.
import { writeLimbs } from '../../math';
import { isDirect } from '../../model';
import { encodingOf } from '../../compile';
import {
  accessesBetween,
  accessPorts,
  accessSlot,
  elementReader,
  transferredWord,
  wordOf,
  type Run,
} from '../../simulate';
import type { ProbeBus, ProbeSignal } from '../verilog/probe';
import { portSignal } from '../verilog/signals';

export interface Expected {
  frames: Uint32Array;
  /** For each word of the frames, the bits that matter. An address and data matter only while they move. */
  cares: Int8Array;
  accesses: number;
}

/** As masks. A byte of ones widens to a word of them. */
export const WHOLE_WORD = -1;
const ENABLE_BIT = 1;

/** The index of the first word that is not as expected, or −1. */
export function firstDifference(
  found: Uint32Array,
  { frames, cares }: Omit<Expected, 'accesses'>,
): number {
  for (let i = 0; i < found.length; i++) if ((found[i] ^ frames[i]) & cares[i]) return i;
  return -1;
}

export function expectedFrames(run: Run, bus: ProbeBus, from: number, cycles: number): Expected {
  const { machine } = run.processor;
  const { offsetBits } = encodingOf(machine);
  const { words, signals } = bus;
  const to = from + cycles;
  const frames = new Uint32Array(cycles * words);
  const cares = new Int8Array(cycles * words);
  const portOf = (name: string): Record<'access' | 'wdata' | 'rdata', ProbeSignal> => ({
    access: signals[`${name}_access`],
    wdata: signals[`${name}_wdata`],
    rdata: signals[`${name}_rdata`],
  });
  const ports = machine.ports.map((_, port) => portOf(portSignal(machine, port)));
  const apb = portOf('apb');

  const always = [signals.busy, signals.pc, signals.starts, signals.overruns ?? []].flat();
  const enables = [...ports, apb].flatMap(({ access }) => access ?? []);
  const { stepStart, stepAddress } = run.trace;
  for (let cycle = from, step = run.stepAt(from).index; cycle < to; cycle++) {
    const frame = (cycle - from) * words;
    if (cycle === stepStart[step + 1]) step++;
    for (const { at } of always) cares[frame + at] = WHOLE_WORD;
    for (const { at } of enables) cares[frame + at] = ENABLE_BIT;
    frames[frame + signals.busy.at] = Number(cycle < run.cycles);
    frames[frame + signals.pc.at] = stepAddress[step];
  }

  let accesses = 0;
  const expect = (
    port: typeof apb,
    cycle: number,
    address: number,
    write: boolean,
    dataCycle: number,
    value: bigint,
  ): void => {
    // A host's own memory is not in the frames.
    if (!port.access) return;
    if (cycle >= from) {
      const at = (cycle - from) * words + port.access.at;
      // A read that several units share is one access.
      if (frames[at] === 0) accesses++;
      frames[at] = (address << 2) | (write ? 3 : 1);
      cares[at] = WHOLE_WORD;
    }
    if (dataCycle < from || dataCycle >= to) return;
    const data = write ? port.wdata : port.rdata;
    const at = (dataCycle - from) * words + data.at;
    writeLimbs(value, frames, at, data.words);
    cares.fill(WHOLE_WORD, at, at + data.words);
  };
  // A read's data comes a cycle late, so the cycle before the first counts too.
  for (const executed of run.between(from - 1, to)) {
    const { start, issue, timing } = executed;
    if (start >= from) frames[(start - from) * words + signals.starts.at] |= 1 << issue.unit;
    const element = elementReader(run, executed);
    for (const access of accessesBetween(executed, from - 1, to)) {
      const cycle = start + access.offset;
      const dataCycle = access.write || isDirect(machine) ? cycle : cycle + 1;
      const address = (accessSlot(run, executed, access) << offsetBits) + access.word;
      const value = wordOf(machine, element(access), access.word);
      for (const port of accessPorts(machine, executed, access))
        expect(ports[port], cycle, address, access.write, dataCycle, value);
    }
    for (const transfer of timing.transfers ?? []) {
      const cycle = start + transfer.to - 1;
      if (cycle < to)
        expect(
          apb,
          cycle,
          transfer.address,
          transfer.write,
          cycle,
          transferredWord(run, executed, transfer),
        );
    }
  }
  return { frames, cares, accesses };
}
