// A module on wires behind ls_latched_link, whose reads and writes go out over the unit's links.
import { bitsFor } from '../../math';
import { ROLES, type Link, type Role, type Timing } from '../../model';
import { instructionBits, linkSignal, type Context } from './signals';
import { instance, wire, type ModuleBody } from './verilog';
import { lookUp, wiredInstance } from './wire-direct';

const roleCode = (role: Role): string => `3'd${ROLES.indexOf(role)}`;

function requestsOn(context: Context, link: Link): ModuleBody {
  const { id, links, timings } = context.unit;
  const name = linkSignal(context.unit, link);
  const carries =
    (...roles: Role[]) =>
    ({ accesses }: Timing): boolean =>
      accesses.some((access) => links[access.link] === link && roles.includes(access.role));
  const tests = { read: carries('a', 'b'), write: carries('result') };
  const ways = (['read', 'write'] as const).filter((way) => timings.some(tests[way]));
  const asks = ways.map((way) => lookUp(context, `${name}_${way}`, tests[way], `${id}_${way}_op`));
  const byWay = (read: string, write: string): string =>
    ways.length > 1 ? `${id}_write ? ${write} : ${read}` : { read, write }[ways[0]];
  const operand = timings.some(carries('a'))
    ? `${id}_read_b ? ${roleCode('b')} : ${roleCode('a')}`
    : roleCode('b');
  const requests = ways.map(
    (way, i) => `${id}_${way}${asks[i].declared.length ? ` && ${asks[i].value}` : ''}`,
  );
  return [
    ...asks.flatMap(({ declared }) => declared),
    `assign ${name}_req = ${requests.join(' || ')};`,
    `assign ${name}_role = ${byWay(operand, roleCode('result'))};`,
    `assign ${name}_word = ${byWay(`${id}_read_word`, `${id}_write_word`)};`,
    ...(ways.includes('write')
      ? [`assign {${name}_we, ${name}_wdata} = {${id}_write, ${id}_wdata};`]
      : []),
  ];
}

export function latchedModule(context: Context, cycles: number): ModuleBody {
  const { unit, machine } = context;
  const { id, links, timings } = unit;
  const [{ reads, accesses, latency, initiationInterval }] = timings;
  const [bits, opBits, indexBits] = [
    machine.field.bits,
    Math.max(1, bitsFor(timings.length)),
    Math.max(1, bitsFor(machine.words)),
  ];
  const outputs = {
    ...{ start: 1, op: opBits, a: bits, b: bits },
    ...{ read: 1, read_b: 1, read_word: indexBits, read_op: opBits },
    ...{ write: 1, write_word: indexBits, write_op: opBits, wdata: machine.wordBits },
  };
  const signalOf = (pin: string): string => `${id}_${pin === 'start' ? 'latched' : pin}`;
  const [first, last] = [reads[0], reads.at(-1)!].map(({ link }) => linkSignal(unit, links[link]));
  return [
    ...Object.entries({ ...outputs, result: bits }).map(([pin, width]) =>
      wire(signalOf(pin), width),
    ),
    wire(
      `${id}_unused_latched`,
      1,
      `^{${['start', 'op', 'b', 'read_op', 'write_op'].map(signalOf).join(', ')}}`,
    ),
    instance(
      'ls_latched_link',
      `u_${id}_latch`,
      {
        M: bits,
        WORD: machine.wordBits,
        SETUP: accesses[0].setup ?? 0,
        OPERANDS: reads.length,
        TURNS: first === last ? reads.length : 1,
        CYCLES: cycles,
        OVERLAP: Number(initiationInterval < latency),
        OP_BITS: opBits,
      },
      {
        clk_i: 'clk_i',
        rst_i: 'unit_rst',
        start_i: `${id}_start`,
        op_i: instructionBits(context, 'op', bitsFor(timings.length)),
        rdata_a_i: `${first}_rdata`,
        rdata_b_i: `${last}_rdata`,
        result_i: `${id}_result`,
        ...Object.fromEntries(Object.keys(outputs).map((pin) => [`${pin}_o`, signalOf(pin)])),
      },
    ),
    ...links.flatMap((link) => requestsOn(context, link)),
    wiredInstance(context, cycles, `${id}_latched`, timings.length > 1 ? { op_i: `${id}_op` } : {}),
  ];
}
