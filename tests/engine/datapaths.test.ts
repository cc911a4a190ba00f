// What each paper says of its datapath, beyond its times.
import { expect, it } from 'vitest';
import { portName } from '../../sim-engine/model/machine';
import { Contents } from '../../sim-engine/simulate/trace/contents';
import { accessPorts, accessSlot } from '../../sim-engine/simulate/trace/traffic';
import { processorOf, record } from '../support/simulator';

// Saqib et al., Tables II and III, with their T1 and T2 as c and x.
it.each([
  [1, ['X1 Z2 Z1 X2 | P Q', 'X2 Z2 Z2 c | Z2 X2', 'P Q Q x | X1 Z1']],
  [0, ['X2 Z1 Z2 X1 | P Q', 'X1 Z1 Z1 c | Z1 X1', 'P Q Q x | X2 Z2']],
])('saqib uses its ports as the paper’s table for a bit of %i says', (bit, table) => {
  const processor = processorOf('saqib');
  const { machine } = processor;
  const { run, outline } = record(processor);
  const contents = new Contents(run);
  const { from, to } = outline.iterations.find(({ digit }) => digit?.value === bit)!;
  const rows = Array.from({ length: to - from }, (_, i) => {
    const onPort: Record<string, string> = {};
    for (const executed of run.between(from + i, from + i + 1)) {
      for (const access of executed.timing.accesses) {
        const { name } = contents.cell(
          0,
          accessSlot(run, executed, access),
          from + i + Number(access.write),
        );
        for (const port of accessPorts(machine, executed, access))
          onPort[portName(machine, port)] = name;
      }
    }
    const columns = (way: string, ...memories: string[]) =>
      memories
        .flatMap((memory) => ['PT1', 'PT2'].map((port) => onPort[`${memory} ${port} ${way}`]))
        .join(' ');
    expect(columns('write', 'M2')).toBe(columns('write', 'M1'));
    return `${columns('read', 'M1', 'M2')} | ${columns('write', 'M1')}`;
  });
  expect(rows).toEqual(table);
});

it('puttmann-accelerator keeps every working value in 7 registers', () => {
  const { image } = processorOf('puttmann-accelerator');
  const outputs = image.variables.filter(({ exchange }) => exchange?.kind === 'output');
  const written = image.instructions.flatMap(({ issues }) =>
    issues.flatMap(({ destination }) => destination?.slot ?? []),
  );
  expect(new Set(written).size - outputs.length).toBe(7);
});

it('sasdrich-single overlaps its products, and inverts with 266 of them', () => {
  const { run, outline } = record(processorOf('sasdrich-single'));
  const products = (from: number, to: number) =>
    run.between(from, to).filter(({ timing }) => timing.opcode === 'mul');
  const step = outline.blocks.find(({ schedule }) => schedule.role === 'step')!;
  expect(
    Math.max(...products(step.from, step.to).map(({ start }) => products(start, start + 1).length)),
  ).toBeGreaterThanOrEqual(3);
  const affine = outline.phases.at(-1)!;
  expect(products(affine.from, affine.to)).toHaveLength(266);
});

it('pontow-4 with two multipliers is faster, and shares some reads', () => {
  const [one, two] = [1, 2].map((count) =>
    record(processorOf(`pontow-4 curve=pontow-hec81 multipliers=${count}`)),
  );
  expect(two.outcome.cycles).toBeLessThan(one.outcome.cycles);
  const { operations } = two.run.processor.image.schedules.find(({ name }) => name === 'add')!;
  const sharing = operations.filter((each, i) => each.start - operations[i - 1]?.start === 2);
  expect(sharing.length).toBeGreaterThan(0);
  for (const each of sharing)
    expect(each.operands[0]).toBe(operations[operations.indexOf(each) - 1].operands[1]);
});
