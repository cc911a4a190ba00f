// Every registered kind of unit, held to its own timing tables. A new kind needs no line here.
import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../sim-engine/base/random';
import { NO_CONTROL } from '../../sim-engine/compile/assemble';
import { buildProcessor, type Processor } from '../../sim-engine/designs/config/processor';
import { buildBundle, modelSources } from '../../sim-engine/hardware/hardware-of';
import { estimateOf } from '../../sim-engine/hardware/estimate/estimate';
import { lockstep } from '../../sim-engine/hardware/lockstep/lockstep';
import { finish, RtlCore } from '../../sim-engine/hardware/lockstep/rtl-core';
import { operationsIn } from '../../sim-engine/math/arithmetic';
import { invertMod } from '../../sim-engine/math/fields';
import { referenceMultiply } from '../../sim-engine/math/models';
import { arithmeticOf, type Timing } from '../../sim-engine/model/machine';
import { multiplicationFrom, openUnit } from '../../sim-engine/simulate/trace/open-unit';
import { randomBits } from '../../sim-engine/studies/leakage/device';
import { UNIT_KINDS } from '../../sim-engine/units/catalogue';
import { buildModel } from '../../wasm/verilate';
import { make } from '../support/command-line.js';
import { withFiles } from '../support/files';
import { SEED } from '../support/jobs';
import { core, processorOf, record } from '../support/simulator';
import { ifSlow, sampled, SLOW } from '../support/slow';
import { faultsOf, HOMES, standsAlone, unitOfKind, withKind } from '../support/units';

/** The processor with a program that runs each of a unit's tables once, on the inputs a and b. */
function exercising(processor: Processor, unit: number): Processor {
  const { machine, image } = processor;
  const { timings } = machine.units[unit];
  const [a, b, result] = [3, 2, 1].map((below) => machine.slots - below);
  const used = [...timings.keys()].filter((i) => standsAlone(machine.units[unit], timings[i]));
  const operations = used.map((timing) => ({ ...image.schedules[0].operations[0], unit, timing }));
  const instructions = used.map((timing, operation) => ({
    ...NO_CONTROL,
    phase: 'all',
    block: 0,
    cycles: timings[timing].latency + machine.sequencer.fetch,
    issues: [
      {
        unit,
        timing,
        operation,
        sources: timings[timing].reads.map((_, i) => ({
          slot: [a, b][i],
          index: 'direct',
          route: 0,
        })),
        destination: timings[timing].write && { slot: result, index: 'direct' },
      },
    ],
  }));
  const inputs = Object.entries({ a, b });
  return {
    ...processor,
    image: {
      inputs: inputs.map(([name]) => ({ name, secret: false })),
      outputs: [],
      variables: inputs.map(([name, slot]) => ({
        name,
        slot,
        exchange: { kind: 'input', input: name },
      })),
      phases: [{ name: 'all', title: 'Every table' }],
      instructions: [
        ...instructions,
        { ...NO_CONTROL, phase: 'all', issues: [], cycles: 1, jump: 'halt' },
      ],
      schedules: [{ ...image.schedules[0], operations }],
      blocks: [{ title: 'Every table', schedule: 0, entry: 0 }],
    },
  } as Processor;
}

/** By BigInt, which shares nothing with the core or the RTL. */
function meaningOf({ machine }: Processor, timing: Timing, a: bigint, b: bigint): bigint {
  const { field, montgomeryBits } = arithmeticOf(machine, timing);
  const { add, sub, mul } = operationsIn(field);
  const over = (value: bigint, bits: number) =>
    bits ? mul(value, invertMod(1n << BigInt(bits), field.modulus)) : value;
  return {
    mul: () => over(mul(a, b), montgomeryBits),
    sqr: () => Array.from({ length: timing.squarings ?? 1 }).reduce<bigint>((x) => mul(x, x), a),
    add: () => add(a, b),
    sub: () => sub(a, b),
    half: () => over(a, 1),
    copy: () => a,
    load: () => a,
    test: () => BigInt(a === 0n),
  }[timing.opcode]();
}

function operandPairs({ curve: { field } }: Processor): bigint[][] {
  const size = field.kind === 'prime' ? field.modulus : 1n << BigInt(field.bits);
  const random = seededRandom(SEED);
  const values = [
    0n,
    1n,
    size - 1n,
    size / 2n,
    // Long runs of ones and of zeros carry far.
    ...[2, 3].map((part) => (1n << BigInt(Math.floor((2 * field.bits) / (part + 1)))) - 1n),
    size - (1n << BigInt(field.bits >> 1)),
    ...[1, 2, 3].map(() => randomBits(field.bits, random) % size),
  ];
  return values.flatMap((a) => values.map((b) => [a, b]));
}

async function differences(processor: Processor, files: Record<string, string>) {
  const rtl = await RtlCore.load(await buildModel(files), processor);
  return operandPairs(processor).flatMap(([a, b]) => {
    const { run, outcome } = record(processor, { a, b });
    for (let row = 0; row < run.rows; row++)
      expect(run.value(row), `${a}, ${b}`).toBe(
        meaningOf(processor, run.executed(row).timing, a, b),
      );
    expect(run.rows).toBeGreaterThan(0);
    return finish(lockstep(rtl, run, { a, b }, outcome)).difference ?? [];
  });
}

describe.each(UNIT_KINDS)('$module', (kind) => {
  const homes = HOMES.flatMap((setup) => {
    const configuration = withKind(setup, kind);
    return configuration ? { setup, configuration } : [];
  });

  it('can stand in some machine', () => expect(homes).not.toEqual([]));

  describe.each(sampled(homes, 3))('in $setup', ({ setup, configuration }) => {
    const processor = buildProcessor(configuration);
    const { machine, curve, job } = processor;
    const unit = unitOfKind(kind, machine);

    it('has sound tables, an estimate, and steps that end in the product', () => {
      for (const timing of machine.units[unit].timings)
        expect(faultsOf(machine, timing)).toEqual([]);
      expect(estimateOf(processor)).toMatchObject({ resources: { luts: expect.any(Number) } });
      expect(core.run(processor, job).result).toEqual(
        referenceMultiply(curve, job.scalar, job.point),
      );
      const [a, b] = operandPairs(processor).at(-2)!;
      const { run } = record(exercising(processor, unit), { a, b });
      const row = multiplicationFrom(run, 0, 1);
      if (row === undefined) return;
      const { result, cycles } = openUnit(run, row)!;
      expect(result).toBe(run.value(row));
      const all = [run.executed(row).start, ...cycles, run.executed(row).end - 1];
      expect(all).toEqual(all.toSorted((x, y) => x - y));
    });

    // Each machine that no paper has needs a Verilator model of its own.
    it.runIf(SLOW || setup === homes[0].setup)(
      'does what each table says, in its Verilog',
      async () => {
        const { files } = modelSources(processor);
        expect(await differences(exercising(processor, unit), files)).toEqual([]);
        // The same check fails for a table that is a cycle out.
        const late = structuredClone(machine);
        for (const { accesses } of late.units[unit].timings)
          for (const access of accesses.slice(-1)) access.offset++;
        for (const { transfers = [] } of late.units[unit].timings)
          for (const transfer of transfers.slice(-1)) transfer.address ^= 4;
        expect(
          await differences(exercising({ ...processor, machine: late }, unit), files),
        ).not.toEqual([]);
      },
    );

    it.runIf(configuration.own)('exports a bundle that passes make lint', async () => {
      const { status, output } = await withFiles(buildBundle(core, processor), (folder) =>
        make(folder, 'lint'),
      );
      expect(status, output).toBe(0);
    });
  });
});

// A toy curve has one limb and one chunk, so none of a row's carries shows there.
describe.each([
  'P-256',
  ...ifSlow(
    'curve25519',
    'curve25519 digit=17',
    'curve25519 digit=2',
    'brainpoolP256r1',
    'brainpoolP256r1 digit=17',
    'P-192 digit=4',
    'P-224',
    'P-384',
    'P-521',
    'P-521 reduction=general',
  ),
])('the wide units on %s', (setup) => {
  const processor = processorOf(`pipelined-prime curve=${setup}`);

  it.each([0, 1])('do what the tables of unit %i say, in their Verilog', async (unit) => {
    const { files } = modelSources(processor);
    expect(await differences(exercising(processor, unit), files)).toEqual([]);
  });
});
