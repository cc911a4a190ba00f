// For simulation: a peripheral together with a model of its host. From outside it looks like a core,
// so the testbench and lockstep drive it as they do any other.
import { bitsFor } from '../../math';
import { slotBits, tapParameters, type Machine, type Timing, type Transfer } from '../../model';
import { BUS_BITS } from '../../units';
import { encodingOf, type Encoding, type FieldLayout } from '../../compile';
import { coreShapedModule, wireField, wireSequencer } from './core-module';
import { PERIPHERAL_MODULE } from './peripheral-module';
import { contextOf, declareUnit, instructionBits, slotOf } from './signals';
import { choose, concatenate, heading, instance, wire, zeroExtend } from './verilog';

export const HOSTED_MODULE = 'ladderscope_hosted';

/** In the order of their codes in ls_host_model.v. */
const ACTIONS = [
  'a',
  'b',
  'command',
  'result',
  'status',
  'flag',
  'put',
  'get',
  'add',
  'copy',
  'test',
  'load',
];

/** Cycles to wait after an access to the host port: a slot in the peripheral goes over the bus. */
export function hostPortWait({ host, wordBits }: Machine): number {
  return host?.peripheral?.kind === 'datapath' ? 2 * Math.ceil(wordBits / BUS_BITS) : 0;
}

/** A transfer's step is in APB's setup cycle. Software acts in time for a jump to see its flag. */
function scriptOf({ opcode, latency, transfers }: Timing): string[] {
  const action = (transfer: Transfer): string =>
    opcode === 'test' && transfer === transfers!.at(-1) ? 'flag' : transfer.carries;
  const steps = transfers?.map((each) => [
    each.to - 2,
    each.address,
    each.detail,
    ACTIONS.indexOf(action(each)),
  ]) ?? [[latency - 2, 0, 0, ACTIONS.indexOf(opcode)]];
  return steps.map((step, i) => {
    const fields = [...step, Number(i === steps.length - 1)];
    return `64'h${fields.map((value, n) => value.toString(16).padStart([4, 4, 2, 2, 4][n], '0')).join('_')}`;
  });
}

/** What one field of the instruction gives the host: whether to start, at which step, on which slots. */
function threadOf(
  machine: Machine,
  encoding: Encoding,
  firstSteps: number[][],
  field?: FieldLayout,
): string[] {
  if (!field) return ["1'b0", "16'd0", "24'd0"];
  const contexts = field.units.map((unit) => contextOf(machine, encoding, unit));
  const choices = contexts.flatMap((context, i) => {
    const { id, timings } = context.unit;
    const bits = bitsFor(timings.length);
    return firstSteps[field.units[i]].map((step, op): [string, string] => [
      bits
        ? `${id}_start && ${instructionBits(context, 'op', bits)} == ${bits}'d${op}`
        : `${id}_start`,
      `16'd${step}`,
    ]);
  });
  return [
    `(${contexts.map(({ unit }) => `${unit.id}_start`).join(' || ')})`,
    `(${choose(choices)})`,
    concatenate(
      ['a', 'b', 'result'].map((role) =>
        zeroExtend(slotOf(contexts[0], role), encoding.slotBits, 8),
      ),
    ),
  ];
}

const CLOCKED = { clk_i: 'clk_i', rst_i: 'rst_i' };

const apb = (outward: string, inward: string): Record<string, string> => ({
  ...Object.fromEntries(
    ['psel', 'penable', 'pwrite', 'paddr', 'pwdata'].map((name) => [`${name}_${outward}`, name]),
  ),
  [`prdata_${inward}`]: 'prdata',
});

const PERIPHERAL = instance(
  PERIPHERAL_MODULE,
  'u_peripheral',
  {},
  { ...CLOCKED, ...apb('i', 'o'), pready_o: '', pslverr_o: '', irq_o: '' },
);

/** `alone` leaves the peripheral out: a testbench then carries each transfer over another bus. */
export function hostedModule(machine: Machine, alone = false): string {
  const encoding = encodingOf(machine);
  const script: string[] = [];
  const firstSteps = machine.units.map(({ timings }) =>
    timings.map((timing) => {
      const first = script.length;
      script.push(...scriptOf(timing));
      return first;
    }),
  );
  const threads = [0, 1].map((i) => threadOf(machine, encoding, firstSteps, encoding.fields[i]));
  const [start, first, slots] = [0, 1, 2].map((i) =>
    concatenate(threads.map((thread) => thread[i])),
  );
  const body = [
    "// The host's own memory is not modelled closely enough to be wiped.",
    "wire forget = rst_i, wiping = 1'b0, rinse = 1'b0, ready = 1'b1;",
    wire('running'),
    'assign busy_o = running;',
    ...wireSequencer(machine, encoding),
    ...encoding.fields.flatMap((field) => wireField(machine, encoding, field)),
    ...machine.units.flatMap((_, unit) =>
      declareUnit(contextOf(machine, encoding, unit)).slice(0, 3),
    ),
    ...heading('Host and peripheral'),
    'wire psel, penable, pwrite;',
    wire('paddr', 13),
    'wire [31:0] pwdata, prdata;',
    'assign infinity_o = zero;',
    instance(
      'ls_host_model',
      'u_host',
      {
        WORD: machine.wordBits,
        WORDS: machine.words,
        SLOT_BITS: encoding.slotBits,
        OFFSET_BITS: encoding.offsetBits,
        ...tapParameters(machine.shifter, slotBits(machine)),
        REMOTE: Number(hostPortWait(machine) > 0),
        STEPS: script.length,
        SCRIPT: `{\n        ${script.join(',\n        ')}}`,
      },
      {
        ...CLOCKED,
        start_i: start,
        first_i: first,
        slots_i: slots,
        shift_i: 'shift',
        bit_o: 'scalar_bit',
        column_o: 'column',
        tested_o: 'tested',
        is_zero_o: 'is_zero',
        ...Object.fromEntries(
          ['en_i', 'we_i', 'addr_i', 'wdata_i', 'rdata_o'].map((pin) => [
            `host_${pin}`,
            `host_${pin}`,
          ]),
        ),
        ...apb('o', 'i'),
      },
    ),
    ...(alone ? [] : [PERIPHERAL]),
  ];
  return [
    `// For simulation only: ${alone ? '' : 'the peripheral, and '}a model of the host that runs the program.`,
    ...coreShapedModule(HOSTED_MODULE, machine, encoding, body),
  ].join('\n');
}
