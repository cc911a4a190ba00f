import { describe, expect, it } from 'vitest';
import { jobOf } from '../../../tests/support/jobs';
import { EXTENSIONS, riscProcessor } from '../../../tests/support/risc';
import { core, processorOf } from '../../../tests/support/simulator';
import { SLOW } from '../../../tests/support/slow';
import { integers, randomVector, vectorsOf } from '../../../tests/support/vectors';
import { CURVES } from '../../math/curves';
import { assembleRisc } from '../../compile/risc/assembler';

const DEAR = ['K-163', 'K-233', 'B-283', 'K-283', 'B-409', 'K-409'];
const BINARY = CURVES.flatMap(({ kind, id }) =>
  kind === 'binary' && (SLOW || !DEAR.includes(id)) ? id : [],
);

describe.each(BINARY)('%s', (id) => {
  // The suite of vectors has the plain processor.
  it.each(EXTENSIONS.slice(1))('%s: every vector is right, and all take one time', (extension) => {
    const processor = riscProcessor(id, extension);
    const { cases, exceptional } = vectorsOf(id);
    const times = [...cases, ...exceptional].map((vector) => {
      const { result, cycles } = core.run(processor, jobOf(processor.curve, vector));
      expect(result, vector.name).toEqual(integers(vector.result));
      return cycles;
    });
    expect(new Set(times).size).toBe(1);
  });

  it.each(EXTENSIONS)('%s: instructions and field operations agree to the cycle', (extension) => {
    const processor = riscProcessor(id, extension);
    const { outcome, trace, execution } = core.trace(processor, processor.job);
    expect(execution!.operationStarts).toEqual(trace.step.map((step) => trace.stepStart[step]));
    expect(outcome).toEqual(core.run({ ...processor, firmware: undefined }, processor.job));
  });
});

it('on B-233 each extension is faster than the one before, as in Table 2', () => {
  const cycles = EXTENSIONS.map((extension) => {
    const processor = riscProcessor('B-233', extension);
    return core.run(processor, processor.job).cycles;
  });
  cycles.slice(1).forEach((each, before) => expect(each).toBeLessThan(cycles[before]));
});

describe('Karatsuba’s method without mulgf2', () => {
  // The widest has more code than a call reaches.
  const curves = SLOW ? BINARY : ['toy-2m', 'B-163', 'B-233', 'B-409'];

  it.each(curves.flatMap((id) => [0, 1].map((ise) => [id, ise] as const)))(
    'is right on %s with ise=%i, at both levels',
    (id, ise) => {
      const processor = processorOf(
        `puttmann-ncore curve=${id} ise=${ise} multiplication=karatsuba`,
      );
      const vector = randomVector(id);
      const { outcome } = core.trace(processor, jobOf(processor.curve, vector));
      expect(outcome.result).toEqual(integers(vector.result));
    },
  );
});

it('a comb is refused where it would leave mulgf2 idle', () => {
  expect(() => processorOf('puttmann-ncore ise=2 multiplication=comb')).toThrow(
    'no use for MULGF2',
  );
});

describe('a changed program', () => {
  const processor = riscProcessor('B-163', 'none');
  const vector = randomVector('B-163');
  const job = jobOf(processor.curve, vector);
  const changed = (from: RegExp, to: string) => {
    const binary = assembleRisc(processor.firmware!.source.replace(from, to), 'none');
    return { ...processor, firmware: { ...processor.firmware!, ...binary } };
  };

  it('gives a wrong point if one XOR is an OR', () => {
    const { result } = core.run(changed(/(\nsum:[^]*?)xor/, '$1or'), job);
    expect(result).not.toEqual(integers(vector.result));
  });

  it('disagrees with the timing tables if a routine is one instruction longer', () => {
    const longer = changed(/\nsquare:/, '$& mov r0, r0');
    expect(core.run(longer, job).result).toEqual(integers(vector.result));
    expect(() => core.trace(longer, job)).toThrow('and the timing tables in cycle');
  });
});
