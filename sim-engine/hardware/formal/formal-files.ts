// The bundle's formal/ folder, and what its Makefile and README say of it.
import { slotBits, UART, type Bus } from '../../model';
import { encodingOf } from '../../compile';
import type { Processor } from '../../designs';
import { inputParts, outputSlots } from '../../simulate';
import { filesIn } from '../board/names';
import { fill } from '../board/template';
import { markdownTable } from '../bundle/readme/parts';
import { coreRegisters, systemRegisters } from '../bus/maps';
import { REGISTER_BITS, WINDOW_BYTES, wordsFor, type Register } from '../bus/register-map';
import { readCommand } from '../synthesis/recipe';
import { hostSlotsOf } from '../verilog/host-slots';
import type { Files, Sources } from '../verilog/rtl-files';
import { mostWaits, PROOF_TIMEOUT, proofsOf, shapeOf, type Proof } from './proofs';

const PARTS = import.meta.glob<string>('./proofs/*', {
  query: '?raw',
  import: 'default',
  eager: true,
});

const part = (name: string): string => PARTS[`./proofs/${name}`];

export interface Formal {
  proofs: Proof[];
  files: Files;
}

function registersOf(processor: Processor, bus: Bus): Register[] {
  const shape = shapeOf(processor);
  if (bus === 'native' || shape === 'peripheral') return [];
  return (shape === 'core' ? coreRegisters : systemRegisters)(processor);
}

/** Whatever is written for a run is a secret, unless the program says that it is public. */
function secretsAmong(registers: Register[], { image }: Processor): Register[] {
  const open = inputParts(image).flatMap(({ input, slot }) => (input.secret ? [] : slot));
  return registers.filter(({ name, access, slot }) =>
    slot === undefined ? name === 'SCALAR' : access === 'write' && !open.includes(slot),
  );
}

/** A value with more bits than it may have is refused, so those bits are no secret. */
function secretBits(secrets: Register[], { machine }: Processor): string[] {
  const cases = secrets.map(({ name, offset, words, slot, bits }) => {
    const room = slot === undefined ? words! * REGISTER_BITS : slotBits(machine);
    return `    ${offset / WINDOW_BYTES}: secret_bits = {${bits ?? room}{1'b1}};  // ${name}`;
  });
  return [
    'function [1023:0] secret_bits(input [5:0] window);',
    '  case (window)',
    ...cases,
    '    default: secret_bits = 0;',
    '  endcase',
    'endfunction',
  ];
}

function parameterFile(processor: Processor, registers: Register[], secrets: Register[]): string {
  const { machine, image } = processor;
  const { offsetBits, addressBits, pcBits, instructionBits } = encodingOf(machine);
  const mask = (slots: number[]): string =>
    `${2 ** (addressBits - offsetBits)}'h${slots.reduce((all, slot) => all | (1n << BigInt(slot)), 0n).toString(16)}`;
  const values = {
    MOST_WAITS: mostWaits(processor),
    TIMEOUT: PROOF_TIMEOUT,
    ...Object.fromEntries(Object.entries(UART).map(([name, is]) => [`UART_${name}`, `"${is}"`])),
    FIELD_BITS: machine.field.bits,
    ...(shapeOf(processor) === 'core' && {
      WORD: machine.wordBits,
      WORDS: machine.words,
      BUFFER_BITS: REGISTER_BITS * wordsFor(Math.max(slotBits(machine), instructionBits)),
      ADDR_BITS: addressBits,
      OFFSET_BITS: offsetBits,
      PC_BITS: pcBits,
      INSTRUCTION_BITS: instructionBits,
      INPUT_SLOTS: mask(hostSlotsOf(image).inputs),
      SECRET_SLOTS: mask(secrets.map(({ slot }) => slot!)),
      RESULT_SLOTS: mask(outputSlots(processor).map(({ slot }) => slot)),
    }),
    ...(secrets.length > 0 && {
      SECRET_LAST_WORD: secrets[0].offset + 4 * (secrets[0].words! - 1),
      RESULT: registers.find(({ name }) => name.startsWith('RESULT'))!.offset,
    }),
  };
  const lines = Object.entries(values).map(([name, value]) => `localparam ${name} = ${value};`);
  return [...lines, '', ...secretBits(secrets, processor), ''].join('\n');
}

function script({ name, uses, before = [], after = [] }: Proof, rtl: string): string {
  const harness = [`${name}.v`, ...uses].map((file) => `formal/${file}`).join(' ');
  const lines = [
    rtl,
    ...before,
    `read_verilog -sv -formal ${harness}`,
    'hierarchy -check -top proof',
  ];
  return [...lines, ...after, ''].join('\n');
}

/** `files` hold the RTL. One instruction's unit has no handshake and no registers, and so no proofs. */
export function formalOf(files: Files, processor: Processor, bus: Bus, own: Sources): Formal {
  if (processor.firmware) return { proofs: [], files: {} };
  const registers = registersOf(processor, bus);
  const secrets = secretsAmong(registers, processor);
  const proofs = proofsOf(processor, bus, secrets.length > 0);
  if (proofs.length === 0) return { proofs, files: {} };
  const sources = [...own.sources, ...filesIn(files, 'rtl', '.v')];
  const rtl = readCommand(sources.join(' '), own.systemVerilog);
  const BODY = part(`registers-${shapeOf(processor)}.vh`);
  const all = [
    ['run.sh', part('run.sh')],
    ['parameters.vh', parameterFile(processor, registers, secrets)],
    ...proofs.flatMap((proof) => [
      [`${proof.name}.ys`, script(proof, rtl)],
      ...[`${proof.name}.v`, ...proof.uses].map((name) => [name, fill(part(name), { BODY })]),
    ]),
  ];
  return { proofs, files: Object.fromEntries(all.map(([name, text]) => [`formal/${name}`, text])) };
}

export function formalSection({ proofs }: Formal): string[] {
  if (proofs.length === 0) return [];
  const rows = proofs.map(({ name, depth, claim }) => [`\`${name}\``, depth ?? 'all', claim]);
  return [
    '## Proofs',
    '`make formal` proves what follows with Yosys and its `yosys-abc`, for every input from configuration on, resets included. Each proof also finds an example of the case that it is about, and fails without one. `make formal-NAME` runs one, and `DEPTH=N` or `DEPTH=all` sets the cycles. One that fails names what is broken, and leaves a VCD of how.',
    markdownTable(['proof', 'cycles', 'what it shows'], rows),
    'They say nothing of the arithmetic, of what the program puts into the result, or of time and power.',
  ];
}
