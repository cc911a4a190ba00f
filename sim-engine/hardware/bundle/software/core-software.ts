// The host's side of a core or a multi-core: it fills windows, starts, and reads.
import { slotBits } from '../../../model';
import { encodeInstruction, encodingOf } from '../../../compile';
import type { Processor } from '../../../designs';
import { fixedConstants } from '../../../simulate';
import { constantLabel, inputOffset } from '../../bus/maps';
import { WINDOW_BYTES, wordsFor, type Register } from '../../bus/register-map';
import { curveRules } from './curve-rules';
import { cList, cWords, hex, pythonList, source, type Software } from './definitions';

/** A multi-core loads its cores' constants itself. */
export function jobSoftware(registers: Register[], windowBits: number, jobs: number): Software {
  const named = (prefix: string): Register[] =>
    registers.filter(({ name }) => name.startsWith(prefix));
  return {
    numbers: {
      JOBS: jobs,
      WINDOW_BYTES: hex(WINDOW_BYTES),
      SLOT_BITS: windowBits,
      SLOT_WORDS: wordsFor(windowBits),
      SCALAR_SLOTS: named('SCALAR').length,
      FIRST_POINT: hex(inputOffset('point')),
      FIRST_RESULT: hex(named('RESULT')[0].offset),
    },
    c: {},
    python: {},
    files: { 'ladderscope.c': source('c/core.c'), 'device.py': source('python/core.py') },
  };
}

export function coreSoftware(processor: Processor, registers: Register[]): Software {
  const { machine, image } = processor;
  const encoding = encodingOf(machine);
  const { numbers, files } = jobSoftware(registers, slotBits(machine), 1);
  const constants = fixedConstants(processor);
  const program = image.instructions.map((each) => encodeInstruction(encoding, each));
  const rules = curveRules(processor);
  return {
    numbers: {
      ...numbers,
      INSTRUCTION_WORDS: wordsFor(encoding.instructionBits),
      OWN_CONSTANT_LABEL: hex(constantLabel(processor)),
    },
    c: {
      CONSTANTS: cList(
        constants.map(
          ({ slot, name, value }) => `{${slot}, ${cWords(value, slotBits(machine))}} /* ${name} */`,
        ),
      ),
      ...(rules && { CURVE_RULES: cList(rules.map((rule) => `{${rule.join(', ')}}`)) }),
    },
    python: {
      CONSTANTS: pythonList(constants.map(({ slot, value }) => `(${slot}, ${hex(value)})`)),
      ...(rules && {
        CURVE_RULES: pythonList(rules.map(([slot, rule, bits]) => `(${slot}, "${rule}", ${bits})`)),
      }),
      PROGRAM: pythonList(program.map(hex)),
    },
    files: {
      ...files,
      'loading.h': source('c/loading.h'),
      'program.h': program.map((word) => `${cWords(word, encoding.instructionBits)},\n`).join(''),
    },
  };
}
