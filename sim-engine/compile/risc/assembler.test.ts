import { expect, it } from 'vitest';
import { assembleRisc } from './assembler';
import { decode, encode } from './isa';

it('gives the words that the formats spell out', () => {
  const { code, data, lineOf } = assembleRisc(
    `; a comment
     top: xor r3, r12
          lsri r1, 31
          ld r2, 60(r9)
          sta r4, cell+4
          lda r5, =0xdeadbeef
          lslixor r6, r7, 17
          bnez r8, top
          call end
     end: halt
     .data
          .word 7
          .align 8
     cell: .space 8
          .pool
          .word cell, end`,
    'fused',
  );
  expect([...code]).toEqual([
    0x06c3, 0x19f1, 0x4f92, 0x7034, 0x6045, 0xd176, 0x3fa8, 0x8008, 0x0b00,
  ]);
  expect([...data]).toEqual([7, 0, 0, 0, 0xdeadbeef, 8, 8]);
  expect(lineOf[0]).toBe(1);
  expect(decode(0xd176)).toEqual({ mnemonic: 'lslixor', rd: 6, rs: 7, immediate: 17 });
  expect(code.map((word) => encode(decode(word)))).toEqual(code);
});

it.each([
  ['mulgf2 r1, r2', 'no instruction "mulgf2"'],
  ['xor r1', 'xor takes rd, rs'],
  ['xor r1, r16', '"r16" is not one of r0 to r15'],
  ['addi r1, 32', 'out of the reach of addi'],
  ['ld r1, 64(r2)', 'out of the reach of ld'],
  ['ld r1, 2(r2)', 'not a whole number of words'],
  ['ld r1, r2', 'not of the form offset(rs)'],
  ['bnez r1, 200', 'out of the reach of bnez'],
  ['call nowhere', '"nowhere" is unknown'],
  ['lda r1, =5', 'needs a .pool'],
  ['start: halt', 'defined twice'],
])('refuses %s, and names the line', (text, cause) => {
  const attempt = () => assembleRisc(`start: halt\n${text}`, 'none');
  expect(attempt).toThrow(cause);
  expect(attempt).toThrow('Line 2:');
});
