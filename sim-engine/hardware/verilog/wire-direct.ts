// A unit that is wired straight to register ports or to other units: its module, and the
// multiplexers that its operation number sets.
import { bitsFor } from '../../math';
import { can, hasResult, netlistOf, type Connection, type Link, type Timing } from '../../model';
import { OPERANDS } from '../../compile';
import { flagPins, linkSignal, instructionBits, portSignal, slotOf, type Context } from './signals';
import {
  choose,
  concatenate,
  instance,
  wire,
  type Connections,
  type Instance,
  type ModuleBody,
} from './verilog';

/** A constant with bit n set if table n passes `test`, and the expression that looks the operation up in it. */
export function lookUp(
  context: Context,
  name: string,
  test: (timing: Timing) => boolean,
  op?: string,
): { declared: string[]; value: string } {
  const { timings } = context.unit;
  if (timings.every(test)) return { declared: [], value: "1'b1" };
  const opBits = bitsFor(timings.length);
  const bits = timings.map((timing) => Number(test(timing))).reverse();
  const constant = `${name}_ops`.toUpperCase();
  return {
    declared: [`localparam [${2 ** opBits - 1}:0] ${constant} = ${2 ** opBits}'b${bits.join('')};`],
    value: `${constant}[${op ?? instructionBits(context, 'op', opBits)}]`,
  };
}

/** A wire that is high as an operation starts that uses `link`. */
function wireUse(context: Context, link: Link, name: string): ModuleBody {
  const { unit } = context;
  const uses = ({ reads, write }: Timing): boolean =>
    [...reads, write].some((each) => each && unit.links[each.link] === link);
  const { declared, value } = lookUp(context, linkSignal(unit, link), uses);
  return [
    ...declared,
    wire(name, 1, declared.length ? `${unit.id}_start && ${value}` : `${unit.id}_start`),
  ];
}

function wireOperand(context: Context, choices: Connection[], operand: number): ModuleBody {
  const { machine, encoding, unit } = context;
  const role = OPERANDS[operand];
  const links = choices.map(({ link }) => unit.links[link]);
  const sources = choices.map(({ port, from }, i): [string, string] => [
    `${linkSignal(unit, links[i])}_en`,
    from === undefined ? `${portSignal(machine, port!)}_rdata` : `${machine.units[from].id}_result`,
  ]);
  const wires = links.flatMap((link, i) => {
    const name = linkSignal(unit, link);
    // The last choice of a multiplexer needs no condition.
    if (link.from !== undefined)
      return i < links.length - 1 ? wireUse(context, link, `${name}_en`) : [];
    return [
      ...wireUse(context, link, `${name}_en`),
      wire(`${name}_addr`, encoding.addressBits, slotOf(context, role)),
    ];
  });
  return [...wires, wire(`${unit.id}_${role}`, machine.wordBits, choose(sources))];
}

function wireOutput(context: Context, link: Link): ModuleBody {
  const { machine, encoding, unit } = context;
  const name = linkSignal(unit, link);
  const { latency, initiationInterval } = unit.timings.find(({ write }) => write)!;
  const slot = slotOf(context, 'result');
  // A line of two stages is smaller than a counter.
  const isLine = latency === 3 || initiationInterval < latency - 1;
  const request =
    latency === 1
      ? [...wireUse(context, link, `${name}_we`), wire(`${name}_addr`, encoding.addressBits, slot)]
      : [
          ...wireUse(context, link, `${name}_due`),
          wire(`${name}_we`),
          wire(`${name}_addr`, encoding.addressBits),
          instance(
            isLine ? 'ls_delay' : 'ls_timer',
            `u_${name}`,
            { WIDTH: encoding.addressBits, CYCLES: latency - 1 },
            {
              clk_i: 'clk_i',
              rst_i: 'unit_rst',
              valid_i: `${name}_due`,
              data_i: slot,
              valid_o: `${name}_we`,
              data_o: `${name}_addr`,
            },
          ),
        ];
  return [
    ...request,
    wire(
      `${name}_en`,
      link.ports.length,
      link.ports.length > 1 ? `{${link.ports.length}{${name}_we}}` : `${name}_we`,
    ),
    wire(`${name}_wdata`, machine.wordBits, `${unit.id}_result`),
  ];
}

/** The module's `op_i` numbers what the unit can do, whatever wires are in use. */
function wireAbility(context: Context): { declared: string[]; pins: Connections } {
  const { id, timings } = context.unit;
  const keyOf = ({ opcode, squarings }: Timing): string => `${opcode} ${squarings}`;
  const abilities = [...new Set(timings.map(keyOf))];
  const bits = Array.from({ length: bitsFor(abilities.length) }, (_, bit) =>
    lookUp(context, `${id}_bit${bit}`, (timing) =>
      Boolean((abilities.indexOf(keyOf(timing)) >> bit) & 1),
    ),
  );
  return {
    declared: bits.flatMap(({ declared }) => declared),
    pins: bits.length > 0 ? { op_i: concatenate(bits.map(({ value }) => value)) } : {},
  };
}

export function wireDirectUnit(context: Context): ModuleBody {
  const { machine, unit, index } = context;
  const { id, links, timings } = unit;
  const [{ opcode, latency }] = timings;
  const ability = wireAbility(context);
  const operands = netlistOf(machine).operands[index];
  const outputs = links.filter((link) =>
    timings.some(({ write }) => write && links[write.link] === link),
  );
  const module = wiredInstance(context, latency, `${id}_start`, ability.pins);
  const body = [
    ...operands.flatMap((choices, operand) => wireOperand(context, choices, operand)),
    ...(hasResult(opcode) ? [wire(`${id}_result`, machine.wordBits)] : []),
    ...outputs.flatMap((link) => wireOutput(context, link)),
    ...ability.declared,
  ];
  // A unit with no choices computes all the time, and only lockstep looks at when it is meant to.
  const isRead = module.pins.start_i || body.some((line) => `${line}`.includes(`${id}_start`));
  return [...(isRead ? [] : [wire(`${id}_unused_start`, 1, `${id}_start`)]), ...body, module];
}

/** A module on the wires `_a`, `_b` and `_result`. One that takes a single cycle has no clock. */
export function wiredInstance(
  { unit, machine }: Context,
  cycles: number,
  start: string,
  op: Connections,
): Instance {
  const { id, rtl, timings, own } = unit;
  const isClocked = cycles > 1 || !!own;
  const [{ opcode, reads }] = timings;
  return instance(rtl.module, `u_${id}`, rtl.parameters, {
    ...(isClocked && { clk_i: 'clk_i' }),
    ...((isClocked || can(unit, 'test')) && { start_i: start }),
    ...op,
    ...Object.fromEntries(reads.map((_, i) => [`${OPERANDS[i]}_i`, `${id}_${OPERANDS[i]}`])),
    ...(hasResult(opcode) && { result_o: `${id}_result` }),
    ...((own || can(unit, 'load')) && { rst_i: 'unit_rst' }),
    ...(own && machine.order && { order_i: 'modulo_order' }),
    ...flagPins(unit),
  });
}
