// The language of a sequencer that people program themselves: the 13 instructions of Pontow's
// thesis (section 6.4.2), and those that our programs need besides.
import type { Opcode } from '../../model';
import type { Instruction } from '../image';

export type ControlEffect = Partial<Pick<Instruction, 'shift' | 'counter' | 'jump'>>;

export interface InstructionDefinition {
  mnemonic: string;
  /** `t` and `u` are written, `s1` to `s4` are read, `value` is a number and `addr` a label. */
  parameters: string[];
  meaning: string;
  /** Ours, and not the thesis's. */
  added: boolean;
  opcode?: Opcode;
  control?: ControlEffect;
}

type DefinitionRow = [form: string, effect: Opcode | ControlEffect, meaning: string];

const THESIS: DefinitionRow[] = [
  ['mul t s1 s2', 'mul', 't = s1 · s2'],
  ['add t s1 s2', 'add', 't = s1 + s2'],
  ['sqr t s1', 'sqr', 't = s1²'],
  ['moveReg t s1', 'copy', 't = s1'],
  ['setZero t', 'add', 't = 0'],
  ['ldshifter s1', 'load', 'shifts s1 into the shifter'],
  ['shift', { shift: true }, 'brings the next bit to its top'],
  ['setCounter value', { counter: 'load' }, 'counter = value'],
  ['decCounter', { counter: 'decrement' }, 'counter = counter − 1'],
  ['Jmp addr', { jump: 'always' }, 'jumps'],
  ['JmpKbitSet addr', { jump: 'bit' }, 'if the shifter’s top bit is 1'],
  ['JmpCounterZero addr', { jump: 'done' }, 'if the counter is 0'],
  ['End', { jump: 'halt' }, 'stops'],
];

const ADDED: DefinitionRow[] = [
  ['test s1', 'test', 'zero flag = (s1 is 0)'],
  ['JmpZero addr', { jump: 'zero' }, 'if the zero flag is set'],
  ['JmpNotZero addr', { jump: 'nonzero' }, 'if it is not'],
  ['Call addr', { jump: 'call' }, 'calls, one level deep'],
  ['Return', { jump: 'return' }, 'returns'],
  ['Refuse', { jump: 'refuse' }, 'stops without a result'],
  ['mul2 t s1 s2 u s3 s4', 'mul', 'two products at once'],
];

export const INSTRUCTIONS: InstructionDefinition[] = [...THESIS, ...ADDED].map(
  (row): InstructionDefinition => {
    const [form, effect, meaning] = row;
    const [mnemonic, ...parameters] = form.split(' ');
    const does = typeof effect === 'string' ? { opcode: effect } : { control: effect };
    return { mnemonic, parameters, meaning, added: ADDED.includes(row), ...does };
  },
);

export function findInstruction(word: string): InstructionDefinition | undefined {
  return INSTRUCTIONS.find(({ mnemonic }) => mnemonic.toLowerCase() === word.toLowerCase());
}

/** "mul(t, s1, s2)", or "shift". */
export function formatCall(mnemonic: string, operands: (string | number)[]): string {
  return operands.length > 0 ? `${mnemonic}(${operands.join(', ')})` : mnemonic;
}
