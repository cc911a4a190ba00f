// Waves come from the Verilator model. The simulator, which they never consult, is their judge here.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Processor } from '../../sim-engine/designs/config/processor';
import { modelSources } from '../../sim-engine/hardware/hardware-of';
import { portSignal } from '../../sim-engine/hardware/verilog/signals';
import { isDirect } from '../../sim-engine/model/machine';
import { usesOf } from '../../sim-engine/hardware/extension/uses';
import { runStream } from '../../sim-engine/simulate/system/stream';
import type { Level } from '../../sim-engine/simulate/trace/recording';
import {
  accessPorts,
  elementReader,
  transferredWord,
  wordOf,
} from '../../sim-engine/simulate/trace/traffic';
import { rigOf } from '../../sim-engine/hardware/waves/rigs';
import { mattersAt, valueAt } from '../../sim-engine/hardware/waves/samples';
import { Waves } from '../../sim-engine/hardware/waves/waves';
import { buildModel } from '../../wasm/verilate';
import { SEED } from '../support/jobs';
import { core, processorOf, record, tampered } from '../support/simulator';
import { SLOW } from '../support/slow';

async function wavesOf(processor: Processor, cycles: number, level: Level = 'core') {
  const model = await buildModel(modelSources(processor).files);
  const waves = new Waves(await rigOf(model, core, processor, level), cycles);
  const signals = waves.layout.groups.flatMap((group) => group.signals);
  const read = (from: number, to: number) => {
    const samples = waves.read(Math.max(0, from - 1), to);
    const find = (name: string) => signals.find((signal) => signal.name === name)!;
    return {
      value: (name: string, cycle: number) => valueAt(samples, find(name), cycle),
      matters: (name: string, cycle: number) => mattersAt(samples, find(name), cycle),
    };
  };
  return { waves, signals, read };
}

const sample = (count: number, numRuns: number) =>
  fc.sample(fc.noBias(fc.nat(count - 1)), { seed: SEED, numRuns });

describe.each(['laue-huss', 'saqib', 'pontow-3', 'puttmann-accelerator', 'sasdrich-multi'])(
  '%s',
  (setup) => {
    it('shows operations anywhere in the run, visited in any order', async () => {
      const processor = processorOf(setup);
      const { machine } = processor;
      const { run } = record(processor);
      const { read, signals } = await wavesOf(processor, run.cycles);
      expect(new Set(signals.map(({ name }) => name)).size).toBe(signals.length);
      let words = 0;
      // A multi-core is slow, and its first cycles cross checkpoints enough.
      const rows = processor.system?.kind === 'multi-core' ? run.issuedBy(20_000) : run.rows;
      for (const row of sample(rows, 25)) {
        const executed = run.executed(row);
        const { start, end, issue, timing } = executed;
        const { value, matters } = read(start, end + 1);
        const step = run.stepAt(start);
        expect(value(`${machine.units[issue.unit].id}_start`, start)).toBe(1n);
        expect(value('issue', start)).toBe(1n);
        expect(value('pc_q', start)).toBe(BigInt(step.address));
        if (step.phase === 'loop') expect(value('counter_q', start)).toBe(BigInt(step.counter));
        for (const access of timing.accesses) {
          const [port] = accessPorts(machine, executed, access);
          const name = `${portSignal(machine, port)}_${access.write ? 'wdata' : 'rdata'}`;
          if (!signals.some((signal) => signal.name === name)) continue;
          const cycle = start + access.offset + Number(!access.write && !isDirect(machine));
          const word = wordOf(machine, elementReader(run, executed)(access), access.word);
          expect([value(name, cycle), matters(name, cycle)]).toEqual([word, true]);
          words++;
        }
        for (const transfer of timing.transfers ?? []) {
          const cycle = start + transfer.to - 1;
          expect([cycle - 1, cycle].map((each) => value('penable', each))).toEqual([0n, 1n]);
          expect(value('psel', cycle - 1)).toBe(1n);
          expect(value('paddr', cycle)).toBe(BigInt(transfer.address));
          expect(value(transfer.write ? 'pwdata' : 'prdata', cycle)).toBe(
            transferredWord(run, executed, transfer),
          );
        }
      }
      expect(words).toBeGreaterThan(10);
    });
  },
);

it('gives the same frames after any jumps as in one pass', async () => {
  const processor = processorOf('pontow-4');
  const { cycles } = core.run(processor, processor.job);
  const whole = (await wavesOf(processor, cycles)).waves.read(0, cycles + 1);
  const { waves, read } = await wavesOf(processor, cycles);
  for (const from of [...sample(cycles - 9, 40), 4095, 4096, 0]) {
    const expected = whole.frames.slice(from * whole.words, (from + 9) * whole.words);
    expect(waves.read(from, from + 9).frames).toEqual(expected);
  }
  const { value } = read(cycles - 1, cycles + 1);
  expect([cycles - 1, cycles].map((cycle) => value('done_o', cycle))).toEqual([0n, 1n]);
});

it('shows what the model does, where that is not what the simulator did', async () => {
  const processor = processorOf('pontow-4');
  const first = processor.image.instructions[0].cycles;
  const late = tampered(processor, ({ instructions }) => instructions[0].cycles++);
  const pcs = [];
  for (const each of [processor, late])
    pcs.push((await wavesOf(each, 100)).read(0, 100).value('pc_q', first));
  expect(pcs).toEqual([1n, 0n]);
});

it.runIf(SLOW)('shows a stream’s results, and goes back across its handshakes', async () => {
  const processor = processorOf('sasdrich-multi cores=1 jobs=1');
  const { cycles, results, jobs } = runStream(core, processor);
  const { read } = await wavesOf(processor, cycles, 'system');
  for (let visit = 0; visit < 2; visit++) {
    const { to } = jobs[0];
    const { value } = read(to - 1, to + 1);
    expect([to - 1, to].map((cycle) => value('result_valid_o', cycle))).toEqual([0n, 1n]);
    expect({ x: value('result_o', to) }).toEqual(results[0]);
    expect(read(0, 1).value('job_valid_i', 0)).toBe(1n);
  }
});

it.each([1, 2, 3])(
  'shows the N-Core’s extension %i at work, in the processor’s cycles',
  async (ise) => {
    const processor = processorOf(`puttmann-ncore ise=${ise}`);
    const { replay } = core.replay(processor, processor.job);
    const uses = [];
    for (const use of usesOf(replay)) if (uses.push(use) === 3000) break;
    const { read } = await wavesOf(processor, replay.execution.cycles);
    for (const index of sample(uses.length, 30)) {
      const { start, cycles, mask, base, rdAfter } = uses[index];
      const { value } = read(start, start + cycles);
      const during = Array.from({ length: cycles }, (_, i) => start + i);
      expect(during.filter((cycle) => value('start_i', cycle))).toEqual([start]);
      expect(during.filter((cycle) => value('done_o', cycle))).toEqual([during.at(-1)]);
      expect([value('mask_i', start), value('base_i', start)]).toEqual([mask, base].map(BigInt));
      const written = during.findLast((cycle) => value('write_rd_o', cycle))!;
      expect(value('result_o', written)).toBe(BigInt(rdAfter));
    }
  },
);
