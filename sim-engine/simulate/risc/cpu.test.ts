import { expect, it } from 'vitest';
import { buildReactor } from '../../../wasm/clang';
import { instantiate } from '../../../wasm/instantiate';
import { CORE_SOURCES } from '../core/sources';
import { assembleRisc } from '../../compile/risc/assembler';
import { atReset, Cpu, type CpuExports } from './cpu';
import type { Extension } from '../../compile/risc/isa';
import { pipelineAt, STAGES } from './pipeline';

const wasm = await instantiate<CpuExports>(await buildReactor(CORE_SOURCES, 'core.cpp'));

function run(text: string, extension: Extension = 'none', runsOn = extension, logBelow = 100) {
  const source = `${text.replaceAll(' | ', '\n')}\nhalt\n.data\ncell: .space 8\n.pool`;
  const { code, data } = assembleRisc(source, extension);
  const cpu = new Cpu(wasm, runsOn, code, atReset(data));
  const rows = cpu.run(2 ** 31, logBelow).rows();
  return { rows, ...cpu.snapshot(), profile: cpu.profile() };
}

const OPERANDS = 'lda r1, =0x80000f0f | movi r2, 0x24 | movi r13, 0xfc | movi r14, 3';

it.each<[string, number, number, Extension?]>([
  ['mov r1, r2', 0x24, 1],
  ['add r1, r1', 0x1e1e, 1],
  ['sub r1, r2', 0x80000eeb, 1],
  ['and r1, r2', 4, 1],
  ['or r1, r2', 0x80000f2f, 1],
  ['xor r1, r2', 0x80000f2b, 1],
  ['lsl r1, r2', 0xf0f0, 1],
  ['lsr r1, r2', 0x080000f0, 1],
  ['seqz r1, r2', 0, 1],
  ['seqz r1, r0', 1, 1],
  ['addi r1, 17', 0x80000f20, 1],
  ['subi r1, 16', 0x80000eff, 1],
  ['andi r1, 0x1c', 0xc, 1],
  ['lsli r1, 20', 0xf0f00000, 1],
  ['lsri r1, 8', 0x0080000f, 1],
  ['asri r1, 8', 0xff80000f, 1],
  ['st r2, 4(r0) | lda r1, cell+4', 0x24, 4],
  ['sta r2, cell+4 | ld r1, 4(r0)', 0x24, 4],
  ['bnez r0, end | movi r1, 1 | end:', 1, 2],
  ['bnez r2, end | movi r1, 1 | end:', 0x80000f0f, 3],
  ['call f | bnez r2, end | f: mov r1, r15 | jr r15 | end:', 5, 10],
  ['lsrixor r1, r2, 2', 0x80000f06, 1, 'fused'],
  ['lslixor r1, r2, 24', 0xa4000f0f, 1, 'fused'],
  ['lsriandadd r1, r1, 4', 0xf3, 1, 'fused'],
])('%s leaves %d, in %d cycles', (text, value, cycles, extension) => {
  const end = run(`${OPERANDS} | ${text}`, extension);
  expect(end.registers[1]).toBe(value);
  expect(end.cycle - run(OPERANDS).cycle).toBe(cycles);
});

// FIPS 197, section 4.2: {57} · {83} is x^13 + x^11 + x^9 + x^8 + x^6 + x^5 + x^4 + x^3 + 1.
it.each([
  ['serial', 34],
  ['parallel', 2],
] as const)('the %s mulgf2 gives the product of FIPS 197 in %d cycles', (extension, cycles) => {
  const { registers, rows } = run('lda r1, =0x57000000 | movi r2, 0x83 | mulgf2 r1, r2', extension);
  expect([registers[2], registers[1]]).toEqual([0x2b, 0x79000000]);
  expect(rows[2].cycles).toBe(cycles);
});

it('faults on an extension that it lacks, on a bad address, and past the last instruction', () => {
  expect(() => run('mulgf2 r1, r2', 'serial', 'fused')).toThrow('no such instruction');
  expect(() => run('lsrixor r1, r2, 1', 'fused', 'parallel')).toThrow('no such instruction');
  expect(() => run('movi r1, 2 | ld r1, 0(r1)')).toThrow('cycle 1, at instruction 1: its address');
  expect(() => run('sta r1, 1020')).toThrow('its address');
  expect(() => run('call 99')).toThrow('at instruction 99');
});

it('holds the pipeline for a load, and refills it behind a jump', () => {
  const { rows, cycle } = run('lda r1, =1 | bnez r1, end | mov r0, r0 | mov r0, r0 | end:');
  const picture = Array.from({ length: cycle }, (_, now) => {
    const stays = pipelineAt(
      rows.findLast(({ start }) => start <= now)!,
      now,
    );
    return STAGES.map((stage) => (stays[stage]?.discarded ? 'x' : (stays[stage]?.pc ?? '-'))).join(
      '',
    );
  });
  expect(picture).toEqual(['210', '210', 'xx1', '4--', '54-', '654']);
});

it('counts ten million instructions without keeping them', () => {
  const before = wasm.memory.buffer.byteLength;
  const { profile } = run('lda r1, =5000000 | top: subi r1, 1 | bnez r1, top', 'none', 'none', 0);
  expect([...profile.counts]).toEqual([1, 5e6, 5e6, 1]);
  expect([...profile.cycles]).toEqual([2, 5e6, 15e6 - 2, 1]);
  expect(wasm.memory.buffer.byteLength).toBe(before);
});
