// The registers of a core, a multi-core or a peripheral, as an APB completer. The other buses are
// bridges in front of it.
import { bitsFor } from '../../math';
import { encodingOf } from '../../compile';
import type { Processor } from '../../designs';
import { PERIPHERAL_MODULE, PERIPHERAL_PORTS } from '../verilog/peripheral-module';
import {
  choose,
  indent,
  instance,
  port,
  range,
  wire,
  type PortDeclaration,
} from '../verilog/verilog';
import coreBody from './core-registers.v?raw';
import { coreRegisters, peripheralRegisters, systemRegisters } from './maps';
import {
  ADDRESS_BITS,
  definitionsOf,
  REGISTER_BITS,
  WINDOW_BYTES,
  type Register,
} from './register-map';
import systemBody from './system-registers.v?raw';

export const APB_MODULE = 'ladderscope_apb';

export interface Front {
  registers: Register[];
  /** Whether it holds a program, and so takes `PROGRAM_FILE`. */
  programmed: boolean;
  /** Clocks besides that of the bus. */
  clocks: PortDeclaration[];
  /** The module's text between its ports and its end. */
  body: string[];
}

export const APB_PORTS = [
  port('psel_i', 1, 'PSEL'),
  port('penable_i', 1, 'PENABLE'),
  port('pwrite_i', 1, 'PWRITE'),
  port('paddr_i', ADDRESS_BITS, 'PADDR: a byte address'),
  port('pwdata_i', 32, 'PWDATA'),
  port('prdata_o', 32, 'PRDATA'),
  port('pready_o', 1, 'PREADY'),
  port('pslverr_o', 1, 'PSLVERR'),
];

function decoder(registers: Register[], sizes: Record<string, number>): string[] {
  const [top, low] = [ADDRESS_BITS - 1, bitsFor(WINDOW_BYTES)];
  const constants = Object.entries(definitionsOf(registers)).map(([name, value]) => {
    const bits = registers.some((each) => each.name === name) ? ADDRESS_BITS : 32;
    const digits = value.toString(16).padStart(Math.ceil(bits / 4), '0');
    return `localparam ${range(bits)}${name} = ${bits}'h${digits};`;
  });
  return [
    ...Object.entries(sizes).map(([name, value]) => `localparam ${name} = ${value};`),
    '',
    '// The register map: offsets, masks and fixed values.',
    ...constants,
    '',
    wire('offset', ADDRESS_BITS, `{paddr_i[${top}:2], 2'd0}`),
    wire('window', ADDRESS_BITS, `{paddr_i[${top}:${low}], ${low}'d0}`),
    wire('word', low - 2, `paddr_i[${low - 1}:2]`),
  ];
}

export function coreFront(processor: Processor): Front {
  const { wordBits, words } = processor.machine;
  const { slotBits, offsetBits, pcBits, instructionBits } = encodingOf(processor.machine);
  const registers = coreRegisters(processor);
  const windows = registers.filter(({ slot }) => slot !== undefined);
  const among = (access: Register['access']): string =>
    windows
      .flatMap((each) => (each.access === access ? `window == ${each.name}` : []))
      .join(' || ');
  const head = [
    ...decoder(registers, {
      WORD: wordBits,
      WORDS: words,
      STEP_BITS: bitsFor(words + 1),
      SLOT_BITS: slotBits,
      PC_BITS: pcBits,
      INDEX_BITS: Math.max(slotBits, pcBits),
      INSTRUCTION_BITS: instructionBits,
    }),
    'reg [INDEX_BITS-1:0] index_q;',
    wire('is_input', 1, among('write')),
    wire('is_result', 1, among('read')),
    wire(
      'slot',
      slotBits,
      choose([
        ...windows.map(({ name, slot }): [string, string] => [
          `window == ${name}`,
          `${slotBits}'d${slot}`,
        ]),
        ['', 'index_q[SLOT_BITS-1:0]'],
      ]),
    ),
  ];
  const limited = windows.filter(({ bits = Infinity, words }) => bits < REGISTER_BITS * words!);
  const tooWide = limited.map(
    ({ name, bits, words }) =>
      `(window == ${name} && buffer_q[${REGISTER_BITS * words! - 1}:${bits}] != 0)`,
  );
  const mask = limited.reduce((all, { offset }) => all | (1 << (offset / WINDOW_BYTES)), 0);
  const address = offsetBits ? `{slot_q, step_q[${offsetBits - 1}:0]}` : 'slot_q';
  const text = coreBody
    .replace('@ADDRESS@', address)
    .replace('@TOO_WIDE@', tooWide.join('\n      || ') || "1'b0")
    .replace('@LIMITED@', `16'h${mask.toString(16)}`);
  const body = [...indent(head), text.trimEnd()];
  return { registers, programmed: true, clocks: [], body };
}

export function systemFront(processor: Processor): Front {
  const { pcBits, instructionBits } = encodingOf(processor.machine);
  const registers = systemRegisters(processor);
  const head = decoder(registers, {
    FIELD_BITS: processor.machine.field.bits,
    PC_BITS: pcBits,
    INSTRUCTION_BITS: instructionBits,
  });
  return {
    registers,
    programmed: true,
    clocks: [
      port('core_clk_i', 1, 'the cores; any phase, and at least an eighth of the bus clock'),
    ],
    body: [...indent(head), systemBody.trimEnd()],
  };
}

/** A peripheral is on APB already. */
export function peripheralFront(processor: Processor): Front {
  const through = Object.fromEntries(PERIPHERAL_PORTS.map(({ name }) => [name, name]));
  return {
    registers: peripheralRegisters(processor),
    programmed: false,
    clocks: [],
    body: indent([
      'assign busy_o = psel_i;',
      instance(PERIPHERAL_MODULE, 'u_peripheral', {}, through),
    ]),
  };
}
