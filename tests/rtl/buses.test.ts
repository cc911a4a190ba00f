// Each bus, with the bundle's own software and with a bus model from outside. tests/slow has every
// design on every bus at full size.
import { describe, expect, it } from 'vitest';
import { BUSES } from '../../sim-engine/model/buses';
import { make } from '../support/command-line.js';
import { withFiles } from '../support/files';
import {
  planted,
  runAxiTests,
  runC,
  runPython,
  runScript,
  shell,
  withSoftwareOf,
} from '../support/hosts';
import { expectCurveFromC, expectCurveFromPython } from '../support/other-curves';
import { bundleOf, core, processorOf } from '../support/simulator';
import { jobOf } from '../support/jobs';
import { commaSeparated, randomVector, vectorsOf } from '../support/vectors';
import { ifSlow, SLOW } from '../support/slow';

const TOY = 'pontow-4 curve=toy-2m';
const LADDER = `${TOY} algorithm=atomic-ladder`;

describe.each([
  ...BUSES.flatMap((bus) => (bus === 'native' ? [] : [[TOY, bus]])),
  ['laue-huss curve=toy-p word=8 algorithm=atomic-ladder randomise=on', 'axi-lite'],
  ...ifSlow(
    ['puttmann-accelerator curve=toy-2m', 'uart'],
    ['pontow-2 curve=toy-2m multipliers=2', 'wishbone'],
  ),
  [
    'pontow-3 curve=toy-2m multipliers=2 wait=interrupt algorithm=atomic-ladder randomise=on',
    'apb',
  ],
])('%s on %s', (setup, bus) => {
  const files = bundleOf(setup, { bus });

  it('passes make lint and make sim', async () => {
    const { status, output } = await withFiles(files, (folder) => make(folder, 'lint', 'sim'));
    expect(output).toMatch(/^PASS: \d+ vectors$/m);
    expect(status).toBe(0);
  });

  it('passes the C example', async () => {
    expect(await runC(files)).toEqual({ status: 0, output: expect.stringContaining('PASS') });
  });

  it('multiplies from the Python script', async () => {
    const { scalar, point, result } = randomVector(processorOf(setup).curve.id);
    const typed = `--scalar "0X00 0x_${scalar.toUpperCase()}" --point "(${commaSeparated(point).replace(',', ', ')})"`;
    expect(await runScript(files, `multiply ${typed}`)).toEqual({
      status: 0,
      output: expect.stringContaining(`RESULT ${commaSeparated(result)}`),
    });
  });
});

describe('the software', () => {
  const files = bundleOf(LADDER, { bus: 'uart' });
  const broken = planted(files, 'rtl/ladderscope_apb.v', 'value[32*j+:32]', '~value[32*j+:32]');

  it('exchanges random secrets in Python', async () => {
    expect(await runScript(files, 'exchange')).toEqual({
      status: 0,
      output: expect.stringContaining('PASS'),
    });
  });

  it('fails on hardware that answers wrongly, or is another', async () => {
    expect(await runC(broken)).toEqual({ status: 1, output: expect.stringContaining('FAIL') });
    const other = withSoftwareOf(
      files,
      bundleOf('pontow-4 algorithm=atomic-ladder', { bus: 'uart' }),
    );
    for (const ran of [await runC(other), await runScript(other, 'exchange')]) {
      expect(ran).toEqual({ status: 1, output: expect.stringContaining('not the hardware') });
    }
  });

  it('offers no exchange where the time tells the scalar', () => {
    const mentions = (bundle) =>
      Object.keys(bundle).filter((name) => /diffie|exchange|alice/i.test(name + bundle[name]));
    expect(mentions(files)).toContain('sw/example.c');
    expect(mentions(bundleOf(TOY, { bus: 'uart' }))).toEqual([]);
  });

  it('gives no secret from a point of order 2', async () => {
    const script = `import os, exchange, parameters as P
from ladderscope import Device, SerialBus
device = Device(SerialBus(os.environ["LADDERSCOPE_PORT"]))
y = next(y for y in range(128) if device.curve.holds((0, y)))
exchange.shared_secret(device, 6, (0, y))`;
    expect((await runPython(files, script)).output).toContain('NoSecret');
  });

  it('links from C++, and under Linux maps its registers', async () => {
    const main =
      '#include "ladderscope.h"\nint main() { return ladderscope_init() == -1 ? 0 : 9; }';
    // A file of zeros stands for the device, so the driver finds hardware that is not its own.
    const script = `gcc -c sw/ladderscope.c sw/platform.c; g++ -Isw -o main main.cpp ladderscope.o platform.o
      head -c 8192 /dev/zero > registers; LADDERSCOPE_DEVICE=registers ./main; echo mapped
      LADDERSCOPE_DEVICE=absent ./main`;
    expect(await shell({ ...files, 'main.cpp': main }, script)).toEqual({
      status: 1,
      output: expect.stringMatching(
        /^mapped\nabsent: No such file.*\nThe registers cannot be mapped/,
      ),
    });
  });

  it.each([
    ['--scalar 12g', 'not hexadecimal'],
    ['--scalar 100', 'must fit 7 bits'],
    ['--scalar 1 --point 3,56', 'not on the curve'],
    ['--scalar 1 --point 3', 'has 2 coordinate'],
  ])('refuses %s', async (words, cause) => {
    expect(await runScript(files, `multiply ${words}`)).toEqual({
      status: 2,
      output: expect.stringContaining(cause),
    });
  });

  it('finds the start of a request again after noise and after half of one', async () => {
    const script = `import os, parameters as P
from ladderscope import SerialBus, HardwareError
bus = SerialBus(os.environ["LADDERSCOPE_PORT"])
bus.line.write(b"\\x00\\xff?")
assert bus.read(P.ID) == P.ID_VALUE
for offset in (P.SCALAR, 0x2000 + P.ID):
    try: print(bus.read(offset))
    except HardwareError as error: print(error)
bus.line.write(b"W\\x08")
print(bus.read(P.ID) == P.ID_VALUE)`;
    // After the byte 8 the line stays idle for longer than the timeout.
    const idling = planted(
      files,
      'tb/bus_host.v',
      'pause(BIT_CYCLES);',
      'pause(i == 9 && value == 8 ? 500 : BIT_CYCLES);',
    );
    const { output } = await runPython(idling, script);
    expect(output).toBe(
      'The hardware refused a transfer at 0x200.\nThe hardware refused a transfer at 0x2000.\nTrue\n',
    );
  });
});

describe('an uploaded program', () => {
  const hardware = bundleOf(TOY, { bus: 'axi-lite' });
  const files = withSoftwareOf(hardware, bundleOf(LADDER));

  it('runs in its own cycles, with --upload or without', async () => {
    const [vector, processor] = [randomVector('toy-2m'), processorOf(LADDER)];
    const { cycles } = core.run(processor, jobOf(processor.curve, vector));
    const job = `multiply --scalar ${vector.scalar} --point ${commaSeparated(vector.point)}`;
    const line = `RESULT ${commaSeparated(vector.result)} CYCLES ${cycles}\n`;
    expect((await runScript(files, `--upload ${job}`)).output).toContain(line);
    expect((await runScript(files, job)).output).toContain(line);
  });

  it('can come from C', async () => {
    const main = files['sw/example.c'].replace(
      'ladderscope_init() != 0',
      'ladderscope_init() || ladderscope_upload()',
    );
    const timed = main.replace(
      'return !right',
      'printf("%u\\n", ladderscope_read(LADDERSCOPE_CYCLES)); return !right',
    );
    const processor = processorOf(LADDER);
    expect((await runC(files, timed)).output).toContain(
      `secret\n${core.run(processor, processor.job).cycles}\n`,
    );
  });

  it('is refused by another datapath', async () => {
    const other = withSoftwareOf(hardware, bundleOf(`${TOY} digit=2`));
    expect(await runScript(other, '--upload multiply --scalar 1')).toEqual({
      status: 1,
      output: expect.stringContaining('another datapath'),
    });
  });
});

describe('a bitstream for 160 bits', () => {
  const files = bundleOf('laue-huss word=32 algorithm=binary multipliers=1', { bus: 'apb' });

  it('takes a smaller curve from Python', () => expectCurveFromPython(files, 'toy-p'));
  it('takes a smaller curve from C', () => expectCurveFromC(files, 'toy-p'));

  it('refuses a wider one', () =>
    expect(expectCurveFromPython(files, 'P-192')).rejects.toThrow('at most 160'));
});

describe('AXI4-Lite under cocotbext-axi', () => {
  const vectors = [randomVector('toy-p'), ...vectorsOf('toy-p').cases.slice(0, 3)];
  const setup = 'laue-huss curve=toy-p word=8';

  it('keeps to the register map', async () => {
    expect(await runAxiTests(setup, vectors)).toEqual({
      status: 0,
      output: expect.stringContaining('3 tests, 0 failed'),
    });
  });

  it('fails if an answer does not wait to be taken', async () => {
    const { output } = await runAxiTests(setup, vectors, (files) =>
      planted(files, 'rtl/ls_axi_lite_bridge.v', '(rvalid_o && !rready_i)', "1'b0"),
    );
    expect(output).toContain('s_axi_rvalid did not wait');
  });

  it.runIf(SLOW)('fails if the buffer can be read', async () => {
    const { output } = await runAxiTests(setup, vectors, (files) =>
      planted(files, 'rtl/ladderscope_apb.v', 'shown_q && word', 'word'),
    );
    expect(output).toContain('readable()');
  });
});
