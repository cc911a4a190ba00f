// A program that is no scalar multiplication: it names its own inputs, outputs and phases.
import { describe, expect, it } from 'vitest';
import {
  inputVariables,
  montgomeryConstants,
  type MachineFacts,
} from '../../sim-engine/algorithms/exchange';
import { compile } from '../../sim-engine/compile/compile';
import { MOST_PHASES } from '../../sim-engine/compile/image';
import type { Processor } from '../../sim-engine/designs/config/processor';
import { factsOf } from '../../sim-engine/designs/programs';
import { lockstep } from '../../sim-engine/hardware/lockstep/lockstep';
import { finish, RtlCore } from '../../sim-engine/hardware/lockstep/rtl-core';
import { hostSlotsOf } from '../../sim-engine/hardware/verilog/host-slots';
import { modelFiles } from '../../sim-engine/hardware/verilog/probe';
import { rtlFiles } from '../../sim-engine/hardware/verilog/rtl-files';
import {
  block,
  type Input,
  type Inputs,
  type Phase,
  type Program,
} from '../../sim-engine/model/program';
import { buildModel } from '../../wasm/verilate';
import { core, processorOf, record } from '../support/simulator';

const TOY = 'laue-huss curve=toy-p';

function phase(name: string, text: string, ...written: string[]): Phase {
  const outputs = Object.fromEntries(written.map((each) => [`${each}n`, each]));
  return { name, title: `The ${name}`, body: [block({ name, title: name, text, outputs })] };
}

function programOf(
  target: MachineFacts,
  inputs: Input[],
  outputs: string[],
  phases: Phase[],
): Program {
  const variables = [
    ...inputs.flatMap((input) => inputVariables(target, input)),
    ...outputs.map((name) => ({ name, exchange: { kind: 'output', output: name } })),
    ...montgomeryConstants(target),
    { name: 't' },
  ];
  return { inputs, outputs, variables, phases, routines: {} };
}

/** u ± v·w. */
const butterfly =
  (secret?: string) =>
  (target: MachineFacts): Program =>
    programOf(
      target,
      ['u', 'v', 'w'].map((name) => ({ name, secret: name === secret })),
      ['sum', 'difference'],
      [
        phase('twiddle', 'vm = v * R2; tn = vm * w', 't'),
        phase('butterfly', 'sumn = u + t; differencen = u - t', 'sum', 'difference'),
      ],
    );

/** Doubles t in each of `count` phases. */
const doublings = (count: number) => (target: MachineFacts) =>
  programOf(
    target,
    [{ name: 'u', secret: false }],
    ['out'],
    Array.from({ length: count }, (_, i) => {
      const [from, to] = [i === 0 ? 'u' : 't', i === count - 1 ? 'out' : 't'];
      return phase(`doubling-${i}`, `${to}n = ${from} + ${from}`, to);
    }),
  );

function running(setup: string, make: (target: MachineFacts) => Program): Processor {
  const paper = processorOf(setup);
  const program = make(factsOf(paper.machine, paper.curve));
  return { ...paper, image: compile(paper.machine, program, { patience: 20 }).image };
}

/** On the core as it is exported, with the masks that follow from the interface. */
async function expectLockstep(processor: Processor, inputs: Inputs): Promise<void> {
  const { machine, image } = processor;
  const files = { ...modelFiles(machine), ...rtlFiles(machine, hostSlotsOf(image)) };
  const rtl = await RtlCore.load(await buildModel(files), processor);
  const { run, outcome } = record(processor, inputs);
  expect(finish(lockstep(rtl, run, inputs, outcome))).toEqual({
    cycles: outcome.cycles,
    accesses: expect.any(Number),
  });
  expect(finish(rtl.run(inputs))).toEqual(outcome);
}

describe('inputs and outputs', () => {
  it.each(['laue-huss curve=P-256', TOY])('go by name on %s', (setup) => {
    const processor = running(setup, butterfly('w'));
    const p = processor.curve.field.modulus;
    const [u, v, w] = [p / 3n, p - 2n, p / 7n];
    expect(core.run(processor, { w, v, u }).result).toEqual({
      sum: (u + v * w) % p,
      difference: (u + (p - v) * w) % p,
    });
  });

  it('may be a group, or an integer wider than a slot', () => {
    const processor = running('laue-huss curve=P-224 word=32', (target) => {
      const count: Input = { name: 'count', secret: true, bits: 2 * target.slotBits };
      const pair: Input = { name: 'pair', secret: false, elements: ['left', 'right'] };
      const add = phase('sum', 'lown = count0 + left; highn = count1 + right', 'low', 'high');
      return programOf(target, [count, pair], ['low', 'high'], [add]);
    });
    const { wordBits, words } = processor.machine;
    const count = (5n << BigInt(wordBits * words)) + 7n;
    const { result } = core.run(processor, { count, pair: { left: 10n, right: 20n } });
    expect(result).toEqual({ low: 17n, high: 25n });
    expect(() => core.run(processor, { count, pair: { left: 1n } })).toThrow(
      'No number is given for pair.right.',
    );
  });

  it('say what a core wipes and what a host may read', () => {
    const { image } = running(TOY, butterfly('w'));
    const slots = (...names: string[]) =>
      names.map((name) => image.variables.find((each) => each.name === name)!.slot);
    expect(hostSlotsOf(image)).toEqual({
      scalar: slots('w'),
      inputs: slots('w', 'u', 'v'),
      result: slots('sum', 'difference'),
    });
  });

  it.each(['w', undefined])('pass lockstep, where the secret is %s', (secret) =>
    expectLockstep(running(TOY, butterfly(secret)), { u: 17n, v: 101n, w: 58n }),
  );
});

describe('phases', () => {
  it('are counted and titled as the program lists them', () => {
    const processor = running(TOY, doublings(MOST_PHASES));
    const { outcome, outline } = record(processor, { u: 3n });
    const names = Array.from({ length: MOST_PHASES }, (_, i) => `doubling-${i}`);
    expect(outcome.result).toEqual({
      out: (3n << BigInt(MOST_PHASES)) % processor.curve.field.modulus,
    });
    expect(outline.phases.map(({ phaseTitle }) => phaseTitle)).toEqual(
      names.map((name) => `The ${name}`),
    );
    expect(Object.entries(outcome.phases)).toEqual(
      outline.phases.map(({ from, to }, i) => [names[i], to - from]),
    );
  });

  it('are refused if there are too many, or two of one name', () => {
    expect(() => running(TOY, doublings(16))).toThrow('A program may have 15 phases; this has 16.');
    const twice = (target: MachineFacts): Program => {
      const program = butterfly()(target);
      return { ...program, phases: [...program.phases, program.phases[0]] };
    };
    expect(() => running(TOY, twice)).toThrow('The program has two phases called twiddle.');
  });
});
