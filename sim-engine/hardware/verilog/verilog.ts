// The few shapes of Verilog text that the generator writes.
import type { ModuleParameters } from '../../model';

export type Connections = Record<string, string | number>;

export interface Instance {
  module: string;
  name: string;
  parameters: ModuleParameters;
  pins: Connections;
}

/** A module's body. Its instances stay data until it is written, so that the estimate can read them. */
export type ModuleBody = (string | Instance)[];

export interface PortDeclaration {
  direction: 'input' | 'output';
  name: string;
  bits: number;
  comment: string;
}

/** A port's name tells its direction. */
export function port(name: string, bits: number, comment: string): PortDeclaration {
  return { direction: name.endsWith('_i') ? 'input' : 'output', name, bits, comment };
}

export function range(bits: number): string {
  return bits === 1 ? '' : `[${bits - 1}:0] `;
}

export function wire(name: string, bits = 1, value?: string): string {
  return `wire ${range(bits)}${name}${value === undefined ? '' : ` = ${value}`};`;
}

/** `bits` bits of a signal, from bit `from`. */
export function slice(name: string, from: number, bits: number): string {
  return bits === 1 ? `${name}[${from}]` : `${name}[${from + bits - 1}:${from}]`;
}

/** The low `bits` bits of a signal that is `width` wide. */
export function low(name: string, width: number, bits: number): string {
  return bits === width ? name : slice(name, 0, bits);
}

export function zeroExtend(value: string, bits: number, width: number): string {
  return bits === width ? value : `{${width - bits}'d0, ${value}}`;
}

/** Lowest part first, as arrays are; Verilog writes it the other way round. */
export function concatenate(parts: string[]): string {
  return parts.length === 1 ? parts[0] : `{${parts.toReversed().join(', ')}}`;
}

/** The first value whose condition holds, or else the last. */
export function choose(choices: [condition: string, value: string][]): string {
  const conditional = choices
    .slice(0, -1)
    .map(([condition, value]) => `${condition} ? ${value} : `);
  return [...conditional, choices.at(-1)![1]].join(choices.length > 2 ? '\n      ' : '');
}

function connect(connections: ModuleParameters): string[] {
  const entries = Object.entries(connections);
  const column = Math.max(...entries.map(([name]) => name.length));
  return entries.map(([name, value], i) => {
    const text = Array.isArray(value)
      ? `{${value.map((each) => `16'd${each}`).join(', ')}}`
      : value;
    return `    .${name.padEnd(column)}(${text})${i < entries.length - 1 ? ',' : ''}`;
  });
}

export function instance(
  module: string,
  name: string,
  parameters: ModuleParameters,
  pins: Connections,
): Instance {
  return { module, name, parameters, pins };
}

function instanceLines({ module, name, parameters, pins }: Instance): string[] {
  const opening = Object.keys(parameters).length
    ? [`${module} #(`, ...connect(parameters), `) ${name} (`]
    : [`${module} ${name} (`];
  return [...opening, ...connect(pins), ');'];
}

export function declarePorts(ports: PortDeclaration[]): string[] {
  const widths = Math.max(...ports.map(({ bits }) => range(bits).length));
  const names = Math.max(...ports.map(({ name }) => name.length)) + 1;
  return ports.map(({ direction, name, bits, comment }, i) => {
    const label = `${name}${i < ports.length - 1 ? ',' : ''}`.padEnd(names);
    return `    ${direction.padEnd(6)} wire ${range(bits).padStart(widths)}${label}  // ${comment}`;
  });
}

export function heading(title: string): string[] {
  return ['', `// ---- ${title} `.padEnd(96, '-')];
}

/** A body's lines, as they stand in their module. */
export function indent(body: ModuleBody): string[] {
  return body
    .flatMap((item) => (typeof item === 'string' ? item : instanceLines(item)))
    .map((line) => line && `  ${line}`);
}
