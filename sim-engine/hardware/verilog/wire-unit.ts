// A unit that asks for words: its module, and the links that connect it to memory.
import { reservedSlot, type Link, type Timing, type Unit } from '../../model/machine';
import { bitsFor } from '../../math/integers';
import { OPERANDS } from '../../compile/encoding';
import {
  canTest,
  linkReads,
  linkSignal,
  linkWrites,
  openUnit,
  part,
  portSignal,
  slotOf,
  writesTwins,
  type Context,
} from './signals';
import { concatenate, instance, wire, type Connections } from './verilog';

function fromInstruction(context: Context): Connections {
  return {
    start_i: `${context.unit.id}_start`,
    slot_a_i: slotOf(context, 'a'),
    slot_b_i: slotOf(context, 'b'),
    slot_result_i: slotOf(context, 'result'),
  };
}

/** How a link must time the instruction's slots, to have them when its first word is asked for. */
function slotTiming({ links, timings }: Unit, link: Link): Connections {
  const own = timings.flatMap(({ accesses }) =>
    accesses.filter((access) => links[access.link] === link),
  );
  const first = Math.min(...own.map(({ offset }) => offset));
  if (own.some(({ offset, role }) => offset === 0 && (role === 'a' || role === 'b')))
    return { AT_ONCE: 1 };
  return first > timings[0].initiationInterval ? { DELAY: first - 1 } : {};
}

const readData = (unit: Unit, link: Link): string =>
  `${linkSignal(unit, link)}_${linkReads(unit, link) ? 'rdata' : 'unused_rdata'}`;

function streamingLink(context: Context, link: Link): string[] {
  const { machine, encoding, unit } = context;
  const name = linkSignal(unit, link);
  const reserved = (['modulus', 'inverse', 'partial'] as const).flatMap((role) => {
    const slot = reservedSlot(machine, unit, role);
    return slot === undefined ? [] : [[`${role.toUpperCase()}_SLOT`, slot]];
  });
  const routes = OPERANDS.map((operand) => [
    `route_${operand}_i`,
    part(context, `${operand}_route`, bitsFor(link.ports.length)),
  ]);
  return instance(
    'ls_link',
    `u_${name}`,
    {
      WORD: machine.wordBits,
      SLOT_BITS: encoding.slotBits,
      OFFSET_BITS: encoding.offsetBits,
      ROUTES: link.ports.length,
      ...slotTiming(unit, link),
      ...Object.fromEntries(reserved),
    },
    {
      clk_i: 'clk_i',
      rst_i: 'unit_rst',
      ...fromInstruction(context),
      ...Object.fromEntries(routes),
      req_i: `${name}_req`,
      we_i: linkWrites(unit, link) ? `${name}_we` : "1'b0",
      role_i: `${name}_role`,
      word_i: `${name}_word`,
      rdata_o: readData(unit, link),
      en_o: `${name}_en`,
      addr_o: `${name}_addr`,
      rdata_i: concatenate(link.ports.map((port) => `${portSignal(machine, port)}_rdata`)),
    },
  );
}

function bufferedLink(context: Context, link: Link, buffer: NonNullable<Link['buffer']>): string[] {
  const { machine, encoding, unit } = context;
  const name = linkSignal(unit, link);
  const opBits = bitsFor(unit.timings.length);
  const op = opBits > 0 ? `${unit.id}_op` : `${unit.id}_unused_op`;
  const mask = (has: (timing: Timing) => unknown): string =>
    `'b${unit.timings
      .map((timing) => (has(timing) ? 1 : 0))
      .reverse()
      .join('')}`;
  return [
    `wire ${unit.id}_filled, ${name}_digit_we;`,
    wire(op, Math.max(1, opBits)),
    wire(`${name}_digit_wdata`, buffer.digitBits),
    ...instance(
      'ls_buffered_link',
      `u_${name}`,
      {
        WORD: machine.wordBits,
        WORDS: machine.words,
        DIGIT: buffer.digitBits,
        DIGITS: buffer.digits,
        SLOT_BITS: encoding.slotBits,
        COMPUTE: buffer.computeCycles,
        OP_BITS: Math.max(1, opBits),
        BINARY_OPS: mask(({ reads }) => reads.length > 1),
        WRITING_OPS: mask(({ write }) => write),
      },
      {
        clk_i: 'clk_i',
        rst_i: 'unit_rst',
        ...fromInstruction(context),
        op_i: part(context, 'op', opBits),
        modulus_i: 'modulus',
        inverse_i: 'inverse',
        start_o: `${unit.id}_filled`,
        op_o: op,
        req_i: `${name}_req`,
        we_i: `${name}_digit_we`,
        role_i: `${name}_role`,
        word_i: `${name}_word`,
        wdata_i: `${name}_digit_wdata`,
        rdata_o: `${name}_rdata`,
        en_o: `${name}_en`,
        we_o: `${name}_we`,
        addr_o: `${name}_addr`,
        wdata_o: `${name}_wdata`,
        rdata_i: `${portSignal(machine, link.ports[0])}_rdata`,
      },
    ),
  ];
}

function wireLink(context: Context, link: Link): string[] {
  const { machine, encoding, unit } = context;
  const name = linkSignal(unit, link);
  const { digitBits = machine.wordBits, digits = machine.words } = link.buffer ?? {};
  return [
    wire(`${name}_req`),
    wire(`${name}_role`, 3),
    wire(`${name}_word`, Math.max(1, bitsFor(digits))),
    wire(readData(unit, link), digitBits),
    wire(`${name}_en`, link.ports.length),
    wire(`${name}_addr`, encoding.addressBits),
    ...(linkWrites(unit, link)
      ? [wire(`${name}_we`), wire(`${name}_wdata`, machine.wordBits)]
      : []),
    ...(link.buffer ? bufferedLink(context, link, link.buffer) : streamingLink(context, link)),
  ];
}

function linkPorts(unit: Unit, link: Link): Connections {
  const name = linkSignal(unit, link);
  const written = link.buffer ? `${name}_digit` : name;
  return {
    [`${link.id}_req_o`]: `${name}_req`,
    [`${link.id}_role_o`]: `${name}_role`,
    [`${link.id}_word_o`]: `${name}_word`,
    ...(linkWrites(unit, link) && {
      [`${link.id}_we_o`]: `${written}_we`,
      [`${link.id}_wdata_o`]: `${written}_wdata`,
    }),
    ...(linkReads(unit, link) && { [`${link.id}_rdata_i`]: `${name}_rdata` }),
  };
}

export function wireUnit(context: Context): string[] {
  const { unit } = context;
  const staged = unit.links.some((link) => link.buffer);
  const opBits = unit.rtl.opBits ?? bitsFor(unit.timings.length);
  return [
    ...openUnit(context),
    ...unit.links.flatMap((link) => wireLink(context, link)),
    ...instance(unit.rtl.module, `u_${unit.id}`, unit.rtl.parameters, {
      clk_i: 'clk_i',
      rst_i: 'unit_rst',
      start_i: `${unit.id}_${staged ? 'filled' : 'start'}`,
      ...(opBits > 0 && { op_i: staged ? `${unit.id}_op` : part(context, 'op', opBits) }),
      ...(canTest(unit) && { tested_o: `${unit.id}_tested`, is_zero_o: `${unit.id}_is_zero` }),
      ...(writesTwins(unit) && { is_corrected_o: `${unit.id}_is_corrected` }),
      ...(unit.kind === 'shifter' && { shift_i: 'shift', bit_o: 'scalar_bit', column_o: 'column' }),
      ...Object.assign({}, ...unit.links.map((link) => linkPorts(unit, link))),
    }),
  ];
}
