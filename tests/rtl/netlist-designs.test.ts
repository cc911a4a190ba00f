// The netlist engine beside Verilator's model of each design: every word of every frame, through a whole job.
import { expect, it, vi } from 'vitest';
import { DESIGNS } from '../../sim-engine/designs/registry';
import { buildNetlistModel, hardwareOf, modelSources } from '../../sim-engine/hardware/hardware-of';
import { finish } from '../../sim-engine/hardware/lockstep/rtl-core';
import { netlistModel } from '../../sim-engine/hardware/netlist/model';
import * as models from '../../wasm/model';
import { buildModel } from '../../wasm/verilate';
import { hasHardware } from '../support/setups';
import { core, processorOf } from '../support/simulator';
import { sampled } from '../support/slow';

const { loadModel } = models;

/** The first model answers the host. The second is given the same, and must show the same. */
async function twins(bytes: BufferSource[], files: Record<string, string>) {
  const [driveWords, frameWords] = ['drive_i', 'frame_o'].map(
    (name) => (Number(new RegExp(`(\\d+):0\\] ${name}`).exec(files['probe.v'])![1]) + 1) / 32,
  );
  const [lead, twin] = await Promise.all(bytes.map(loadModel));
  const words = (model, address: number, count: number) =>
    Buffer.from(model.memory.buffer, address, 4 * count);
  const seen = { cycles: 0 };
  const both = (call: (model) => number, where: 'frame' | 'recorded') => {
    words(lead, lead.drive(), driveWords).copy(words(twin, twin.drive(), driveWords));
    const cycles = [lead, twin].map(call);
    const [theirs, ours] = [lead, twin].map((model, i) =>
      words(model, model[where](), cycles[i] * frameWords),
    );
    if (!theirs.equals(ours)) throw new Error(`The models differ from cycle ${seen.cycles} on.`);
    seen.cycles += cycles[0];
    return cycles[0];
  };
  vi.spyOn(models, 'loadModel').mockResolvedValue({
    ...lead,
    tick: () => void both((model) => (model.tick(), 1), 'frame'),
    record: (limit) => both((model) => model.record(limit), 'recorded'),
  });
  return seen;
}

const SETUPS = [
  ...DESIGNS.map(({ id }) => id),
  'puttmann-ncore curve=toy-2m ise=1',
  'puttmann-ncore curve=toy-2m ise=2',
].filter(hasHardware);

it.each(sampled(SETUPS, 2))('%s', async (setup) => {
  const processor = processorOf(setup);
  const { files } = modelSources(processor);
  const bytes = [await buildModel(files), await buildNetlistModel(processor)];
  const seen = await twins(bytes, files);
  const rtl = await hardwareOf(processor).load(bytes[0], core);
  expect(rtl.run(processor.job).result).toEqual(core.run(processor, processor.job).result);
  expect(seen.cycles).toBeGreaterThan(300);
});

it('shows a broken unit to lockstep, and to Verilator’s model', async () => {
  const processor = processorOf('pontow-4');
  const { files } = modelSources(processor);
  const name = 'ls_binary_adder.v';
  const broken = await netlistModel({ ...files, [name]: files[name].replace(/ \^ /, ' | ') });
  const alone = await hardwareOf(processor).load(broken, core);
  expect(finish(alone.lockstep(processor.job)).difference?.signal).toBe('ram_b_wdata');
  await twins([await buildModel(files), broken], files);
  const paired = await hardwareOf(processor).load(broken, core);
  expect(() => paired.run(processor.job)).toThrow('The models differ');
});
