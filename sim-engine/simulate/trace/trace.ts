// A trace is columns of typed arrays. Everything else about a run is derived from them on demand.

/** In the order in which trace.hpp declares them. */
export const COLUMN_TYPES = {
  // One row for each instruction executed: a step.
  stepStart: Uint32Array,
  stepFirstOperation: Uint32Array,
  stepAddress: Uint16Array,
  stepCounter: Uint16Array,
  /** From the lowest bit: the phase (4 bits), the zero flag, the scalar bit, the comb column. */
  stepFlags: Uint16Array,
  // One row for each operation, in order of issue.
  step: Uint32Array,
  /** The row that wrote the operand, or −1 − its cell's number if the run began with it. */
  sourceA: Int32Array,
  sourceB: Int32Array,
  slotA: Uint16Array,
  slotB: Uint16Array,
  slotResult: Uint16Array,
  /** `limbs` limbs for each row. A test's value is its flag. */
  values: Uint32Array,
};

export type Trace = {
  [Name in keyof typeof COLUMN_TYPES]: InstanceType<(typeof COLUMN_TYPES)[Name]>;
} & {
  cycles: number;
  limbs: number;
  /** Every cell as the run began, memory by memory, `limbs` limbs each. */
  initial: Uint32Array;
};
