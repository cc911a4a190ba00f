import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Processor } from '../../sim-engine/designs/config/processor';
import { hardwareOf, modelSources } from '../../sim-engine/hardware/hardware-of';
import { lockstep } from '../../sim-engine/hardware/lockstep/lockstep';
import { finish, RtlCore } from '../../sim-engine/hardware/lockstep/rtl-core';
import type { Job } from '../../sim-engine/math/job';
import type { Executed, Run } from '../../sim-engine/simulate/trace/run';
import { buildModel } from '../../wasm/verilate';
import { anyJob, jobOf, SEED } from '../support/jobs';
import { LOCKSTEPPED, MACHINES } from '../support/setups';
import { core, processorOf, record, tampered } from '../support/simulator';
import { integers, randomVector, vectorsOf } from '../support/vectors';

async function rtlOf(processor: Processor, files = modelSources(processor).files) {
  return RtlCore.load(await buildModel(files), processor);
}

async function benchOf(processor: Processor, files = modelSources(processor).files) {
  return hardwareOf(processor).load(await buildModel(files), core);
}

function compare(rtl: RtlCore, processor: Processor, job: Job = processor.job) {
  const { run, outcome } = record(processor, job);
  return { run, ...finish(lockstep(rtl, run, job, outcome)) };
}

function firstOperation(run: Run, wanted: (executed: Executed) => boolean): Executed {
  return run.between(0, run.cycles).find(wanted)!;
}

function firstWrite({ start, timing }: Executed): number {
  return start + timing.accesses.find(({ role, write }) => write && role === 'result')!.offset;
}

it.each(LOCKSTEPPED)('%s agrees with its RTL in every cycle', async (setup) => {
  const processor = processorOf(setup);
  const { curve } = processor;
  const bench = await benchOf(processor);
  // These take the branches for infinity, for P + P and for a refusal, or are not reduced.
  const { cases, exceptional } = vectorsOf(curve.id);
  const edges = [
    ...cases.filter(({ name }) => /^k=n(\+2)?$|^noncanonical|^low-order/.test(name)),
    ...exceptional.slice(0, 1),
  ];
  const random = fc.sample(fc.noBias(anyJob(curve)), { seed: SEED, numRuns: 2 });
  const jobs = [...random, ...edges.map((vector) => jobOf(curve, vector))];
  // A stream is many jobs already.
  for (const job of (processor.system?.jobs ?? 0) > 5 ? jobs.slice(0, 1) : jobs) {
    const { difference, cycles, accesses } = finish(bench.lockstep(job));
    expect(difference).toBeUndefined();
    expect(cycles).toBeGreaterThanOrEqual(core.run(processor, job).cycles);
    expect(accesses).toBeGreaterThan(0);
  }
  const vector = randomVector(curve.id);
  const alone = bench.run(jobOf(curve, vector));
  expect(alone).toEqual({
    ...core.run(processor, jobOf(curve, vector)),
    result: integers(vector.result),
  });
});

describe.each(MACHINES)('%s', (setup) => {
  it('reports microcode that holds an instruction a cycle too long', async () => {
    const processor = processorOf(setup);
    const late = tampered(processor, ({ instructions }) => instructions[0].cycles++);
    expect(compare(await rtlOf(late), processor).difference).toMatchObject({
      cycle: processor.image.instructions[0].cycles,
      signal: expect.stringMatching(/^u_sequencer\.pc_q$|_start$/),
    });
  });

  // What a host does in its own memory shows on the bus only later.
  it.runIf(!processorOf(setup).machine.host)(
    'reports microcode that writes to another slot',
    async () => {
      const processor = processorOf(setup);
      const { run } = record(processor);
      const victim = firstOperation(run, ({ issue }) => issue.destination !== undefined);
      const { address, instruction } = run.stepAt(victim.start);
      const astray = tampered(processor, ({ instructions }) => {
        instructions[address].issues[instruction.issues.indexOf(victim.issue)].destination!.slot ^=
          1;
      });
      expect(compare(await rtlOf(astray), processor).difference).toMatchObject({
        cycle: firstWrite(victim),
        signal: expect.stringMatching(/_addr$/),
      });
    },
  );
});

it('reports an adder that computes OR, at the first sum where that matters', async () => {
  const processor = processorOf('pontow-4 curve=toy-2m');
  const { files } = modelSources(processor);
  const adder = files['ls_binary_adder.v'].replace('_o ^ mem_rdata_i', '_o | mem_rdata_i');
  const rtl = await rtlOf(processor, { ...files, 'ls_binary_adder.v': adder });
  const { run, difference } = compare(rtl, processor);

  const operands = (row: number) => [0, 1].map((i) => run.value(run.source(row, i)));
  const victim = firstOperation(
    run,
    ({ timing, row }) => timing.opcode === 'add' && operands(row).reduce((a, b) => a & b) !== 0n,
  );
  const [a, b] = operands(victim.row);
  expect(difference).toMatchObject({ cycle: firstWrite(victim), signal: 'ram_b_wdata' });
  expect([BigInt(difference!.simulator), BigInt(difference!.rtl)]).toEqual([a ^ b, a | b]);
});

/** The first difference, after one piece of text in one file is replaced. */
async function planted(setup: string, file: string, from: string, to: string) {
  const processor = processorOf(setup);
  const { files } = modelSources(processor);
  expect(files[file]).toContain(from);
  const bench = await benchOf(processor, { ...files, [file]: files[file].replace(from, to) });
  return finish(bench.lockstep(processor.job)).difference;
}

it('reports a peripheral that clears its busy bit too early', async () => {
  const setup = 'pontow-2 curve=toy-2m digit=1 wait=polling transfer=2';
  expect(
    await planted(
      setup,
      'ls_apb_multipliers.v',
      'loading_q || stepping_q || storing_q',
      'loading_q',
    ),
  ).toMatchObject({ signal: 'prdata', simulator: '1', rtl: '0' });
});

it('reports a clock crossing with one flip-flop too few', async () => {
  const difference = await planted(
    'sasdrich-multi cores=1 jobs=1',
    'ls_crossing.v',
    'request_sync_q[1] !=',
    'request_sync_q[0] !=',
  );
  expect(difference).toMatchObject({ signal: 'cores_busy', simulator: '0', rtl: '1' });
});
