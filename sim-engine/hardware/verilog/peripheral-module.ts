// The hardware that a host drives, as an APB completer.
import { describeField } from '../../math';
import { can, type Machine, type Peripheral } from '../../model';
import { COMMAND_MAP, MULTIPLIER_MAP, STATUS_ADDRESS } from '../../units';
import { encodingOf } from '../../compile';
import { contextOf, overruns, portSignal } from './signals';
import { peripheralSignature } from './signature';
import {
  declarePorts,
  heading,
  indent,
  instance,
  port,
  slice,
  wire,
  type ModuleBody,
} from './verilog';
import { wireMemory } from './wire-memory';
import { wireUnit } from './wire-unit';
import { declareWiper, wireWiper } from './wire-wiper';

export const PERIPHERAL_MODULE = 'ladderscope_peripheral';

export const PERIPHERAL_PORTS = [
  port('clk_i', 1, 'PCLK'),
  port('rst_i', 1, 'synchronous, active high; wipes'),
  port('psel_i', 1, 'PSEL'),
  port('penable_i', 1, 'PENABLE'),
  port('pwrite_i', 1, 'PWRITE'),
  port('paddr_i', 13, 'PADDR: a byte address'),
  port('pwdata_i', 32, 'PWDATA'),
  port('prdata_o', 32, 'PRDATA'),
  port('pready_o', 1, 'PREADY: high, except during a wipe'),
  port('pslverr_o', 1, 'PSLVERR: always low'),
  port('irq_o', 1, 'a result is ready; reading the status clears it'),
];

const THROUGH = Object.fromEntries(
  PERIPHERAL_PORTS.flatMap(({ name }) =>
    name === 'pready_o' || name === 'pslverr_o' ? [] : [[name, name]],
  ),
);

/** What every peripheral has. Its signature is read where a core's is, so any driver can ask any hardware. */
export const PERIPHERAL_MAP = {
  STATUS: STATUS_ADDRESS,
  WIPE: STATUS_ADDRESS + 4,
  SIGNATURE: 0x004,
};

/** In the status, where a core has REFUSED. */
export const OVERRUN_BIT = 3;

function mapOf(machine: Machine, own: Record<string, number>): Record<string, string> {
  const entries = Object.entries({ ...own, ...PERIPHERAL_MAP });
  return {
    ...Object.fromEntries(entries.map(([name, offset]) => [name, `13'h${offset.toString(16)}`])),
    SIGNATURE_VALUE: `32'h${peripheralSignature(machine).toString(16)}`,
  };
}

/** Commands take the place of a sequencer: each field of an instruction is one command's bytes. */
function commandedDatapath(
  machine: Machine,
  { datapath, delays }: Extract<Peripheral, { kind: 'datapath' }>,
): ModuleBody {
  const encoding = encodingOf(datapath);
  const tester = datapath.units.find((unit) => can(unit, 'test'))!.id;
  const late = overruns(datapath).join(' || ');
  const fields = encoding.fields.flatMap(({ name, parts }, i) => {
    const bitsOf = (part: string): number | undefined =>
      parts.find((each) => each.name === part)?.bits;
    const command = `command${i}`;
    const [unitBits, opBits] = [bitsOf('unit')!, bitsOf('op')];
    return [
      wire(
        `${name}_unit`,
        unitBits,
        `start${i} ? ${slice(command, 24, unitBits)} : ${unitBits}'d0`,
      ),
      ...(opBits ? [wire(`${name}_op`, opBits, slice(command, 28, opBits))] : []),
      ...['a', 'b', 'result'].map((role, byte) =>
        wire(`${name}_${role}`, encoding.slotBits, slice(command, 8 * byte, encoding.slotBits)),
      ),
    ];
  });
  return [
    ...heading('Commands'),
    'wire start0, start1, ram_en, wipe;',
    'wire [31:0] command0, command1;',
    wire('issue', 1, "1'b1"),
    wire('ram_addr', encoding.addressBits),
    wire('ram_wdata', datapath.wordBits),
    ...declareWiper(encoding),
    wire('unused_bits', 1, '^{command0, command1, start1, unmark, wipe_slot}'),
    wire('forget', 1, 'rst_i || wipe'),
    'assign pready_o = !wiping;',
    ...datapath.ports.map((_, each) =>
      wire(`${portSignal(datapath, each)}_rdata`, datapath.wordBits),
    ),
    ...fields,
    // The host sends its constants with each job, so every slot is wiped.
    ...wireWiper(datapath, encoding, {
      secret: 'psel_i && pwrite_i',
      order: 'forget',
      keep: "1'b0",
      marked: "1'b1",
      host: { en: 'ram_en', we: 'pwrite_i', addr: 'ram_addr', wdata: 'ram_wdata' },
    }),
    ...datapath.units.flatMap((_, unit) => wireUnit(contextOf(datapath, encoding, unit))),
    ...wireMemory(datapath, encoding, 0),
    ...heading('Bus'),
    ...(late
      ? [
          '// Once a unit was not done in time, the RAM reads as zero and the status says so, until a wipe.',
          'reg overrun_q;',
          `always @(posedge clk_i) overrun_q <= !forget && !wiping && (overrun_q || ${late});`,
          wire('prdata', 32),
          `assign prdata_o = !overrun_q ? prdata : paddr_i == 13'h${STATUS_ADDRESS.toString(16)} ? prdata | 32'd${2 ** OVERRUN_BIT} : paddr_i == 13'h${PERIPHERAL_MAP.SIGNATURE} ? prdata : 0;`,
        ]
      : []),
    instance(
      'ls_apb_commands',
      'u_commands',
      {
        M: datapath.wordBits,
        SLOT_BITS: encoding.slotBits,
        PAIR_DELAY: delays.follow,
        SHARED_DELAY: delays.followShared,
        ...mapOf(machine, COMMAND_MAP),
      },
      {
        ...THROUGH,
        rst_i: 'rst_i || wiping',
        psel_i: 'psel_i && !wiping',
        ...(late && { prdata_o: 'prdata' }),
        wipe_o: 'wipe',
        start_o: 'start0',
        command_o: 'command0',
        second_start_o: 'start1',
        second_command_o: 'command1',
        written_i: `${portSignal(datapath, datapath.units[0].links[0].ports[0])}_we`,
        tested_i: `${tester}_tested`,
        is_zero_i: `${tester}_is_zero`,
        ram_en_o: 'ram_en',
        ram_addr_o: 'ram_addr',
        ram_wdata_o: 'ram_wdata',
        ram_rdata_i: `${portSignal(datapath, datapath.hostPorts[0])}_rdata`,
      },
    ),
  ];
}

export function peripheralBody(machine: Machine): ModuleBody {
  const peripheral = machine.host!.peripheral!;
  if (peripheral.kind === 'datapath') return commandedDatapath(machine, peripheral);
  const { module, parameters } = machine.units.at(-1)!.rtl;
  return [
    "assign pready_o = 1'b1;",
    instance(
      module,
      'u_multipliers',
      { ...parameters, ...mapOf(machine, MULTIPLIER_MAP) },
      THROUGH,
    ),
  ];
}

export function peripheralModule(machine: Machine): string {
  return [
    `// Arithmetic in ${describeField(machine.field)} for a host's elliptic-curve software.`,
    '// Generated by Ladderscope. README.md has the register map.',
    `module ${PERIPHERAL_MODULE} (`,
    ...declarePorts(PERIPHERAL_PORTS),
    ');',
    ...indent(["assign pslverr_o = 1'b0;", ...peripheralBody(machine)]),
    'endmodule',
    '',
  ].join('\n');
}
