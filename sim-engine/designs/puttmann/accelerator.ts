import type { Curve } from '../../math/curve';
import type { Machine } from '../../model/machine';
import type { Premise } from '../../model/premise';
import { MOST, type Interconnect } from '../../model/system';
import {
  directUnits,
  mirroredRegisters,
  threeCycleKaratsuba,
  wideShifter,
  wiredSquarer,
  xorGates,
} from '../../units/direct';
import type { Blueprint } from '../../units/fork/blueprint';
import { buildFork } from '../../units/fork/build';
import {
  AFFINE_PROGRAM_DEPTH,
  algorithmParameter,
  algorithmPremises,
  binaryProgram,
  COORDINATES_PARAMETER,
  isAffine,
  type ProgramSettings,
} from '../binary-programs';
import {
  choices,
  commonParameters,
  jobsParameter,
  targetOf,
  type Build,
  type Design,
  type Paper,
  type Values,
} from '../design';

const REGISTERS = 7;

export const PUTTMANN: Paper = {
  id: 'puttmann',
  authors: 'Puttmann, Shokrollahi, Porrmann and Rückert',
  title: 'Hardware Accelerators for Elliptic Curve Cryptography',
  origin: 'Universities of Paderborn and Bochum',
  headline: 'Seven registers at 625 MHz',
  idea: 'For a server, a pipelined Karatsuba multiplier and seven registers run the whole ladder beside a network-on-chip. For a smart card, a few new instructions in a small processor save most of the energy for almost no area.',
};

function buildMachine({ field, scalarBits }: Curve, settings: ProgramSettings): Machine {
  const { memories, ports, reads, writes } = mirroredRegisters(
    [{ id: 'regs', name: 'Registers', reads: ['R1', 'R2', 'R3', 'R4', 'R5'] }],
    ['W1', 'W2', 'W3'],
  );
  const units = directUnits([
    {
      id: 'mul',
      name: 'Multiplier',
      block: threeCycleKaratsuba(field),
      a: [reads[0]],
      b: [reads[1]],
      writes: [writes[0]],
    },
    { id: 'sqr', name: 'Squarer', block: wiredSquarer(field), a: [reads[2]], writes: [writes[1]] },
    {
      id: 'add',
      name: 'Adder',
      block: xorGates(field, true),
      a: [reads[3]],
      b: [reads[4]],
      writes: [writes[2]],
    },
    {
      id: 'shifter',
      name: 'Shifter',
      block: wideShifter(field, scalarBits),
      a: [reads[4]],
      writes: [],
    },
  ]);
  return {
    field,
    montgomeryBits: 0,
    wordBits: field.bits,
    words: 1,
    slots: 16,
    workingSlots: REGISTERS,
    memories,
    ports,
    hostPorts: [reads[2], ...writes[1]],
    reserved: [],
    units,
    shifter: { bits: scalarBits, teeth: 1 },
    sequencer: {
      fields: [[0], [1], [2, 3]],
      fetch: 0,
      issue: 'free',
      programDepth: isAffine(settings) ? AFFINE_PROGRAM_DEPTH : 256,
    },
  };
}

const PREMISES: Premise[] = [
  {
    source: 'published',
    text: 'An addition or a squaring takes 1 cycle and a Karatsuba multiplication 3. The register file holds 7 elements (section 4.1).',
  },
  {
    source: 'fitted',
    text: 'A new multiplication starts every 3 cycles, as if Karatsuba’s three half-size products passed through one array. The paper says only that the multiplier is pipelined; 3 is what fits its time.',
  },
  {
    source: 'assumed',
    text: 'The scalar, the point, the result and the curve’s constants sit outside the 7 registers. Every unit has ports of its own: 5 to read and 3 to write.',
  },
  {
    source: 'assumed',
    text: 'The inversion is Itoh and Tsujii’s, a squaring in each cycle.',
  },
];

const COUPLINGS: Record<string, { interconnect: Interconnect; premises: Premise[] }> = {
  bus: {
    interconnect: {
      name: 'Wishbone bus',
      MHz: 400,
      wordBits: 32,
      wordCycles: 2,
      setupCycles: 2,
      flightCycles: 0,
      buffered: false,
    },
    premises: [
      {
        source: 'published',
        text: 'A cluster’s processors share a Wishbone bus, and run at 400 MHz (sections 3.2 and 3.4).',
      },
      {
        source: 'assumed',
        text: 'Arbitration takes 2 bus cycles and each 32-bit word 2 more. A host holds the accelerator from its first word to the last of its result, and nothing else uses the bus.',
      },
    ],
  },
  noc: {
    interconnect: {
      name: 'Port',
      MHz: 718,
      wordBits: 58,
      wordCycles: 1,
      setupCycles: 1,
      flightCycles: 6,
      buffered: true,
    },
    premises: [
      {
        source: 'published',
        text: 'The network-on-chip routes packets by wormhole, and carries 42 Gbit/s at 718 MHz (sections 3.2 and 3.4).',
      },
      {
        source: 'assumed',
        text: 'So a flit carries 58 bits. A packet has one header flit, and crosses two switch boxes of 3 cycles each. The wrapper holds one request while the accelerator works on another; the rest wait in the network.',
      },
    ],
  },
};

const HOSTS: Premise = {
  source: 'assumed',
  text: 'Each host asks again as soon as it has its result. The wrapper is simulated only: the export is the accelerator itself.',
};

function build(curve: Curve, values: Values, blueprint?: Blueprint): Build {
  const paper = buildMachine(curve, values);
  const machine = blueprint ? buildFork(blueprint, { family: 'wired', paper }) : paper;
  const program = binaryProgram(targetOf(machine, curve), values);
  const own = [...PREMISES, ...algorithmPremises(values)];
  if (values.coupling === 'none') return { machine, program, premises: own };
  const { interconnect, premises } = COUPLINGS[values.coupling];
  const { hosts, jobs } = values as Record<string, number>;
  return {
    machine,
    program,
    premises: [...premises, HOSTS, ...own],
    system: { kind: 'shared-core', hosts, jobs, interconnect },
  };
}

export const puttmannAccelerator: Design = {
  id: 'puttmann-accelerator',
  name: 'High-performance accelerator',
  shortName: 'Puttmann, accelerator',
  paper: PUTTMANN,
  curveKinds: ['binary'],
  defaultCurve: 'B-233',
  presets: [
    { label: 'As published' },
    { label: 'On the network', values: { coupling: 'noc' } },
    { label: '7-bit toy curve', curve: 'toy-2m' },
  ],
  parameters: () => [
    {
      kind: 'choice',
      name: 'coupling',
      label: 'Coupling',
      help: 'Where it sits in the system-on-chip: alone, on a cluster’s bus, or on a port of a switch box, as in the paper.',
      choices: choices({ none: 'None', bus: 'Bus', noc: 'Network' }),
      default: 'none',
    },
    {
      kind: 'integer',
      name: 'hosts',
      label: 'Hosts',
      help: 'Processors that ask for multiplications. A cluster of the paper has 4.',
      min: 1,
      max: MOST.hosts,
      default: 4,
      idleWhile: ['coupling', 'none'],
    },
    { ...jobsParameter(16), idleWhile: ['coupling', 'none'] },
    algorithmParameter('atomic-ladder'),
    COORDINATES_PARAMETER,
    ...commonParameters('a searched schedule', 625),
  ],
  build,
  forking: { family: 'wired', settles: [], build },
};
