// Every design, as published, on every interface that it offers.
import { describe, expect, it } from 'vitest';
import { hardwareOf } from '../../sim-engine/hardware/hardware-of';
import { findCurve } from '../../sim-engine/math/curves';
import { make } from '../support/command-line.js';
import { withFiles } from '../support/files';
import { runAxiTests, runC, runScript } from '../support/hosts';
import { expectCurveFromC, expectCurveFromPython } from '../support/other-curves';
import { curvesFor, DEFAULTS, hasHardware } from '../support/setups';
import { bundleOf, processorOf } from '../support/simulator';
import { commaSeparated, integers, randomVector, vectorsOf } from '../support/vectors';

const PAIRS = DEFAULTS.filter(hasHardware).flatMap((id) =>
  hardwareOf(processorOf(id)).buses.map((bus) => [id, bus]),
);

it.each(PAIRS)('%s passes make lint and make sim on %s', async (id, bus) => {
  const { status, output } = await withFiles(bundleOf(id, { bus }), (folder) =>
    make(folder, 'lint', 'sim'),
  );
  expect(output).toMatch(/^PASS/m);
  expect(status).toBe(0);
});

describe.each([
  ['sasdrich-single', 'uart'],
  ['sasdrich-multi cores=2', 'axi-lite'],
  ['pontow-4 curve=pontow-hec81 digit=81', 'uart'],
  ['pontow-3 curve=pontow-hec81 digit=81 multipliers=2', 'axi-lite'],
  ['saqib', 'apb'],
])('the software of %s on %s', (setup, bus) => {
  const files = bundleOf(setup, { bus });

  it('agrees on a secret in C', async () => {
    expect(await runC(files)).toEqual({ status: 0, output: expect.stringContaining('PASS') });
  });

  it('multiplies in Python', async () => {
    const { scalar, point, result } = randomVector(processorOf(setup).curve.id);
    const { output } = await runScript(
      files,
      `multiply --scalar ${scalar} --point ${commaSeparated(point)}`,
    );
    const printed = /RESULT (\S+)/.exec(output)?.[1].split(',') ?? [];
    expect(integers(printed), output).toEqual(integers(Object.values(result)));
  });
});

it.each([
  ['pontow-4 curve=B-163 digit=163', '3 tests, 0 failed'],
  ['sasdrich-multi cores=2', ' tests, 0 failed'],
])('%s keeps to its map under cocotbext-axi', async (setup, verdict) => {
  const { id } = processorOf(setup).curve;
  const { status, output } = await runAxiTests(setup, [randomVector(id), vectorsOf(id).cases[1]]);
  expect(output).toContain(verdict);
  expect(status).toBe(0);
});

describe('one bitstream for 256 bits', () => {
  const files = bundleOf('laue-huss curve=P-256 word=32', { bus: 'axi-lite' });
  const others = curvesFor('laue-huss').flatMap(({ id, kind, field }) =>
    id === 'P-256' || kind !== findCurve('P-256').kind || field.bits > 256 ? [] : id,
  );

  it.each(others)('takes %s from Python', (id) => expectCurveFromPython(files, id));
  it.each(['secp256k1', 'secp160r1'])('takes %s from C', (id) => expectCurveFromC(files, id));
});
