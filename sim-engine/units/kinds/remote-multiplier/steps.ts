import type { UnitInsides } from '../../figure';
import { digitSerial } from '../../parts/digit-steps';

export default {
  module: 'ls_apb_multipliers',
  work: (a, b, field, { D }) => digitSerial(a, b, field, Number(D)),
  // The array takes a cycle to load from the operand registers.
  begins: (computing) => computing + 1,
} satisfies UnitInsides;
