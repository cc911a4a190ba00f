// The core runs the image and not the formulas, so a damaged image must show.
import { describe, expect, it } from 'vitest';
import { DEFAULTS } from '../../../tests/support/setups';
import { core, processorOf, record, tampered } from '../../../tests/support/simulator';
import type { Issue } from '../../compile/image';
import { CheckError } from '../../base/errors';
import { referenceMultiply } from '../../math/models';

describe.each(DEFAULTS)('%s', (setup) => {
  // Firmware would run in place of the image; risc/execute.test.ts damages that.
  const processor = { ...processorOf(setup), firmware: undefined };
  const { curve, job } = processor;
  const right = referenceMultiply(curve, job.scalar, job.point);
  const { run } = record(processor);
  const product = run
    .between(run.cycles / 2, run.cycles)
    .find(
      ({ timing, row }) => timing.opcode === 'mul' && new Set(run.storedSources(row)).size === 2,
    )!;
  const { address, instruction } = run.stepAt(product.start);
  const withProduct = (change: (issue: Issue) => void) =>
    tampered(processor, ({ instructions }) =>
      change(instructions[address].issues[instruction.issues.indexOf(product.issue)]),
    );

  it('finds a hazard when nothing waits for its operands, and is sound afterwards', () => {
    const hasty = tampered(processor, ({ instructions }) => {
      for (const each of instructions) each.cycles = 1;
    });
    expect(() => core.run(hasty, job)).toThrow(CheckError);
    expect(() => core.run(hasty, job)).toThrow(/^Hazard in cycle \d+, at instruction \d+: /);
    expect(core.run(processor, job).result).toEqual(right);
  });

  it('finds a read of a slot that nothing wrote', () => {
    // Where the read is shared, the clash of two addresses on its port shows first.
    const slot =
      processor.image.variables.find(({ name }) => name === 'kx')?.slot ??
      processor.machine.slots - 1;
    const blind = withProduct(({ sources }) =>
      Object.assign(sources[0], { slot, index: 'direct' }),
    );
    expect(() => core.run(blind, job)).toThrow(
      new RegExp(
        `slot ${slot} is read, but nothing was written${processor.machine.sequencer.issue === 'chained' ? '|read is still busy' : ''}`,
      ),
    );
  });

  it('gives a wrong point when one product takes a wrong operand', () => {
    const squaring = withProduct(({ sources }) => (sources[1] = sources[0]));
    expect(core.run(squaring, job).result).not.toEqual(right);
  });

  it('comes to the same outcome with and without a trace', () => {
    expect(core.trace(processor, job).outcome).toEqual(core.run(processor, job));
  });
});
