import type { Curve } from '../../math';
import { SYSTEM_LIMITS, type Blueprint, type Interconnect, type Premise } from '../../model';
import { buildMachine } from '../../units';
import {
  AFFINE_PROGRAM_DEPTH,
  algorithmPremises,
  binarySurroundings,
  COORDINATES_PARAMETER,
} from '../binary-programs';
import {
  choices,
  commonParameters,
  jobsParameter,
  type Build,
  type Design,
  type Paper,
  type Values,
  type Writer,
} from '../design';
import { isAffine, programParameters } from '../programs';

const REGISTERS = 7;

export const PUTTMANN: Paper = {
  id: 'puttmann',
  authors: 'Puttmann, Shokrollahi, Porrmann and Rückert',
  title: 'Hardware Accelerators for Elliptic Curve Cryptography',
  origin: 'Universities of Paderborn and Bochum',
  headline: 'Seven registers at 625 MHz',
  idea: 'For a server, a pipelined Karatsuba multiplier and seven registers run the whole ladder beside a network-on-chip. For a smart card, a few new instructions in a small processor save most of the energy for almost no area.',
};

const blueprint = (_: Curve, values: Values): Blueprint => ({
  memories: [{ kind: 'registers', reads: 5 }],
  writePorts: 3,
  slots: 16,
  workingSlots: REGISTERS,
  issue: 'free',
  fetch: 0,
  programDepth: isAffine(values) ? AFFINE_PROGRAM_DEPTH : 256,
  units: [
    { id: 'mul', type: 'three-cycle', field: 1, a: ['R1'], b: ['R2'], writes: ['W1'] },
    { id: 'sqr', type: 'squarer', field: 2, a: ['R3'], writes: ['W2'] },
    { id: 'add', type: 'adder', field: 3, a: ['R4'], b: ['R5'], writes: ['W3'] },
    { id: 'shifter', type: 'shifter', field: 3, a: ['R5'] },
  ],
});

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

function build(curve: Curve, values: Values, blueprint: Blueprint, writer: Writer): Build {
  const machine = buildMachine(blueprint, binarySurroundings(curve), writer.draft.needs);
  const program = writer.write(machine);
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
  parameters: (curve, task = 'multiply') => [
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
      max: SYSTEM_LIMITS.hosts,
      default: 4,
      idleWhile: ['coupling', 'none'],
    },
    { ...jobsParameter(16), idleWhile: ['coupling', 'none'] },
    ...programParameters(curve, task, 'atomic-ladder', true),
    COORDINATES_PARAMETER,
    ...commonParameters('a searched schedule', 625, true),
  ],
  blueprint,
  build,
  settles: () => [],
};
