import { describe, expect, it } from 'vitest';
import { buildBundle } from '../../sim-engine/hardware/hardware-of';
import { parseConfiguration } from '../../sim-engine/designs/config/configuration';
import { buildProcessor } from '../../sim-engine/designs/config/processor';
import { make } from '../support/command-line.js';
import { withFiles } from '../support/files';
import { jobOf } from '../support/jobs';
import { BUNDLED } from '../support/setups';
import { core, processorOf } from '../support/simulator';
import { commaSeparated, integers, randomVector, vectorsOf } from '../support/vectors';
import { sampled } from '../support/slow';

const sim = (files: Record<string, string>, ...variables: string[]) =>
  withFiles(files, (folder) => make(folder, 'sim', ...variables));

describe.each(sampled(BUNDLED, 3))('%s', (setup) => {
  const processor = processorOf(setup);
  const files = buildBundle(core, processor);

  it('passes make sim', async () => {
    const { status, output } = await sim(files);
    expect(output).toContain(
      `vector 0: right point, ${core.run({ ...processor, warm: false }, processor.job).cycles} cycles`,
    );
    expect(output).toMatch(/^PASS: \d+ vectors$/m);
    expect(status).toBe(0);
  });

  it('multiplies a given point, in the simulator’s cycles', async () => {
    const vector = randomVector(processor.curve.id);
    const given = [`SCALAR=0x${vector.scalar}`, `POINT=${commaSeparated(vector.point)}`];
    const { output } = await sim(files, ...given);
    const [, point, cycles] = /^RESULT (\S+) CYCLES (\d+)\n$/.exec(output) ?? expect.fail(output);
    expect(integers(point.split(','))).toEqual(integers(Object.values(vector.result)));
    expect(Number(cycles)).toBe(core.run(processor, jobOf(processor.curve, vector)).cycles);
  });

  it('is made again, to the byte, from its own configuration', () => {
    const saved = parseConfiguration(Buffer.from(files['ladderscope.json']));
    expect(buildBundle(core, buildProcessor(saved))).toEqual(files);
  });
});

describe('make sim', () => {
  const files = buildBundle(core, processorOf('pontow-4 curve=toy-2m'));
  const offCurve = vectorsOf('toy-2m').invalid.find(({ name }) => name === 'off-curve-y')!;

  it.each([
    ['a wrong point', /^\w+(?= \/\/ result y)/m, 'Vector 0 gives the wrong point'],
    ['a wrong cycle count', /^\w+(?= \/\/ \d+ cycles)/m, 'Vector 0 should take'],
  ])('fails on %s', async (_, field, message) => {
    const flip = (hex: string) => (parseInt(hex, 16) ^ 1).toString(16);
    const vectors = files['tb/vectors.hex'].replace(field, flip);
    const { status, output } = await sim({ ...files, 'tb/vectors.hex': vectors });
    expect(output).toContain(message);
    expect(status).not.toBe(0);
  });

  it('fails on a broken unit', async () => {
    const name = 'rtl/ls_binary_adder.v';
    const adder = files[name].replace('_o ^ mem_rdata_i', '_o | mem_rdata_i');
    const { status, output } = await sim({ ...files, [name]: adder });
    expect(output).toContain('gives the wrong point');
    expect(status).not.toBe(0);
  });

  it.each([
    ['SCALAR=0X00_02', 'POINT=(0x03, 0x57)'],
    ['SCALAR=0x00 0x02', 'POINT=[00:03,0x0:0X57]'],
  ])('reads %s %s as plain hex', async (...variables) => {
    expect((await sim(files, ...variables)).output).toMatch(/^RESULT 7b,4f CYCLES/);
  });

  it('prints infinity', async () => {
    expect((await sim(files, 'SCALAR=0')).output).toMatch(/^RESULT infinity CYCLES \d+\n$/);
  });

  it.each([
    ['SCALAR=12g', 'SCALAR is not hexadecimal'],
    ['SCALAR=100', 'SCALAR has more than 7 bits'],
    ['POINT=3', 'POINT takes 2 coordinate'],
    ['POINT=83,57', 'not reduced'],
    [`POINT=${commaSeparated(offCurve.point)}`, 'not on the curve'],
  ])('refuses %s', async (variable, cause) => {
    const { status, output } = await sim(files, variable);
    expect(output).toContain(cause);
    expect(status).not.toBe(0);
  });
});

it('make sim tells a divisor that is refused from one that is off the curve', async () => {
  const files = buildBundle(core, processorOf('pontow-4 curve=pontow-hec81 digit=81'));
  const { exceptional, invalid } = vectorsOf('pontow-hec81');
  const offCurve = invalid.filter(({ name }) => name.startsWith('off-curve'));
  for (const vector of [exceptional[0], ...offCurve]) {
    const { status, output } = await sim(
      files,
      'SCALAR=2',
      `POINT=${commaSeparated(vector.point)}`,
    );
    expect(output).toContain(
      offCurve.includes(vector) ? 'not on the curve' : 'outside the frequent case',
    );
    expect(status).not.toBe(0);
  }
});

it('make sim fails on a written program that refuses every divisor', async () => {
  const results = ['u1', 'u0', 'v1', 'v0'].map((name) => `moveReg(k${name}, ${name})`);
  const program = [...results, 'refuse'].join('\n');
  const choice = { design: 'pontow-4', curve: 'pontow-hec81', program };
  const { status, output } = await sim(buildBundle(core, buildProcessor(choice)));
  expect(output).toContain('Vector 0 gives the wrong point');
  expect(status).not.toBe(0);
});
