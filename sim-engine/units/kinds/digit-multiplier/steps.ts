import type { UnitInsides } from '../../figure';
import { digitSerial } from '../../parts/digit-steps';

export default {
  module: 'ls_digit_multiplier',
  work: (a, b, field, { D }) => digitSerial(a, b, field, Number(D)),
} satisfies UnitInsides;
