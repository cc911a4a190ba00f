// A unit that a person brings: only numbers, or a module of theirs.
import type { Opcode } from './formula';
import type { Resources } from './fpga';

/** What a port of their module is for. The last of the inputs are tied to constants. */
export const INPUT_ROLES = [
  'clock',
  'reset',
  'start',
  'a',
  'b',
  'modulus',
  'inverse',
  'r2',
  'width',
  'high',
  'low',
] as const;
export const OUTPUT_ROLES = ['result', 'done', 'ready', 'unused'] as const;
export const PORT_ROLES = [...INPUT_ROLES, ...OUTPUT_ROLES] as const;
export type PortRole = (typeof PORT_ROLES)[number];

export interface ModulePort {
  name: string;
  bits: number;
  role: PortRole;
  /** For reset, start and done: it is active at 0. */
  inverted?: boolean;
}

/** How the module wants to be driven. Without a start pin but with done, its reset starts it. */
export interface Handshake {
  /** Start stays on until done. */
  level?: boolean;
  /** Done counts only once it has been off. */
  edge?: boolean;
  /** It is reset after each operation. */
  restart?: boolean;
  /** The operands must stay until the result. */
  holds?: boolean;
}

export interface ModuleInterface {
  top: string;
  /** Those that are set, as Verilog constants. */
  parameters: Record<string, string>;
  ports: ModulePort[];
  handshake: Handshake;
}

export interface OwnModule extends ModuleInterface {
  /** All that goes into a bundle, by name. */
  files: Record<string, string>;
  /** Those among them that a tool reads, in order. */
  sources: string[];
  systemVerilog?: boolean;
  /** Its result can come sooner than the unit's latency. */
  early: boolean;
  /** It takes any odd modulus of up to so many bits. Otherwise it is for the field's alone. */
  modulusBits?: number;
}

export interface OwnUnit {
  /** A purpose, for every unit that has it, or one unit's id. */
  which: string;
  /** By default the arithmetic of the unit whose place it takes. */
  operations?: Opcode[];
  /** From the cycle of its start to the first in which its result stands. */
  latency: number;
  interval: number;
  /** If not given, its products have the form that the machine's have. */
  montgomeryBits?: number;
  /** On the 7 series. */
  area?: Resources;
  /** Absent if it is only numbers. */
  module?: OwnModule;
}

export const portFor = (
  { ports }: Pick<ModuleInterface, 'ports'>,
  role: PortRole,
): ModulePort | undefined => ports.find((port) => port.role === role);

export const isInput = ({ role }: ModulePort): boolean =>
  (INPUT_ROLES as readonly string[]).includes(role);
