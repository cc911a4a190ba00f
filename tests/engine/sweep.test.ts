import { expect, it } from 'vitest';
import { buildProcessor } from '../../sim-engine/designs/config/processor';
import { Evaluator, type Measurement } from '../../sim-engine/studies/sweep/evaluate';
import { parseQuery } from '../../sim-engine/studies/sweep/query';
import { expand } from '../../sim-engine/studies/sweep/space';
import { tabulate } from '../../sim-engine/studies/sweep/table';
import { warningsOf } from '../../sim-engine/studies/sweep/warnings';
import { runStream } from '../../sim-engine/simulate/system/stream';
import { core } from '../support/simulator';

const evaluator = new Evaluator(core);

function sweep(text: string) {
  const query = parseQuery(text);
  const points = expand(query.space).map((candidate) => ({
    candidate,
    evaluation: evaluator.evaluate(candidate, query.clock),
  }));
  return tabulate(points, query);
}

it('gives no figures for a run with a wrong result', () => {
  const broken = new Evaluator({
    run: (processor, job) => ({ ...core.run(processor, job), result: 'refused' }),
    runAlone: (processor, job) => core.runAlone(processor, job),
    complete: (processor, alone) => core.complete(processor, alone),
  });
  expect(broken.evaluate({ design: 'saqib', curve: 'toy-2m', parameters: {} }, 'paper')).toEqual({
    status: 'wrong',
    problem: expect.stringContaining('result is wrong'),
  });
});

it('turns the same cycles into time by each of the three clocks', () => {
  const [paper, estimated, own] = ['paper', 'estimate', '40'].map(
    (clock) => sweep(`design=pontow-4&curve=toy-2m&clock=${clock}`).rows[0],
  );
  const { MHz } = paper.measurement!.estimate as Exclude<Measurement['estimate'], string>;
  expect(paper).toMatchObject({ time: paper.cycles / 25, clockSource: 'published' });
  expect(estimated).toMatchObject({ time: paper.cycles / MHz, clockSource: 'estimated' });
  expect(own).toMatchObject({ time: paper.cycles / 40, clockSource: 'user' });
});

it('weights area as asked', () => {
  const [{ area, resources }] = sweep('design=laue-huss&curve=toy-p&weights=0,0,7,0').rows;
  expect([area, resources!.dsps]).toEqual([14, 2]);
});

it('runs a bus, whose own clock is fixed, at the clock that is shown', () => {
  const [row] = sweep('design=puttmann-accelerator&curve=toy-2m&vary.coupling=bus&clock=90').rows;
  const processor = buildProcessor({
    ...row.candidate,
    parameters: { coupling: 'bus', clock: 90 },
  });
  expect(row.throughput).toBeCloseTo(runStream(core, processor).throughput);
});

it('gives energy only for hardware whose power is published', () => {
  const { rows } = sweep(
    'design=puttmann-accelerator&curve=B-233,toy-2m&vary.coupling=none,bus&published=0',
  );
  expect(rows[0].energy).toBeCloseTo((72.8 * rows[0].time!) / 1000);
  expect(rows.slice(1).map(({ energy }) => energy)).toEqual([undefined, undefined, undefined]);
});

it('keeps published points off the front', () => {
  const { rows, front } = sweep('design=sasdrich-single&axes=area,cycles');
  expect(rows[1]).toMatchObject({ cycles: 79400, resources: { luts: 2783 } });
  expect(front).toEqual([rows[0]]);
});

it('warns across security levels and technologies, and only then', () => {
  const mixed = sweep('design=pontow-4,puttmann-accelerator&published=0').rows;
  expect(warningsOf(mixed, ['area', 'time'])).toEqual([
    expect.stringMatching(/^Security levels differ.*pontow-167.*B-233/),
    expect.stringMatching(/Virtex-E.*65 nm/),
  ]);
  const fair = sweep('design=pontow-4,puttmann-accelerator&curve=toy-2m&clock=estimate').rows;
  expect(warningsOf(fair, ['area', 'time'])).toEqual([]);
});
