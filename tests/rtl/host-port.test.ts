// A core's native interface when it is treated roughly: resets at any moment, and reads of any slot.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { outputSlots } from '../../sim-engine/simulate/core/host';
import { modelSources } from '../../sim-engine/hardware/hardware-of';
import { wipeCycles } from '../../sim-engine/hardware/verilog/wire-wiper';
import { finish, RtlCore } from '../../sim-engine/hardware/lockstep/rtl-core';
import { buildModel } from '../../wasm/verilate';
import { make } from '../support/command-line.js';
import { withFiles } from '../support/files';
import { planted } from '../support/hosts';
import { SEED } from '../support/jobs';
import { MACHINES } from '../support/setups';
import { bundleOf, core, processorOf } from '../support/simulator';

const CORES = [
  ...MACHINES.filter((id) => !processorOf(id).machine.host),
  'laue-huss curve=P-192 memory=central word=32 multipliers=3',
];

it.each(CORES)(
  '%s wipes itself after one cycle of reset, falls silent, and then runs as ever',
  async (setup) => {
    const processor = processorOf(setup);
    const rtl = await RtlCore.load(await buildModel(modelSources(processor).files), processor);
    const { pins } = rtl;
    const ports = Object.keys(pins.frame.signals).filter((name) => name.endsWith('_access'));
    const expected = finish(rtl.run(processor.job));
    expect(expected).toEqual(core.run(processor, processor.job));
    const moments = fc.sample(fc.nat(Math.min(2500, expected.cycles - 2)), {
      seed: SEED,
      numRuns: 60,
      unbiased: true,
    });
    for (const moment of moments) {
      rtl.begin(processor.job);
      for (let i = 0; i < moment; i++) pins.cycle();
      pins.cycle({ rst_i: 1 });
      pins.cycle();
      pins.record(wipeCycles(processor.machine));
      for (let i = 0; i < 40; i++) {
        const active = [...ports, 'busy', 'done'].filter((name) => pins.observe(name) & 1n);
        expect(active, `${i} cycles after the wipe of a reset in cycle ${moment}`).toEqual([]);
        pins.cycle();
      }
    }
    expect(finish(rtl.run(processor.job))).toEqual(expected);
  },
);

/** A testbench that tries every address in every cycle, and prints the slots that show anything. */
const prying = (files: Record<string, string>) =>
  planted(
    files,
    'tb/testbench.v',
    '      break_off;\n',
    `      write_job;
      start_run(0);
      while (busy) pry("busy");
      repeat (1 << ADDR_BITS) pry("ended");
      break_off;
      repeat (1 << ADDR_BITS) pry("broken off");
      $finish(0);\n`,
  );
const PRY = `  task pry(input [79:0] when);
    begin
      {host_en, host_addr} = {1'b1, host_addr + 1'b1};
      @(negedge clk) host_en = 0;
      if (host_rdata !== 0) $display("%0s %0d", when, host_addr / SLOT_STRIDE);
    end
  endtask
  task print_result;`;

it.each(['pontow-4 curve=toy-2m', 'laue-huss curve=toy-p', 'saqib curve=toy-2m'])(
  '%s shows its host a finished result, and nothing else',
  async (setup) => {
    const files = planted(prying(bundleOf(setup)), 'tb/testbench.v', '  task print_result;', PRY);
    const { output } = await withFiles(files, (folder) => make(folder, 'sim'));
    expect(output.match(/^(busy|ended|broken off) .*/gm)!.sort()).toEqual(
      outputSlots(processorOf(setup)).map(({ slot }) => `ended ${slot}`),
    );
  },
);
