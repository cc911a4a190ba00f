import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { writeOut } from '../../sim-engine/compile/assembly/write-out';
import { buildProcessor, type Processor } from '../../sim-engine/designs/config/processor';
import { resolve } from '../../sim-engine/designs/config/resolve';
import { buildBundle } from '../../sim-engine/hardware/hardware-of';
import { expectOwnSchedulesValid, walkSchedules } from '../support/by-hand';
import { make } from '../support/command-line.js';
import { withFiles } from '../support/files';
import { expectLockstep } from '../support/lockstep';
import { choiceOf } from '../support/setups';
import { core, processorOf } from '../support/simulator';

const SETUPS = [
  'laue-huss curve=toy-p',
  'laue-huss curve=toy-p algorithm=atomic-ladder multipliers=3 word=8',
  'laue-huss curve=toy-p algorithm=atomic-ladder issue=simd',
  'laue-huss curve=toy-p memory=central',
  'saqib curve=toy-2m',
  'saqib curve=toy-2m strategy=pp algorithm=binary',
  'pontow-1 curve=toy-2m',
  'pontow-2 curve=toy-2m multipliers=2',
  'pontow-3 curve=toy-2m multipliers=2',
  'pontow-4 curve=toy-2m',
  'pontow-4 curve=toy-2m multipliers=2 digit=1',
  'pontow-4 curve=toy-2m multipliers=2 digit=7',
  'pontow-4 curve=toy-2m multipliers=2 digit=1 schedule=best',
  'puttmann-accelerator curve=toy-2m',
  'sasdrich-single',
];

const TOY = 'pontow-4 curve=toy-2m';
const LADDER = readFileSync('tests/fixtures/program-v1.asm', 'utf8');

const sim = (processor: Processor) =>
  withFiles(buildBundle(core, processor), (folder) => make(folder, 'sim'));

describe('schedules made by hand', () => {
  it.each(SETUPS)('run on %s whenever they are called valid', async (setup) => {
    expectOwnSchedulesValid(setup);
    const processor = walkSchedules(setup, 20).at(-1)!;
    if (processor.noHardware || processor.curve.field.bits > 16) return;
    expect((await sim(processor)).output).toMatch(/^PASS/m);
  });

  it.each([
    'laue-huss',
    'saqib',
    'pontow-4',
    'pontow-4 schedule=best',
    'puttmann-accelerator',
    'sasdrich-single',
  ])('pass lockstep on %s', async (setup) => {
    for (const processor of walkSchedules(setup, 4)) await expectLockstep(processor);
  });
});

describe('written programs', () => {
  const written = (setup: string, text?: string): Processor => {
    const { machine, program } = resolve(choiceOf(setup));
    return buildProcessor({ ...choiceOf(setup), program: text ?? writeOut(machine, program) });
  };

  it.each(['pontow-4', 'pontow-4 algorithm=atomic-ladder schedule=best'])(
    'pass lockstep on %s',
    (setup) => expectLockstep(written(setup)),
  );

  it('wrap their counter in the cycle in which the RTL does', () => {
    const text =
      'setCounter(0)\nsqr(kx, x)\nsqr(ky, y)\ndecCounter\nJmpCounterZero(6)\nJmp(1)\nEnd';
    return expectLockstep(written('pontow-4', text));
  });

  it.each([
    [TOY, LADDER],
    [`${TOY} coordinates=affine`, undefined],
    [`${TOY} multipliers=2 digit=1`, undefined],
  ])('pass make sim on %s', async (setup, text) => {
    expect((await sim(written(setup, text))).output).toMatch(/^PASS/m);
  });

  it('fail make sim if they are wrong', async () => {
    const { status, output } = await sim(written(TOY, LADDER.replace('mul(Q, Q, b)', '')));
    expect(output).toContain('Vector 0 gives the wrong point');
    expect(status).not.toBe(0);
  });

  it('change nothing of the hardware, nor of what the host loads', () => {
    const [own, other] = [processorOf(TOY), written(TOY, LADDER)].map((each) =>
      buildBundle(core, each),
    );
    const fixed = Object.keys(own).filter((name) => /^rtl\/.*\.v$|constants\.hex$/.test(name));
    expect(fixed.length).toBeGreaterThan(5);
    for (const name of fixed) expect(other[name], name).toBe(own[name]);
  });
});
