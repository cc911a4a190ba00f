// The wires of Table I's four strategies.
import type { Blueprint, Machine, UnitPlan } from '../../model';

/** Table I: first whether field operations run in parallel, then whether point operations do. */
export type Strategy = 'ss' | 'sp' | 'ps' | 'pp';

/** The sources of each operand, and the ports that it writes. */
type WiringRow = [id: string, a: string, b: string, writes: string];

interface Datapath {
  reads: number;
  writes: number;
  /** In the order in which values flow. The last XOR also copies and tests. */
  rows: WiringRow[];
}

/** Fig. 8's two multipliers, each on the two ports of its own RAM, with what comes before and after. */
const PAIR: WiringRow[] = [
  ['xor1', 'R1', 'R3', ''],
  ['sqr1', 'R1', '', ''],
  ['sqr2', 'R2', '', ''],
  ['sqr3', 'R3 xor1', '', 'W2'],
  ['cascade', 'R1', '', 'W1'],
  ['mul1', 'R1 sqr1 cascade', 'R2 sqr2', 'W1'],
  ['mul2', 'R3 sqr3', 'R4', 'W2'],
  ['sqr4', 'sqr1', '', ''],
  ['sqr5', 'mul2', '', ''],
  ['xor2', 'R1 mul1 sqr4', 'R4 mul2 sqr5', 'W1 W2'],
];

export const DATAPATHS: Record<Strategy, Datapath> = {
  ps: { reads: 4, writes: 2, rows: PAIR },
  ss: {
    reads: 3,
    writes: 2,
    rows: [
      ['xor1', 'R1', 'R2', ''],
      ['sqr1', 'R1 xor1', '', 'W2'],
      ['sqr2', 'R2', '', ''],
      ['cascade', 'R1', '', 'W1'],
      ['mul', 'R1 sqr1 cascade', 'R2 sqr2', 'W1'],
      ['sqr3', 'sqr1', '', ''],
      ['sqr4', 'R3', '', ''],
      ['xor2', 'R1 mul sqr3', 'R3 sqr4', 'W2'],
    ],
  },
  // The doubler's multiplier takes a square as one operand, so it can do none of the addition's work.
  sp: {
    reads: 6,
    writes: 4,
    rows: [
      ['xor1', 'R1', 'R2', ''],
      ['sqr1', 'R1 xor1', '', 'W2'],
      ['cascade', 'R1', '', 'W1'],
      ['mul1', 'R1 cascade', 'R2', 'W1'],
      ['sqr2', 'R4', '', ''],
      ['sqr3', 'R5', '', ''],
      ['mul2', 'sqr3', 'R6 sqr2', 'W3'],
      ['sqr4', 'sqr2', '', ''],
      ['sqr5', 'R6', '', ''],
      ['xor2', 'sqr4', 'sqr5', 'W4'],
      ['xor3', 'R1 mul1', 'R3', 'W2'],
    ],
  },
  pp: {
    reads: 8,
    writes: 4,
    rows: [
      ['xor1', 'R1', 'R3', ''],
      ['sqr1', 'R3 xor1', '', 'W2'],
      ['cascade', 'R1', '', 'W1'],
      ['mul1', 'R1 cascade', 'R2', 'W1'],
      ['mul2', 'R3 sqr1', 'R4', 'W2'],
      ['sqr2', 'R5', '', ''],
      ['sqr3', 'R6', '', ''],
      ['sqr4', 'R7', '', ''],
      ['mul3', 'sqr2', 'sqr3', 'W3'],
      ['mul4', 'sqr4', 'R8', ''],
      ['sqr5', 'sqr2', '', ''],
      ['sqr6', 'mul4', '', ''],
      ['xor2', 'sqr5', 'sqr6', 'W4'],
      ['xor3', 'R1 mul1', 'R4 mul2', 'W1 W2'],
    ],
  },
};

const TYPES: Record<string, string> = {
  mul: 'parallel',
  sqr: 'squarer',
  xor: 'xor',
  cas: 'cascade',
};

export function chainedBlueprint(strategy: Strategy, taps: number[]): Blueprint {
  const { reads, writes, rows } = DATAPATHS[strategy];
  const ends = (names: string): string[] => names.split(' ').filter(Boolean);
  const units = rows.map(([id, a, b, outputs], i): UnitPlan => {
    const type = i === rows.length - 1 ? 'adder' : TYPES[id.slice(0, 3)];
    const second = b ? ends(b) : undefined;
    return {
      id,
      type,
      field: i + 1,
      a: ends(a),
      b: second,
      writes: ends(outputs),
      taps: type === 'cascade' ? taps : undefined,
    };
  });
  return {
    // A RAM has two read ports, so more reads need more mirrors.
    memories: Array.from({ length: Math.ceil(reads / 2) }, (_, i) => ({
      kind: 'registers',
      reads: Math.min(2, reads - 2 * i),
    })),
    writePorts: writes,
    slots: 32,
    issue: 'chained',
    fetch: 0,
    programDepth: 256,
    units: [...units, { id: 'shifter', type: 'shifter', field: units.length + 1, a: ['R2'] }],
  };
}

/** Tables II and III call the ports of each RAM PT1 and PT2. */
export function withPapersPortNames(machine: Machine): Machine {
  const ports = machine.ports.map((port) => {
    const peers = machine.ports.filter(
      ({ memory, only }) => memory === port.memory && only === port.only,
    );
    return { ...port, name: `PT${peers.indexOf(port) + 1}` };
  });
  return { ...machine, ports };
}
