// From a program and a machine to an image.
export { layOutVariables, spareSlots } from './allocate';
export { assemble, NO_CONTROL } from './assemble';
export { assembleText } from './assembly/assemble-text';
export { findInstruction, formatCall, INSTRUCTIONS } from './assembly/instruction-set';
export type { AssemblyProblem } from './assembly/parse';
export { hostRegisters } from './assembly/registers';
export { writeOut } from './assembly/write-out';
export { criticalPaths, earliestEnd } from './bound';
export { compile, taskGraphOf, variableHomes } from './compile';
export {
  encodeInstruction,
  encodingOf,
  OPERANDS,
  type Encoding,
  type FieldLayout,
} from './encoding';
export {
  CHECK_PHASE,
  COUNTER_ACTIONS,
  hasTarget,
  isConstantTime,
  JUMPS,
  MOST_PHASES,
  phaseNumber,
  phaseTitle,
  sourcePort,
  sourceUnit,
  type Address,
  type BlockUse,
  type Image,
  type Instruction,
  type Issue,
  type Opening,
  type Operation,
  type Schedule,
} from './image';
export { formatControl, formatIssue, formatListing, formatOperation, operationOf } from './listing';
export { Packer } from './packing';
export { ANY_UNIT, Placer } from './placer';
export {
  canPair,
  lacksPartner,
  operandsOf,
  optionsOf,
  placementName,
  stepsOf,
  toPlan,
  type Plan,
  type PlannedOperation,
  type Work,
} from './plan';
export { Reservations } from './reservations';
export { SPILL_AREA } from './risc/code/allocate';
export { COMB_TABLE } from './risc/code/comb';
export { CELLS, SLOT_BYTES, type FirmwareNeeds, type Multiplication } from './risc/code/routines';
export { SQUARE_TABLE } from './risc/code/square';
export { WORD_TABLE } from './risc/code/word-product';
export { buildFirmware, SLOT_AREA, type Firmware } from './risc/firmware';
export {
  ADDED,
  BASE,
  decode,
  instructionCycles,
  isAvailable,
  MASK,
  MEMORY_CYCLES,
  MULTIPLY_CYCLES,
  REGISTERS,
  registersUsed,
  RISC_INSTRUCTIONS,
  TAKEN_PENALTY,
  type Decoded,
  type Extension,
  type Group,
  type Mnemonic,
} from './risc/isa';
export { dataAt, listingOf } from './risc/listing';
export { needsOf, riscController } from './risc/machine';
export { checkWithRoom, compileWithRoom, growthOf } from './room';
export { selectTasks } from './select';
export { isOptimal, summariseSchedule } from './summary';
export { formulaOrder, valueName, type Option, type Task, type TaskGraph } from './task-graph';
export type { WaitKind } from './waits';
export { WAIT_KINDS } from './waits';
export { link, SELECTOR } from './link';
export { firstFit } from './room';
export { FARTHEST_OVERLAP, overlapped } from './overlap';
