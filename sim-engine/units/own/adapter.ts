// The Verilog that gives a person's module the pins of a unit on wires.
import { toMontgomery, type Field } from '../../math';
import { isInput, portFor, type ModulePort, type OwnModule, type OwnUnit } from '../../model';
import { constantAt } from './constants';

export interface Fitting {
  name: string;
  field: Field;
  /** The modulus while `order_i` is on. */
  order?: bigint;
  /** The number of values that `op_i` has, and the one that is a copy. */
  operations: number;
  copy?: number;
  /** The operands are there only in the cycle of the start. */
  fleeting: boolean;
  /** An operand may be up to twice the modulus. */
  unreduced: boolean;
}

const hex = (bits: number, value: bigint): string => `${bits}'h${value.toString(16)}`;

/** A constant that may depend on the modulus in force. */
function byModulus(
  { field, order }: Pick<Fitting, 'field' | 'order'>,
  constant: (field: Field) => string,
): string {
  const [usual, other] = [field.modulus, order ?? field.modulus].map((modulus) =>
    constant({ ...field, modulus }),
  );
  return usual === other ? usual : `(order_i ? ${other} : ${usual})`;
}

export function instanceOf(
  { top, parameters, ports }: Pick<OwnModule, 'top' | 'parameters' | 'ports'>,
  name: string,
  pinOf: (port: ModulePort) => string,
): string[] {
  const list = (pairs: string[][]): string[] =>
    pairs.map(([pin, value], i) => `    .${pin}(${value})${i < pairs.length - 1 ? ',' : ''}`);
  const given = list(Object.entries(parameters));
  return [
    ...(given.length > 0 ? [`${top} #(`, ...given, `) ${name} (`] : [`${top} ${name} (`]),
    ...list(ports.map((port) => [port.name, pinOf(port)])),
    ');',
  ];
}

/** What joins a port to the signals `reset`, `start`, `a`, `b` and `clock`, which are `bits` wide and active high. */
export function inputPin(
  port: ModulePort,
  module: Pick<OwnModule, 'ports'>,
  field: Field,
  clock: string,
): string {
  const { role, bits, inverted } = port;
  const constant = constantAt(port, module, field);
  if (constant !== undefined) return hex(bits, constant);
  if (role === 'clock') return clock;
  if (role === 'a' || role === 'b')
    return bits === field.bits ? role : `{${bits - field.bits}'d0, ${role}}`;
  const signal =
    role === 'reset' && !portFor(module, 'start') && portFor(module, 'done')
      ? '(reset || start)'
      : role;
  return inverted ? `!${signal}` : signal;
}

function operandLines(
  { montgomeryBits = 0 }: OwnUnit,
  module: OwnModule,
  fitting: Fitting,
): string[] {
  const { field, copy, fleeting, unreduced } = fitting;
  const [range, modulus] = [
    `[${field.bits - 1}:0]`,
    hex(field.bits, BigInt.asUintN(field.bits, field.modulus)),
  ];
  const one = byModulus(fitting, ({ bits, modulus }) =>
    hex(bits, toMontgomery(1n, modulus, montgomeryBits)),
  );
  const holds = fleeting && module.handshake.holds;
  return (['a', 'b'] as const).flatMap((name) => {
    if (!portFor(module, name)) return [];
    let value = holds ? `start_i ? ${name}_i : ${name}_q` : `${name}_i`;
    if (unreduced) value = `${name}_i >= ${modulus} ? ${name}_i - ${modulus} : ${name}_i`;
    if (name === 'b' && copy !== undefined)
      value = `op_i == ${copy} ? ${one}  // a copy is a product with one\n      : ${value}`;
    return [
      ...(holds
        ? [
            `reg ${range} ${name}_q;`,
            `always @(posedge clk_i) if (start_i) ${name}_q <= ${name}_i;`,
          ]
        : []),
      `wire ${range} ${name} = ${value};`,
    ];
  });
}

/** Programs on binary curves keep no Montgomery form, so a few XORs take the factor off again. */
function resultLines({ montgomeryBits }: OwnUnit, { bits, kind, modulus }: Field): string[] {
  if (kind === 'prime' || !montgomeryBits) return ['assign result_o = result;'];
  return [
    `reg [${bits - 1}:0] plain;  // the result times x^${montgomeryBits}`,
    'integer i;',
    'always @* begin',
    '  plain = result;',
    `  for (i = 0; i < ${montgomeryBits}; i = i + 1)`,
    `    plain = (plain << 1) ^ ({${bits}{plain[${bits - 1}]}} & ${hex(bits, BigInt.asUintN(bits, modulus))});`,
    'end',
    'assign result_o = plain;',
  ];
}

export function adapterOf(own: OwnUnit, module: OwnModule, fitting: Fitting): string {
  const { name, field, operations } = fitting;
  const { latency, interval } = own;
  const { level, edge, restart } = module.handshake;
  const range = `[${field.bits - 1}:0]`;
  const [done, output] = [portFor(module, 'done'), portFor(module, 'result')!];
  const wireOf = (port: ModulePort): string =>
    port === output ? 'given' : port === done ? 'done' : `unused_${port.name}`;
  const parameters = {
    M: field.bits,
    LATENCY: Math.max(1, latency),
    OVERLAP: !done || interval < latency,
    EARLY: module.early,
    LEVEL: level,
    EDGE: edge,
    RESTART: restart,
  };
  const pins = {
    ...{
      clk_i: 'clk_i',
      rst_i: 'rst_i',
      start_i: 'start_i',
      result_o: 'result',
      overrun_o: 'overrun_o',
    },
    ...{
      reset_o: 'reset',
      start_o: 'start',
      done_i: done ? `${done.inverted ? '!' : ''}done` : "1'b1",
    },
    result_i: `given${range}`,
  };
  const body = [
    'wire reset, start;',
    `wire ${range} result;`,
    ...module.ports.flatMap((port) =>
      isInput(port) ? [] : `wire [${port.bits - 1}:0] ${wireOf(port)};`,
    ),
    `wire unused_inputs = ^{reset, start, given${operations > 1 ? ', op_i' : ''}};`,
    ...operandLines(own, module, fitting),
    '',
    ...instanceOf(module, 'u_module', (port) =>
      isInput(port)
        ? byModulus(fitting, (each) => inputPin(port, module, each, 'clk_i'))
        : wireOf(port),
    ),
    '',
    'ls_handshake #(',
    `    ${Object.entries(parameters)
      .map(([key, value]) => `.${key}(${Number(value ?? 0)})`)
      .join(', ')}`,
    ') u_handshake (',
    Object.entries(pins)
      .map(([pin, signal]) => `    .${pin}(${signal})`)
      .join(',\n  '),
    ');',
    '',
    ...resultLines(own, field),
  ];
  return [
    `// Joins ${module.top} to the core. Its result stands ${latency} cycles after start_i.`,
    '// Generated by Ladderscope.',
    `module ${name} (`,
    '    input  wire clk_i,',
    '    input  wire rst_i,',
    '    input  wire start_i,',
    ...(fitting.order ? ['    input  wire order_i,  // work modulo n, and not p'] : []),
    ...(operations > 1
      ? [`    input  wire [${Math.ceil(Math.log2(operations)) - 1}:0] op_i,`]
      : []),
    `    input  wire ${range} a_i,`,
    ...(portFor(module, 'b') ? [`    input  wire ${range} b_i,`] : []),
    `    output wire ${range} result_o,`,
    '    output wire overrun_o  // it is not done in time',
    ');',
    ...body.map((line) => line && `  ${line}`),
    'endmodule',
    '',
  ].join('\n');
}
