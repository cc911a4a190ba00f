// A person's units in each machine that can take one: against the reference, and against their RTL.
import { describe, expect, it } from 'vitest';
import { LIBRARY } from '../../sim-engine/algorithms';
import { buildProcessor } from '../../sim-engine/designs/config/processor';
import { curveOf } from '../../sim-engine/designs/config/own-units';
import { DESIGNS } from '../../sim-engine/designs/registry';
import { estimateOf } from '../../sim-engine/hardware/estimate/estimate';
import { withUnitsExamined } from '../../sim-engine/hardware/examine/equip';
import { examineUnit } from '../../sim-engine/hardware/examine/examine';
import { buildBundle, buildNetlistModel, hardwareOf } from '../../sim-engine/hardware/hardware-of';
import { describeDifference } from '../../sim-engine/hardware/lockstep/difference';
import { finish, RtlCore } from '../../sim-engine/hardware/lockstep/rtl-core';
import { referenceResult } from '../../sim-engine/math/tasks';
import { edgeJobs } from '../../sim-engine/math/tasks/edge-cases';
import { make, YOSYS } from '../support/command-line.js';
import { withFiles } from '../support/files';
import { hdl, piped } from '../support/modules';
import { choiceOf } from '../support/setups';
import { core, record } from '../support/simulator';
import { ifSlow, sampled, SLOW } from '../support/slow';

async function processorWith(setup: string, units: object, more = {}) {
  const choice = { ...choiceOf(setup), own: { units }, ...more };
  return buildProcessor(
    await withUnitsExamined({ examine: examineUnit }, choice, [curveOf(choice)]),
  );
}

const expectRight = (processor) =>
  expect(core.run(processor, processor.job).result).toEqual(
    referenceResult(processor.curve, processor.job),
  );

const FORKABLE = DESIGNS.filter(({ settles }) => settles).map(
  ({ id, curveKinds }) =>
    `${id} curve=${{ weierstrass: 'toy-p', binary: 'toy-2m', montgomery: 'curve25519' }[curveKinds[0]]}`,
);

describe('a unit that is only numbers', () => {
  const VARIANTS = [
    ...FORKABLE,
    'laue-huss curve=toy-p memory=central',
    'laue-huss curve=toy-p issue=simd algorithm=atomic-ladder',
    'pontow-4 curve=toy-2m multipliers=2',
    'pontow-3 curve=toy-2m multipliers=2',
    'pontow-4 curve=toy-2m schedule=best',
    ...['ss', 'sp', 'pp'].map((each) => `saqib curve=toy-2m strategy=${each}`),
  ];

  it.each(VARIANTS)('runs %s, and more slowly as it gets slower', async (setup) => {
    for (const which of ['multiplier', 'squarer', 'adder']) {
      const cycles = [];
      for (const unit of [{ latency: 0 }, { latency: 40, interval: 1 }, { latency: 40 }]) {
        const processor = await processorWith(setup, { [which]: unit });
        expectRight(processor);
        cycles.push(record(processor).outcome.cycles);
      }
      expect(cycles[0]).toBeLessThan(cycles[1]);
      expect(cycles[0]).toBeLessThan(cycles[2]);
    }
  });

  it('is given no operand that may be above the modulus', () => {
    const square = 'formula f(u) -> v\nv = u * u\nend\nkx = f(x) unreduced\n';
    const algorithm = LIBRARY.get('double-and-add') + square;
    const own = { algorithm, units: { multiplier: { latency: 3 } } };
    expect(() => buildProcessor({ design: 'laue-huss', curve: 'toy-p', own })).toThrow(
      /Reduce it first/,
    );
  });

  it('adds its latency to each product of a machine that does one thing at a time', async () => {
    const [short, long] = await Promise.all(
      [10, 50].map((latency) =>
        processorWith('pontow-4 curve=toy-2m', { multiplier: { latency } }),
      ),
    );
    const { run } = record(short);
    const products = Array.from({ length: run.rows }, (_, row) => run.executed(row)).filter(
      ({ timing }) => timing.opcode === 'mul',
    );
    expect(record(long).outcome.cycles - run.cycles).toBe(40 * products.length);
  });

  it('gains from a shorter interval where operations can overlap', async () => {
    for (const setup of [
      'laue-huss curve=toy-p',
      'puttmann-accelerator curve=toy-2m',
      'sasdrich-single',
    ]) {
      const [piped, plain] = await Promise.all(
        [{ latency: 60, interval: 1 }, { latency: 60 }].map((multiplier) =>
          processorWith(setup, { multiplier }),
        ),
      );
      expect(record(piped).outcome.cycles).toBeLessThan(0.9 * record(plain).outcome.cycles);
    }
  });

  it('has an estimate only with an area, and no export', async () => {
    const areaOf = async (area) =>
      estimateOf(await processorWith('pontow-4', { multiplier: { latency: 9, area } }));
    expect(await areaOf(undefined)).toMatch('the area of your multiplier is not known');
    const [small, large] = [await areaOf({ luts: 100 }), await areaOf({ luts: 1100, dsps: 3 })];
    expect([large.resources.luts - small.resources.luts, large.resources.dsps, large.MHz]).toEqual([
      1000,
      3,
      undefined,
    ]);
    const processor = await processorWith('pontow-4', { mul: { latency: 9 } });
    expect(() => buildBundle(core, processor)).toThrow('What is missing is its module');
  });

  it.each([
    ['pontow-1', { multiplier: { latency: 3 } }, 'cannot take a unit'],
    ['laue-huss', { mul7: { latency: 3 } }, 'one of mul1, mul2, add'],
    ['laue-huss', { multiplier: { latency: 3 }, mul1: { latency: 4 } }, 'Two of your units'],
    ['laue-huss', { adder: { latency: 3, operations: ['mul'] } }, 'is a multiplier'],
    ['laue-huss', { multiplier: { latency: 50_001 } }, '50000'],
  ])('is refused on %s as %j', (setup, units, cause) =>
    expect(processorWith(setup, units)).rejects.toThrow(cause),
  );
});

const [redc, horner, hasty] = ['redc.v', 'horner.sv', 'hasty.v'].map((name) => ({
  files: hdl(name),
}));
const prime = (value: string, stages: number) => ({ files: piped('modular', value, stages) });
const binary = (value: string, stages: number, name = 'polynomial') => ({
  files: piped(name, value, stages, true),
});
const times = binary('times(a, b)', 3);
const square = binary('times(a, a)', 0, 'squaring');
const xor = binary('a ^ b', 1, 'adding');

describe('a module', () => {
  const CASES: [string, string, object][] = [
    ['laue-huss curve=toy-p', 'Montgomery', { multiplier: redc }],
    [
      'laue-huss curve=secp160r1 algorithm=atomic-ladder randomise=on',
      'Montgomery',
      { multiplier: redc },
    ],
    ['laue-huss curve=secp160r1 word=32', 'a pipeline', { multiplier: prime('a * b % m', 14) }],
    [
      'laue-huss curve=toy-p',
      'a squarer and a subtractor',
      {
        multiplier: prime('a * b % m', 0),
        squarer: { files: piped('sq', 'a * a % m', 2) },
        adder: { files: piped('less', '(a + m - b) % m', 1) },
      },
    ],
    ['laue-huss curve=toy-p task=ecdsa-sign', 'modulo n too', { multiplier: redc }],
    [
      'pipelined-prime curve=toy-p task=ecdsa-verify',
      'modulo n too, with an adder',
      { multiplier: redc, adder: prime('(a + b) % m', 1) },
    ],
    ...ifSlow(
      [
        'laue-huss curve=toy-p memory=central',
        'with a wider radix',
        { multiplier: { ...redc, parameters: { WIDTH: '41' } } },
      ],
      ['laue-huss curve=toy-p word=8', 'beside a stock multiplier', { mul2: redc }],
      ['pipelined-prime task=ecdsa-sign', 'modulo n, at full size', { multiplier: redc }],
      [
        'laue-huss task=ecdsa-verify',
        'where n is wider than p',
        { multiplier: { ...redc, parameters: { WIDTH: '161' } } },
      ],
      [
        'pipelined-prime curve=ed25519 task=ed25519-verify',
        'Ed25519',
        { multiplier: { ...redc, parameters: { WIDTH: '256' } } },
      ],
      ['laue-huss curve=toy-p task=ecdsa-verify word=8', 'beside a stock one', { mul2: redc }],
    ),
    ['sasdrich-single', 'a pipeline', { multiplier: prime('a * b % m', 20) }],
    [
      'sasdrich-single curve=curve25519 randomise=on',
      'Montgomery, and an adder',
      { multiplier: redc, adder: prime('(a + b) % m', 1) },
    ],
    ['pontow-4 curve=toy-2m', 'valid and ready', { multiplier: horner }],
    [
      'pontow-4 curve=toy-2m multipliers=2',
      'in a pair',
      { multiplier: hasty, squarer: square, adder: xor },
    ],
    ['pontow-3 curve=toy-2m', 'all three', { multiplier: hasty, squarer: square, adder: xor }],
    ['puttmann-accelerator curve=toy-2m', 'held operands', { multiplier: horner, adder: xor }],
    [
      'puttmann-accelerator curve=toy-2m',
      'Montgomery',
      { multiplier: binary('times(times(a, b), (m >> 1) | (1 << N - 1))', 2) },
    ],
    [
      'saqib curve=toy-2m',
      'in its chains',
      { multiplier: binary('times(a, b)', 0), squarer: square },
    ],
    ['saqib curve=toy-2m strategy=sp', 'without its chains', { multiplier: hasty }],
    ...ifSlow(
      ['puttmann-accelerator curve=toy-2m', 'a pipeline', { multiplier: times }],
      [
        'pontow-4 curve=toy-2m schedule=best',
        'a pipeline',
        { multiplier: binary('times(a, b)', 9) },
      ],
      ['sasdrich-multi curve=curve25519 cores=2 jobs=3', 'Montgomery', { multiplier: redc }],
      ['saqib', 'at full size', { multiplier: horner }],
      ['laue-huss curve=P-256', 'at full size', { multiplier: redc }],
    ),
  ];

  it.each(sampled(CASES, 2))('agrees with its RTL on %s: %s', async (setup, _, units) => {
    // X25519 takes an input that is not reduced, with its top bit set.
    const point = setup.startsWith('sasdrich') ? { x: `${'f'.repeat(63)}6` } : undefined;
    const processor = await processorWith(setup, units, { point });
    expectRight(processor);
    const rtl = await hardwareOf(processor).load(await buildNetlistModel(processor), core);
    expect(finish(rtl.lockstep(processor.job)).difference).toBeUndefined();
    await withFiles(buildBundle(core, processor), async (folder) => {
      const goals = processor.curve.field.bits <= 8 ? ['lint', 'sim'] : ['lint'];
      const { status, output } = await make(folder, ...goals);
      expect(status, output.slice(-600)).toBe(0);
    });
  });

  it.each([
    ['laue-huss', redc, /takes 160 bits, where this needs 161/],
    ['laue-huss curve=toy-p', prime('a * b % 211', 1), /was wrong or late .* other moduli/],
  ])('does not sign on %s unless it was right for any modulus', (setup, multiplier, cause) =>
    expect(processorWith(`${setup} task=ecdsa-sign`, { multiplier })).rejects.toThrow(cause),
  );

  it
    .runIf(SLOW)
    .each([
      'laue-huss curve=ed25519 task=ed25519-verify',
      'laue-huss curve=P-192 task=ecdsa-verify',
      'laue-huss curve=P-192 task=ecdsa-sign',
      'pipelined-prime curve=toy-p blind=on',
    ])('agrees with its RTL on the edge cases of %s, which are not all reduced', async (setup) => {
    const processor = await processorWith(setup, {
      multiplier: { ...prime('a * b % m', 2), parameters: { N: '256' } },
    });
    const rtl = await hardwareOf(processor).load(await buildNetlistModel(processor), core);
    for (const [, job] of edgeJobs(processor.curve, processor.job)) {
      expect(core.run(processor, job).result).toEqual(referenceResult(processor.curve, job));
      expect(finish(rtl.lockstep(job)).difference).toBeUndefined();
    }
  });

  it('goes into a bundle byte for byte, whatever the prefix', async () => {
    const files = {
      'redc.v': `\`timescale 1ns / 1ps\r\n\`include "size.vh"\r\n// not ls_ram\r\n${hdl('redc.v', ['= 12', '= `SIZE'])['redc.v']}`,
      'size.vh': '`define SIZE 8\r\n',
    };
    const bench = { 'bench.v': 'module bench; initial forever #5 $display; endmodule' };
    const processor = await processorWith(
      'laue-huss curve=toy-p',
      { multiplier: { files: { ...files, ...bench } } },
      { target: { prefix: 'acme', bus: 'apb' } },
    );
    const bundle = buildBundle(core, processor);
    expect([bundle['rtl/redc.v'], bundle['rtl/size.vh'], bundle['rtl/bench.v']]).toEqual([
      ...Object.values(files),
      undefined,
    ]);
    expect(bundle['README.md']).toContain('whether that clears all of its registers');
    const { status, output } = await withFiles(bundle, (folder) =>
      make(folder, 'lint', 'sim', ...ifSlow('synth', YOSYS)),
    );
    expect(status, output.slice(-600)).toBe(0);
  });

  /** It dawdles in its 20th product, which no test of the unit alone has shown. */
  const dawdling = (processor) => {
    for (const { own } of [
      ...processor.machine.units,
      ...(processor.machine.host?.peripheral.datapath.units ?? []),
    ]) {
      if (own)
        own.module.files = hdl(
          'hasty.v',
          [
            'busy <= unused_bits > 1;',
            'busy <= unused_bits > 1 || (runs == 20 && waited < 9); waited <= waited + (runs == 20);',
          ],
          [
            'reg [N:0] multiple;',
            'reg [N:0] multiple; reg [9:0] runs = 0, waited = 0; always @(posedge clk) runs <= runs + start;',
          ],
        );
    }
    return processor;
  };

  it.each(['pontow-4 curve=toy-2m', 'pontow-3 curve=toy-2m', 'puttmann-accelerator curve=toy-2m'])(
    'is caught overrunning on %s, until its latency is raised',
    async (setup) => {
      const lockstep = async (processor) => {
        const rtl = await hardwareOf(processor).load(await buildNetlistModel(processor), core);
        return { rtl, ...finish(rtl.lockstep(processor.job)) };
      };
      const processor = dawdling(await processorWith(setup, { multiplier: hasty }));
      const { difference } = await lockstep(processor);
      expect(describeDifference(difference)).toMatch(/^Your unit mul overran/);
      const raised = dawdling(await processorWith(`${setup} latency=12`, { multiplier: hasty }));
      expect((await lockstep(raised)).difference).toBeUndefined();
      await expect(processorWith(`${setup} latency=7`, { multiplier: hasty })).rejects.toThrow(
        'from 8',
      );

      const rtl = await RtlCore.load(await buildNetlistModel(processor), processor);
      if (processor.machine.host)
        return expect(() => finish(rtl.run(processor.job))).toThrow('overran');
      rtl.begin(processor.job);
      while (rtl.pins.observe('busy')) rtl.pins.cycle();
      expect(rtl.pins.observe('refused')).toBe(1n);
      expect(finish(rtl.run(processor.job)).result).toEqual(
        referenceResult(processor.curve, processor.job),
      );
    },
  );
});
