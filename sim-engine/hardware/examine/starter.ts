// An empty module to start from, with the ports that need no explaining.
import { describeField, type Field } from '../../math';
import type { ModulePort } from '../../model';
import { fieldKey, type Findings } from '../../designs';
import { describeArithmetic, type Arithmetic } from './arithmetic';

const NAMES = {
  multiply: 'multiplier',
  montgomery: 'multiplier',
  square: 'squarer',
  add: 'adder',
  subtract: 'subtractor',
};

export interface Starter {
  name: string;
  text: string;
  /** As an examination will find them, once it works. */
  found: Findings;
}

export function starterFor(
  { shift, does = shift ? 'montgomery' : 'multiply' }: Partial<Arithmetic>,
  field: Field,
): Starter {
  const arithmetic = { does, shift: shift ?? (does === 'montgomery' ? field.bits : undefined) };
  const top = `my_${NAMES[does]}`;
  const isPrime = field.kind === 'prime';
  const rows: [ModulePort['role'], string, number, string][] = [
    ['clock', 'clk', 1, ''],
    ['reset', 'rst', 1, 'active high'],
    ['start', 'start', 1, 'high for one cycle: take the operands'],
    ['a', 'a', field.bits, ''],
    ['b', 'b', field.bits, ''],
    [
      'modulus',
      isPrime ? 'p' : 'f',
      field.bits,
      isPrime ? 'the prime' : 'the polynomial, without its term x^N',
    ],
    ['result', 'result', field.bits, ''],
    ['done', 'done', 1, 'high for one cycle: the result stands'],
  ];
  const used = rows.filter(([role]) => role !== 'b' || does !== 'square');
  const lines = used.map(([role, name, bits, comment]) => {
    const way = role === 'result' || role === 'done' ? 'output reg' : 'input     ';
    const declared = `    ${way} ${bits > 1 ? '[N-1:0]' : '       '} ${name}${role === 'done' ? '' : ','}`;
    return comment ? `${declared.padEnd(32)}// ${comment}` : declared;
  });
  const text = [
    `// Make this compute ${describeArithmetic(arithmetic, field)}. N is set for the curve: here ${describeField(field)}.`,
    `module ${top} #(parameter N = ${field.bits}) (`,
    ...lines,
    ');',
    '  always @(posedge clk) begin',
    '    done <= 0;',
    '    if (rst) begin',
    '      result <= 0;',
    '    end else if (start) begin',
    '      // Your arithmetic begins here, and may take as many cycles as it needs.',
    '      done <= 1;',
    '    end',
    '  end',
    'endmodule',
    '',
  ].join('\n');
  const name = `${top}.v`;
  const ports = used.map(([role, port, bits]) => ({ name: port, bits, role }));
  const found = {
    field: fieldKey(field),
    top,
    parameters: {},
    ports,
    handshake: {},
    files: [name],
    sources: [name],
    ...arithmetic,
    latency: 1,
    interval: 1,
    constantTime: true,
  };
  return { name, text, found };
}
