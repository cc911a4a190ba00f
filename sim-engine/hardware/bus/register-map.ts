// What a host sees on any bus. The RTL, the README, the C driver and the Python script are all
// written from one of these.

export const ADDRESS_BITS = 13;
/** Where a Zynq's block design maps the registers. */
export const BASE_ADDRESS = 0x43c0_0000;
export const REGISTER_BITS = 32;
/** Each wide value has a window of this many bytes. */
export const WINDOW_BYTES = 0x80;

export interface RegisterFlag {
  name: string;
  bit: number;
  meaning: string;
}

export interface Register {
  name: string;
  offset: number;
  access: 'read' | 'write' | 'both';
  meaning: string;
  /** For a wide value: how many consecutive words it takes, lowest first. */
  words?: number;
  flags?: RegisterFlag[];
  /** What it reads as, once the FPGA is configured. */
  value?: number;
  /** The memory slot behind a window. */
  slot?: number;
  /** For an input: a run is refused if the window was last written with more bits than these. */
  bits?: number;
}

export const wordsFor = (bits: number): number => Math.ceil(bits / REGISTER_BITS);

/** Every number of a map by name: `STATUS` is an offset, `STATUS_DONE` a mask, `ID_VALUE` a value. */
export function definitionsOf(map: Register[]): Record<string, number> {
  return Object.fromEntries(
    map.flatMap(({ name, offset, flags = [], value }) => [
      [name, offset],
      ...flags.map((flag) => [`${name}_${flag.name}`, 2 ** flag.bit]),
      ...(value === undefined ? [] : [[`${name}_VALUE`, value]]),
    ]),
  );
}
