import { InputError } from '../../base';
import type { Premise } from '../../model';
import { buildMachine } from '../../units';
import {
  isAvailable,
  MEMORY_CYCLES,
  MULTIPLY_CYCLES,
  needsOf,
  riscController,
  TAKEN_PENALTY,
  type Extension,
  type Multiplication,
} from '../../compile';
import { binarySurroundings } from '../binary-programs';
import { choices, commonParameters, type Design, type Value } from '../design';
import { programParameters } from '../programs';
import { PUTTMANN } from './accelerator';

/** By the paper's numbering. */
export const ISES: { extension: Extension; label: string; premises: Premise[] }[] = [
  { extension: 'none', label: 'None', premises: [] },
  {
    extension: 'fused',
    label: 'ISE1: fused shifts',
    premises: [
      {
        source: 'assumed',
        text: 'The paper only names LSRIxor, LSLIxor and LSRIandadd. Ours take 1 cycle, and the last finds its mask and base in two fixed registers. They need more opcodes than the 11 % that the N-Core has free.',
      },
    ],
  },
  {
    extension: 'serial',
    label: 'ISE2: product on the ALU',
    premises: [
      {
        source: 'assumed',
        text: `MULGF2 takes ${MULTIPLY_CYCLES.serial} cycles: one for each bit, and one to write each word of the product. ISE2 comes without ISE1’s instructions.`,
      },
    ],
  },
  {
    extension: 'parallel',
    label: 'ISE3: a multiplier',
    premises: [
      {
        source: 'assumed',
        text: `MULGF2 takes ${MULTIPLY_CYCLES.parallel} cycles, one to write each word of the product. ISE3 comes without ISE1’s instructions.`,
      },
    ],
  },
];

const PREMISES: Premise[] = [
  {
    source: 'published',
    text: 'A 32-bit load/store RISC with 16 registers in a bank, 16-bit instructions and three stages (section 3.1), at 200 MHz (section 4.2).',
  },
  {
    source: 'assumed',
    text: 'The paper has neither the instruction set nor the code, so both are stand-ins of our own. The routines are unrolled, keep their words in registers where they can, and never branch on data.',
  },
  {
    source: 'assumed',
    text: `An instruction takes 1 cycle, a load or a store ${MEMORY_CYCLES}, and a taken jump ${1 + TAKEN_PENALTY}. Instructions and data have a memory each, and there is no cache.`,
  },
  {
    source: 'assumed',
    text: 'The inversion is Itoh and Tsujii’s.',
  },
];

const MULTIPLICATIONS: Record<Multiplication, Premise> = {
  comb: {
    source: 'assumed',
    text: 'Products are by a comb with 4-bit windows. The paper describes only Karatsuba’s method, which is slower here.',
  },
  karatsuba: {
    source: 'assumed',
    text: 'Products are by Karatsuba’s method (section 2.4), down to single words. Without MULGF2, two words are multiplied by a table with 3-bit windows.',
  },
};

function multiplicationOf(extension: Extension, asked: Value): Multiplication {
  const hasProduct = isAvailable('mulgf2', extension);
  if (asked === 'fastest') return hasProduct ? 'karatsuba' : 'comb';
  if (asked === 'comb' && hasProduct) {
    throw new InputError(
      'A comb has no use for MULGF2. Set ise to 0 or 1, or multiplication to karatsuba.',
      'multiplication',
    );
  }
  return asked as Multiplication;
}

export const puttmannNCore: Design = {
  id: 'puttmann-ncore',
  name: 'N-Core, with new instructions',
  shortName: 'Puttmann, N-Core',
  paper: PUTTMANN,
  curveKinds: ['binary'],
  defaultCurve: 'B-233',
  presets: [
    { label: 'As published' },
    ...[1, 2, 3].map((ise) => ({ label: `ISE${ise}`, values: { ise } })),
    { label: '7-bit toy curve', curve: 'toy-2m', values: { ise: 3 } },
  ],
  prebuilt: [1, 2, 3].map((ise) => ({ ise })),
  parameters: (curve, task = 'multiply') => [
    {
      kind: 'choice',
      name: 'ise',
      label: 'Instruction-set extension',
      help: 'ISE1 fuses a shift with the XOR, or the mask and add, that follows it. ISE2 adds MULGF2, a 32 × 32 carry-less product made bit by bit on the ALU. ISE3 gives MULGF2 a unit of its own.',
      choices: ISES.map(({ label }, value) => ({ value, label })),
      default: 0,
    },
    {
      kind: 'choice',
      name: 'multiplication',
      label: 'Multiplication',
      help: 'The paper describes only Karatsuba’s method. Without MULGF2 a comb is faster; with it, Karatsuba’s is the only choice.',
      choices: choices({ fastest: 'Fastest', comb: 'Comb', karatsuba: 'Karatsuba' }),
      default: 'fastest',
    },
    ...programParameters(curve, task, 'atomic-ladder', true),
    ...commonParameters('one routine at a time, which no order can shorten', 200),
  ],
  blueprint: () => ({
    memories: [],
    slots: 32,
    issue: 'serial',
    fetch: 0,
    programDepth: 512,
    units: [],
  }),
  build(curve, values, blueprint, writer) {
    const { extension, premises } = ISES[values.ise as number];
    const multiplication = multiplicationOf(extension, values.multiplication);
    const software = needsOf(curve, { extension, multiplication }, writer.draft);
    const surroundings = { ...binarySurroundings(curve), controller: riscController(software) };
    const machine = buildMachine(blueprint, surroundings, writer.draft.needs);
    return {
      machine,
      program: writer.write(machine),
      software,
      premises: [...PREMISES, MULTIPLICATIONS[multiplication], ...premises],
      noHardware:
        extension === 'none'
          ? 'The plain N-Core runs the ladder in software, so there is no hardware of ours to check or export. Each extension has a unit that can be: set ise to 1, 2 or 3.'
          : undefined,
    };
  },
};
