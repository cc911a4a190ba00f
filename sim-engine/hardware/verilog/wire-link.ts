// A link that takes a unit's requests for words to memory.
import { bitsFor } from '../../math';
import { reservedSlot, ROLES, type Link, type Machine, type Timing, type Unit } from '../../model';
import { OPERANDS } from '../../compile';
import { linkSignal, instructionBits, slotOf, type Context } from './signals';
import { instance, wire, type Connections, type Instance, type ModuleBody } from './verilog';

const carries = ({ links, timings }: Unit, link: Link, write: boolean): boolean =>
  timings.some(({ accesses }) =>
    accesses.some((access) => access.write === write && links[access.link] === link),
  );

const linkWrites = (unit: Unit, link: Link): boolean => carries(unit, link, true);
const linkReads = (unit: Unit, link: Link): boolean => carries(unit, link, false);

function fromInstruction(context: Context): Connections {
  return {
    start_i: `${context.unit.id}_start`,
    slot_a_i: slotOf(context, 'a'),
    slot_b_i: slotOf(context, 'b'),
    slot_result_i: slotOf(context, 'result'),
  };
}

/** Beyond this, counters are smaller. */
const LONGEST_DELAY_LINE = 64;

/** How a link must time the instruction's slots, to have them when its first word is asked for. */
function slotTiming({ links, timings }: Unit, link: Link): Connections {
  const own = timings.flatMap(({ accesses }) =>
    accesses.filter((access) => links[access.link] === link),
  );
  const first = Math.min(...own.map(({ offset }) => offset));
  if (own.some(({ offset, role }) => offset === 0 && (role === 'a' || role === 'b')))
    return { AT_ONCE: 1 };
  const outlasts = timings.some(({ accesses, initiationInterval }) =>
    accesses.some((access) => links[access.link] === link && access.offset > initiationInterval),
  );
  if (!outlasts) return {};
  const interval = Math.min(...timings.map(({ initiationInterval }) => initiationInterval));
  return { DELAY: first - 1, ...(first > LONGEST_DELAY_LINE && { INTERVAL: interval }) };
}

const wordsOn = ({ field }: Machine, { wordBits }: Link): number =>
  Math.ceil(field.bits / wordBits);

const readData = (unit: Unit, link: Link): string =>
  `${linkSignal(unit, link)}_${linkReads(unit, link) ? 'rdata' : 'unused_rdata'}`;

function streamingLink(context: Context, link: Link, rdata: string): Instance {
  const { machine, encoding, unit } = context;
  const name = linkSignal(unit, link);
  const reserved = (['modulus', 'inverse', 'partial'] as const).flatMap((role) => {
    const slot = reservedSlot(machine, unit, role);
    return slot === undefined ? [] : [[`${role.toUpperCase()}_SLOT`, slot]];
  });
  const routes = OPERANDS.map((operand) => [
    `route_${operand}_i`,
    instructionBits(context, `${operand}_route`, bitsFor(link.ports.length)),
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
      addr_o: `${name}_${machine.order ? 'plain_' : ''}addr`,
      rdata_i: rdata,
    },
  );
}

/** Modulo the order, a request for the modulus or its inverse goes to the order's slot. */
function withOrder(context: Context, link: Link, streaming: Instance): ModuleBody {
  const { machine, encoding, unit } = context;
  if (!machine.order) return [streaming];
  const [name, bits] = [linkSignal(unit, link), encoding.addressBits];
  const moves = (['modulus', 'inverse'] as const).flatMap((role) => {
    const [own, other] = [false, true].map((ofOrder) => reservedSlot(machine, unit, role, ofOrder));
    if (own === undefined) return [];
    const move = `${bits}'d${(own ^ other!) << encoding.offsetBits}`;
    return ` ^ (modulo_order && ${name}_role == 3'd${ROLES.indexOf(role)} ? ${move} : ${bits}'d0)`;
  });
  return [
    wire(`${name}_plain_addr`, bits),
    streaming,
    `assign ${name}_addr = ${name}_plain_addr${moves.join('')};`,
  ];
}

function bufferedLink(context: Context, link: Link, rdata: string): ModuleBody {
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
    wire(`${name}_digit_wdata`, link.wordBits),
    instance(
      'ls_buffered_link',
      `u_${name}`,
      {
        WORD: machine.wordBits,
        WORDS: machine.words,
        DIGIT: link.wordBits,
        DIGITS: wordsOn(machine, link),
        SLOT_BITS: encoding.slotBits,
        COMPUTE: link.buffer!.computeCycles,
        OP_BITS: Math.max(1, opBits),
        BINARY_OPS: mask(({ reads }) => reads.length > 1),
        WRITING_OPS: mask(({ write }) => write),
      },
      {
        clk_i: 'clk_i',
        rst_i: 'unit_rst',
        ...fromInstruction(context),
        op_i: instructionBits(context, 'op', opBits),
        modulus_i: 'modulus',
        inverse_i: reservedSlot(machine, unit, 'inverse') ? 'inverse' : `${link.wordBits}'d0`,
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
        rdata_i: rdata,
      },
    ),
  ];
}

export function wireLink(context: Context, link: Link, rdata: string): ModuleBody {
  const { machine, encoding, unit } = context;
  const name = linkSignal(unit, link);
  return [
    wire(`${name}_req`),
    wire(`${name}_role`, 3),
    wire(`${name}_word`, Math.max(1, bitsFor(wordsOn(machine, link)))),
    wire(readData(unit, link), link.wordBits),
    wire(`${name}_en`, link.ports.length),
    wire(`${name}_addr`, encoding.addressBits),
    ...(linkWrites(unit, link)
      ? [wire(`${name}_we`), wire(`${name}_wdata`, machine.wordBits)]
      : []),
    ...(link.buffer
      ? bufferedLink(context, link, rdata)
      : withOrder(context, link, streamingLink(context, link, rdata))),
  ];
}

export function requestPins(unit: Unit, link: Link): Connections {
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
