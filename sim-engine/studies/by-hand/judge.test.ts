import { describe, expect, it } from 'vitest';
import {
  expectOwnSchedulesValid,
  gripOf,
  open,
  walkSchedules,
} from '../../../tests/support/by-hand';
import { placementName, replay, toPlan, type Plan, type Work } from '../../compile/plan';
import { formulaOrder } from '../../compile/task-graph';
import { draftOf, type Draft } from './exercise';
import { judgeSchedule, verdictOn } from './judge';
import { moveTo, placeSoonest, snapTo } from './moves';

const [LAUE, SAQIB, PONTOW, PUTTMANN, SASDRICH] = [
  'laue-huss curve=toy-p',
  'saqib curve=toy-2m',
  'pontow-4 curve=toy-2m',
  'puttmann-accelerator curve=toy-2m',
  'sasdrich-single',
];
const KINDS_OF_MACHINE = [LAUE, SAQIB, PONTOW, PUTTMANN, SASDRICH];

describe.each(KINDS_OF_MACHINE)('on %s', (setup) => {
  it('every schedule of the compiler is valid, and as long', () => expectOwnSchedulesValid(setup));

  it('what is called valid runs to the right point, and all else is explained', () => {
    expect(walkSchedules(setup, 3)).toHaveLength(3);
  });
});

describe('a broken rule', () => {
  it.each<[string, Plan, string]>([
    [SASDRICH, [['ss', 'mul', 0]], 'ss needs s2, which is not placed yet.'],
    [
      SASDRICH,
      [
        ['s2', 'add', 0],
        ['ss', 'mul', 9],
      ],
      'ss needs s2, which is not ready until cycle 10.',
    ],
    [
      SASDRICH,
      [
        ['s2', 'add', 0],
        ['d2', 'add', 9],
      ],
      'd2 needs Adder in cycles 9 to 18, but s2 has it in cycles 0 to 9.',
    ],
    [
      SASDRICH,
      [
        ['s2', 'add', 0],
        ['ss', 'mul', 10],
        ['d2', 'add', 10],
      ],
      'the bus on RAM 1 port A',
    ],
    [
      LAUE,
      [
        ['zz', 'mul1', 0],
        ['z4', 'mul2', 1000],
      ],
      'z4 needs zz, which is only in RAM 1; Multiplier 2 reads it from RAM 2.',
    ],
    [
      `${LAUE} issue=simd`,
      [
        ['zz', 'mul1', 0],
        ['xx', 'mul2', 1],
      ],
      'units start in the same cycle',
    ],
    [
      `${PONTOW} algorithm=atomic-ladder`,
      [
        ['P', 'mul', 0],
        ['zz', 'sqr', 9],
      ],
      'zz must wait for P until cycle 10: this machine does one operation at a time, and then needs 3 cycles to fetch.',
    ],
    [
      PUTTMANN,
      [
        ['P', 'mul', 0],
        ['Q', 'mul', 3],
        ['zz', 'sqr', 0],
        ['T', 'sqr', 4],
      ],
      'No register is free for T in cycle 4. All 3 that the variables leave must still hold P, zz, Q.',
    ],
    [
      PUTTMANN,
      [
        ['zz', 'sqr', 0],
        ['T', 'sqr', 1],
        ['Zdbl', 'mul', 2],
        ['P', 'mul', 9],
      ],
      'Zdbl overwrites Zd before P has read it.',
    ],
    [
      SAQIB,
      [
        ['P', 'mul1', 0],
        ['Q', 'mul2', 0],
        ['S', 'xor1', 0],
      ],
      'S would take P straight from Multiplier 1, in the same cycle.',
    ],
    [SAQIB, [['zz', 'sqr1', 0]], 'Squarer 1 cannot write zz to memory.'],
    [
      SAQIB,
      [
        ['T', 'cascade', 0],
        ['zz', 'sqr1', 0],
      ],
      'but zz reads another value through it.',
    ],
  ])('is explained: %s, %j', (setup, plan, message) => {
    const [exercise] = open(setup).exercises;
    const { violations } = judgeSchedule(exercise, draftOf(exercise, plan));
    expect(violations.map((each) => each.message)).toContainEqual(expect.stringContaining(message));
  });

  it('is half a pair for the editor and for a saved schedule alike', () => {
    const { exercises, given } = open('pontow-3 curve=toy-2m multipliers=2');
    const [exercise] = exercises;
    const { machine, graph } = exercise;
    const whole = given(exercise);
    const lead = whole.findIndex(({ option }) => option.table.part?.startsWith('lead'));
    const parted = whole.map((step, i) => (i > lead ? { ...step, start: step.start + 500 } : step));
    expect(judgeSchedule(exercise, parted).violations.map(({ kind }) => kind)).toEqual([
      'partner',
      'issue',
    ]);
    expect(() => replay(machine, graph, toPlan(machine, graph, parted), 'double')).toThrow(
      `${placementName(graph, whole[lead])} lacks the other product of its pair`,
    );
  });

  it('may be that the program memory cannot hold all the waiting', () => {
    const { exercises, given, plans } = open(PONTOW);
    const late = given(exercises[0]).map((step) => ({ ...step, start: step.start + 9000 }));
    const { violations, plan } = verdictOn(exercises[0], late, plans);
    expect([violations[0].message, plan]).toEqual([
      expect.stringMatching(/its memory holds 256/),
      undefined,
    ]);
  });
});

describe('a move', () => {
  const [exercise] = open(SASDRICH).exercises;
  const draft = draftOf(exercise, [
    ['s2', 'add', 0],
    ['ss', 'mul', 40],
    ['d2', 'add', 160],
  ]);
  const [grip, { unit }] = [gripOf(exercise, draft, 1), draft[1].option];
  const starts = (moved: Draft) => moved.map(({ start }) => start);

  it('snaps to the cycle in which its operand is ready, if that is near', () => {
    const snapped = [7, 13, 14].map((cycle) => snapTo(grip, unit, cycle, 3).draft[1].start);
    expect(snapped).toEqual([10, 10, 14]);
  });

  it('takes what is later along, if asked', () => {
    expect(starts(moveTo(grip, unit, 30).draft)).toEqual([0, 30, 160]);
    expect(starts(moveTo({ ...grip, pushes: true }, unit, 30).draft)).toEqual([0, 30, 150]);
  });
});

describe('from empty', () => {
  it.each(KINDS_OF_MACHINE)(
    '%s can be scheduled by placing each operation as soon as it fits',
    (setup) => {
      const { plans, exercises, expectRight } = open(setup);
      const [exercise] = exercises;
      let draft: Draft = [];
      const place = (work: Work, index = draft.length) =>
        (draft = placeSoonest(gripOf(exercise, draft, index, work)).draft);
      for (const task of formulaOrder(exercise.graph)) {
        const [work, index] = [
          { value: exercise.graph.inputs.length + task, routing: false },
          draft.length,
        ];
        expect(verdictOn(exercise, draft, plans).plan).toBeUndefined();
        place(work);
        for (const copy of judgeSchedule(exercise, draft).copies) {
          const reader = draft[index];
          draft = draft.with(index, {
            ...reader,
            start: copy.value === work.value ? reader.start : 100_000,
          });
          place(copy);
        }
        if (draft[index].start === 100_000) place(work, index);
      }
      const { plan, cycles, violations } = verdictOn(exercise, draft, plans);
      expect(violations).toEqual([]);
      expectRight(exercise, plan!, cycles);
    },
  );
});
