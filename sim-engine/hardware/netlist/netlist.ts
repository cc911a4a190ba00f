// A module, as Yosys writes it in JSON.
import { InputError } from '../../base';

/** The number of a net, or a constant. Ours has two states, so x and z read as 0. */
export type Bit = number | '0' | '1' | 'x' | 'z';

export interface Cell {
  type: string;
  /** Numbers are in binary. */
  parameters: Record<string, string>;
  attributes: { src?: string };
  connections: Record<string, Bit[]>;
}

export interface CellNetlist {
  ports: Record<string, { direction: 'input' | 'output' | 'inout'; bits: Bit[] }>;
  cells: Record<string, Cell>;
  memories?: Record<string, { width: number; start_offset: number; size: number }>;
  netnames: Record<string, { hide_name: number; bits: Bit[]; attributes: { init?: string } }>;
  parameter_default_values?: Record<string, string>;
}

export const isSet = ({ parameters }: Cell, name: string): boolean =>
  parameters[name]?.includes('1') ?? false;

export const numberOf = ({ parameters }: Cell, name: string): number =>
  parseInt(parameters[name], 2);

/** Binary digits, the highest first, as bits. */
export const bitsOf = (digits: string): Bit[] => [...digits].reverse() as Bit[];

export const valueOf = (bits: Bit[]): bigint =>
  BigInt(
    `0b0${bits
      .map((bit) => Number(bit === '1'))
      .reverse()
      .join('')}`,
  );

/** A fault at a line of somebody's Verilog. */
export class SourceError extends InputError {
  constructor(
    readonly file: string,
    readonly line: number,
    fault: string,
  ) {
    super(`${file}, line ${line}: ${fault}`, 'unit');
  }
}

/** Names the line of the first of `cells` that has one. */
export function faultAt(cells: Cell[], fault: string): InputError {
  const places = cells.map(({ attributes }) =>
    /([^|]+):([1-9]\d*)\.\d+-/.exec(attributes.src ?? ''),
  );
  const [, file, line] = places.find(Boolean) ?? [];
  return file ? new SourceError(file, Number(line), fault) : new InputError(fault, 'unit');
}

/** What the Verilog calls a net, if it has a name. */
export function nameOf({ netnames }: CellNetlist, bit: Bit): string | undefined {
  const names = Object.keys(netnames).filter(
    (name) => !netnames[name].hide_name && netnames[name].bits.includes(bit),
  );
  return names
    .sort((a, b) => a.length - b.length)[0]
    ?.split('.')
    .at(-1);
}

/** A SourceError that has crossed from a worker has only its message. */
export function placeOf({
  message,
}: Error): { file: string; line: number; message: string } | undefined {
  const [, file, line, fault] = /^([\w.-]+), line (\d+): (.*)$/s.exec(message) ?? [];
  return file ? { file, line: Number(line), message: fault } : undefined;
}
