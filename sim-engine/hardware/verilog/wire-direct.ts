// A unit that is wired straight to register ports or to other units: its module, and the
// multiplexers that its operation number sets.
import { hasResult } from '../../model/formula';
import type { Link, Timing } from '../../model/machine';
import { bitsFor } from '../../math/integers';
import { OPERANDS } from '../../compile/encoding';
import { canTest, linkSignal, openUnit, part, portSignal, slotOf, type Context } from './signals';
import { choose, concatenate, instance, wire, type Connections } from './verilog';

/** A constant with bit n set if table n passes `test`, and the expression that looks the operation up in it. */
function lookUp(
  context: Context,
  name: string,
  test: (timing: Timing) => boolean,
): { declared: string[]; value: string } {
  const { timings } = context.unit;
  if (timings.every(test)) return { declared: [], value: "1'b1" };
  const opBits = bitsFor(timings.length);
  const bits = timings.map((timing) => Number(test(timing))).reverse();
  const constant = `${name}_ops`.toUpperCase();
  return {
    declared: [`localparam [${2 ** opBits - 1}:0] ${constant} = ${2 ** opBits}'b${bits.join('')};`],
    value: `${constant}[${part(context, 'op', opBits)}]`,
  };
}

/** A wire that is high as an operation starts that uses `link`. */
function wireUse(context: Context, link: Link, name: string): string[] {
  const { unit } = context;
  const uses = ({ reads, write }: Timing): boolean =>
    [...reads, write].some((each) => each && unit.links[each.link] === link);
  const { declared, value } = lookUp(context, linkSignal(unit, link), uses);
  return [
    ...declared,
    wire(name, 1, declared.length ? `${unit.id}_start && ${value}` : `${unit.id}_start`),
  ];
}

function wireOperand(context: Context, operand: number): string[] {
  const { machine, encoding, unit } = context;
  const role = OPERANDS[operand];
  const links = unit.links.filter((link) =>
    unit.timings.some(({ reads }) => unit.links[reads[operand]?.link] === link),
  );
  if (links.length === 0) return [];
  const sources = links.map((link): [string, string] => [
    `${linkSignal(unit, link)}_en`,
    link.from === undefined
      ? `${portSignal(machine, link.ports[0])}_rdata`
      : `${machine.units[link.from].id}_result`,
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

function wireOutput(context: Context, link: Link): string[] {
  const { machine, encoding, unit } = context;
  const name = linkSignal(unit, link);
  const { latency } = unit.timings.find(({ write }) => write)!;
  const slot = slotOf(context, 'result');
  const request =
    latency === 1
      ? [...wireUse(context, link, `${name}_we`), wire(`${name}_addr`, encoding.addressBits, slot)]
      : [
          ...wireUse(context, link, `${name}_due`),
          wire(`${name}_we`),
          wire(`${name}_addr`, encoding.addressBits),
          ...instance(
            'ls_delay',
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

export function wireDirectUnit(context: Context): string[] {
  const { machine, unit } = context;
  const { id, links, timings, kind } = unit;
  const [{ opcode, reads, latency }] = timings;
  const ability = wireAbility(context);
  const outputs = links.filter((link) =>
    timings.some(({ write }) => write && links[write.link] === link),
  );
  const body = [
    ...[0, 1].flatMap((operand) => wireOperand(context, operand)),
    ...(hasResult(opcode) ? [wire(`${id}_result`, machine.wordBits)] : []),
    ...outputs.flatMap((link) => wireOutput(context, link)),
    ...ability.declared,
    ...instance(unit.rtl.module, `u_${id}`, unit.rtl.parameters, {
      ...(latency > 1 && { clk_i: 'clk_i' }),
      ...((latency > 1 || canTest(unit)) && { start_i: `${id}_start` }),
      ...ability.pins,
      ...Object.fromEntries(reads.map((_, i) => [`${OPERANDS[i]}_i`, `${id}_${OPERANDS[i]}`])),
      ...(hasResult(opcode) && { result_o: `${id}_result` }),
      ...(canTest(unit) && { tested_o: `${id}_tested`, is_zero_o: `${id}_is_zero` }),
      ...(kind === 'shifter' && {
        rst_i: 'unit_rst',
        shift_i: 'shift',
        bit_o: 'scalar_bit',
        column_o: 'column',
      }),
    }),
  ];
  // A unit with no choices computes all the time, and only lockstep looks at when it is meant to.
  const unread = !body.some((line) => line.includes(`${id}_start`));
  return [
    ...openUnit(context),
    ...(unread ? [wire(`${id}_unused_start`, 1, `${id}_start`)] : []),
    ...body,
  ];
}
