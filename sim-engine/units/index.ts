// The kinds of unit, their links and controllers, and the builder of machines.
export { buildMachine, type Surroundings } from './build';
export {
  canIdle,
  choicesFor,
  kindOf,
  kindsFor,
  prefixesOf,
  UNIT_KINDS,
  wiresOf,
} from './catalogue';
export {
  addMemory,
  addUnit,
  joined,
  removeMemory,
  removeUnit,
  replaceUnit,
  withReads,
  withWritePorts,
} from './changes';
export { COMMAND_MAP, commandCode, commandingHost } from './controllers/commands';
export { sequencer, type Controller } from './controllers/controller';
export {
  BUS_BITS,
  INTERRUPT_CYCLES,
  POLL_CYCLES,
  STATUS_ADDRESS,
  ZERO_BIT,
  type HostBus,
} from './controllers/driver';
export { processorController, routines, softwareUnit } from './controllers/processor';
export type {
  BitRow,
  BitSheet,
  InnerFigure,
  Split,
  SplitView,
  TreePath,
  WordGrid,
  WordRow,
  Working,
} from './figure';
export { innerStepsOf } from './inner-steps';
export { insist } from './insist';
export { MULTIPLIER_MAP } from './kinds/remote-multiplier';
export { heightOf, leavesOf, PART_NAMES } from './parts/karatsuba-steps';
export { LIMB_WORD_BITS } from './parts/limbs';
export { power } from './parts/reduction-steps';
export { UNIT_VERILOG } from './verilog';
export { inputPin, instanceOf } from './own/adapter';
export { constantAt } from './own/constants';
export { ARITHMETIC } from './own/substitute';
