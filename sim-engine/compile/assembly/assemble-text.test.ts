import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { jobOf } from '../../../tests/support/jobs';
import { choiceOf } from '../../../tests/support/setups';
import { core, processorOf, record } from '../../../tests/support/simulator';
import { integers, vectorsOf } from '../../../tests/support/vectors';
import { parseConfiguration } from '../../designs/config/configuration';
import { buildProcessor } from '../../designs/config/processor';
import { resolve } from '../../designs/config/resolve';
import { constantSlots, inputSlots, outputSlots } from '../../simulate/core/host';
import { InputError } from '../../base/errors';

import { assembleText, MAX_PROGRAM_CHARACTERS } from './assemble-text';
import { INSTRUCTIONS } from './instruction-set';
import { tryProgram } from '../../studies/trial-program';
import { writeOut } from './write-out';

const TOY = 'pontow-4 curve=toy-2m';
const written = (program: string, setup = TOY) => buildProcessor({ ...choiceOf(setup), program });

function textOf(setup: string): string {
  const { machine, program } = resolve(choiceOf(setup));
  return writeOut(machine, program);
}

function problemsOf(text: string, setup = TOY): string[] {
  const { machine, program } = resolve(choiceOf(setup));
  const { problems = [] } = assembleText(machine, program, text);
  return problems.map(({ line, message }) => `${line}: ${message}`);
}

const SERIAL = [
  'pontow-4',
  TOY,
  `${TOY} fetch=0 digit=7`,
  `${TOY} algorithm=atomic-ladder`,
  `${TOY} coordinates=affine`,
  `${TOY} multipliers=2 digit=1`,
  `${TOY} multipliers=2 digit=7 algorithm=atomic-ladder`,
  'pontow-4 curve=pontow-hec81 multipliers=2',
];

describe('a design’s own program, written out', () => {
  it.each([...SERIAL, `${TOY} multipliers=2 schedule=best`])('gives the vectors on %s', (setup) => {
    const [own, processor] = [processorOf(setup), written(textOf(setup), setup)];
    const { curve, job } = processor;
    for (const vector of vectorsOf(curve.id).cases) {
      const { result } = core.run(processor, jobOf(curve, vector));
      expect(result, vector.name).toEqual(integers(vector.result));
    }
    for (const slots of [constantSlots, inputSlots, outputSlots])
      expect(slots(processor, job)).toEqual(slots(own, job));
  });

  it.each(SERIAL)('takes the same cycles on %s, but for the jumps that it must split', (setup) => {
    const { run, outcome } = record(processorOf(setup));
    let split = 0;
    for (let i = 0; i + 1 < run.steps; i++) {
      const { instruction, address } = run.step(i);
      const taken = run.step(i + 1).address !== address + 1;
      if (taken && ['noBit', 'more'].includes(instruction.jump)) split += instruction.cycles;
    }
    const rewritten = record(written(textOf(setup), setup));
    expect(rewritten.outcome.cycles).toBe(outcome.cycles + split);
    expect(Object.keys(rewritten.outcome.phases)).toEqual(Object.keys(outcome.phases));
  });

  it('is seen as one pass for each bit of the scalar', () => {
    const processor = written(textOf('pontow-4'), 'pontow-4');
    const { iterations, blocks } = record(processor).outline;
    const bits = iterations.flatMap(({ of, digit }) => (of === 'scalar' ? digit!.value : []));
    expect(BigInt(`0b${bits.join('')}`)).toBe(processor.job.scalar);
    expect(blocks.find(({ schedule }) => schedule.role === 'double')!.use.title).toMatch(/oubling/);
  });
});

describe('a program that was saved in version 1', () => {
  const saved = parseConfiguration(readFileSync('tests/fixtures/configuration-program-v1.json'));
  const verdicts = (program: string) =>
    tryProgram(core, { ...saved, program }).attempts.map(({ verdict }) => verdict);

  it('gives the vectors', () => {
    const processor = buildProcessor(saved);
    expect(processor.image.lines).toBeDefined();
    for (const vector of vectorsOf('toy-2m').cases) {
      const { result } = core.run(processor, jobOf(processor.curve, vector));
      expect(result, vector.name).toEqual(integers(vector.result));
    }
  });

  it('fails its trial just where it is spoilt', () => {
    expect(verdicts(saved.program!)).toEqual(Array(6).fill('right'));
    const unmended = saved.program!.replace('JmpZero(negate)', '');
    expect(verdicts(unmended)).toEqual(Array(6).fill('right').with(3, 'wrong'));
  });
});

const ECHO = 'moveReg(kx, x)\nmoveReg(ky, y)\nEnd';

describe('the language', () => {
  it('has the thesis’s 13 instructions', () => {
    expect(INSTRUCTIONS.filter(({ added }) => !added)).toHaveLength(13);
  });

  it.each([
    '\uFEFFmoveReg(kx, x)\r\n\r\nmoveReg(ky, y)\r\nEnd\r\n',
    'MOVEREG kx x\n\tmovereg ky,y  // why\nend()',
    '# a comment\nstart: moveReg ( kx , x );\nmoveReg(0x3, 1) ; by slot\nEND',
  ])('reads %j as the clean text', (text) => {
    const issued = (program: string) => written(program).image.instructions;
    expect(issued(text)).toEqual(issued(ECHO));
  });

  it('times its instructions as Table 7.4 does, with 3 cycles to fetch each', () => {
    const processor = written('mul(kx, x, y)\nadd(t, x, y)\nsqr(ky, t)\nshift\nEnd', 'pontow-4');
    const cycles = [Math.ceil(167 / 16) + 6, 6, 4, 1, 1].map((each) => each + 3);
    const own = processor.image.instructions.filter(({ phase }) => phase !== 'check');
    expect(own.map((each) => each.cycles)).toEqual(cycles);
  });

  it.each([
    ['', '1: The program has no instructions'],
    [`shift\nmult(a, x, y)\n${ECHO}`, '2: There is no instruction "mult". The nearest: mul, mul2'],
    [`t = x * y\n${ECHO}`, '1: "t = x * y" is not an instruction'],
    [`mul(t, x)\n${ECHO}`, '1: mul(t, s1, s2) takes 3 operands, not 2'],
    [`sqr(t, x\n${ECHO}`, '1: The brackets do not match'],
    [`sqr(t, x-1)\n${ECHO}`, '1: "x-1" is not a register'],
    [`shift; shift\n${ECHO}`, '1: Write one instruction to a line'],
    [`.main\n${ECHO}`, '1: ".main" is not a phase'],
    [`a: shift\nA: shift\n${ECHO}`, '2: Line 1 already has the label A'],
    [`Jmp(nowhere)\n${ECHO}`, '1: There is no label "nowhere"'],
    [`Jmp(4)\n${ECHO}`, '1: There is no instruction at "4"'],
    [`setCounter(-1)\n${ECHO}`, '1: "-1" is not a whole number'],
    [`setCounter(256)\n${ECHO}`, '1: The counter holds 0 to 255'],
    [`sqr(t, X)\n${ECHO}`, '1: X is read, but nothing ever writes it. Case matters: there is x'],
    [`sqr(one, x)\n${ECHO}`, '1: one is a constant'],
    [`sqr(32, x)\n${ECHO}`, '1: The memory has slots 0 to 31'],
    [`sqr(x[1], y)\n${ECHO}`, '1: x is already in use as one register'],
    [`mul2(t, x, x, u, t, y)\n${ECHO}`, '1: The second product of a mul2 cannot use t'],
    ['moveReg(kx, x)\nEnd', '2: Nothing writes ky'],
    ['moveReg(kx, x)\nmoveReg(ky, y)', '2: The program runs past its last line'],
    [`decCounter\n${ECHO}`, '1: This line can be reached before any setCounter'],
    [`JmpKbitSet(1)\n${ECHO}`, '1: This line can be reached before the shifter is full'],
    [`JmpZero(1)\n${ECHO}`, '1: This line can be reached before any test'],
    [
      `setCounter(1)\nJmpCounterZero(3)\ntest(x)\n${ECHO}`,
      '6: This line can be reached before any test',
    ],
    [`Return\n${ECHO}`, '1: This line can be reached before any Call'],
    [`Call(f)\n${ECHO}\nf: Call(g)\ng: End`, '5: This Call can be reached within another'],
    [`${ECHO}\nRefuse`, '4: Every point of this curve has a result'],
    [`again: shift\nJmp(again)\n${ECHO}`, '2: This loop is endless'],
    ['shift\n'.repeat(254) + ECHO, '257: The program memory is full'],
    [
      `${Array.from({ length: 25 }, (_, i) => `sqr(t${i}, x)\n`).join('')}${ECHO}`,
      '25: The memory’s 32 slots leave no room for t24',
    ],
    [`${'#'.repeat(MAX_PROGRAM_CHARACTERS)}\n${ECHO}`, '1: A program may have 50000 characters'],
  ])('names the line of fault %#', (text, problem) => {
    expect(problemsOf(text)).toEqual([expect.stringContaining(problem)]);
  });

  it('reports every faulty line at once', () => {
    expect(problemsOf(`nop\n${ECHO}\nsqr(t)`).map((each) => each[0])).toEqual(['1', '5']);
  });

  it('is refused by a machine that lacks it', () => {
    expect(() => written(ECHO, 'pontow-3 curve=toy-2m')).toThrow(InputError);
  });
});

describe('a run of a written program', () => {
  const running = (text: string) => () => record(written(text));

  it('is stopped in a loop that never ends for its data', () => {
    const text = `setCounter(1)\nagain: sqr(t, x)\nJmpCounterZero(out)\nJmp(again)\nout: ${ECHO}`;
    expect(running(text)).toThrow(/^Line [234] of the program: .* 1,000,000 instructions/);
  });

  it('is stopped where it reads what it has not yet written', () => {
    expect(running(`sqr(t, u)\nsqr(u, x)\n${ECHO}`)).toThrow(/^Line 1 .*: u is read before/);
  });

  it('is stopped if it ends without its result', () => {
    const text = `setCounter(0)\nJmpCounterZero(4)\n${ECHO}`;
    expect(running(text)).toThrow(/^Line 5 .*: The run ends before kx is written/);
  });

  it('wraps its counter as the 8 bits of the hardware’s do', () => {
    const text = `setCounter(0)\nagain: sqr(t, x)\ndecCounter\nJmpCounterZero(5)\nJmp(again)\n${ECHO}`;
    expect(running(text)().run.rows).toBe(256 + running(ECHO)().run.rows);
  });
});
