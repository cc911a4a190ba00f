// The core, the RISC and the systems around them, and what can be asked of a run.
export { Core } from './core/core';
export { ProgramFault } from './core/faults';
export {
  constantSlots,
  fixedConstants,
  inputParts,
  inputSlots,
  namePhases,
  outputSlots,
  readResult,
  type Outcome,
  afterDivider,
} from './core/host';
export { CORE_SOURCES } from './core/sources';
export type { CpuExports } from './risc/cpu';
export type { Execution } from './risc/execute';
export { Log, type Retired, type Timed } from './risc/log';
export { instructionMix, type Share } from './risc/mix';
export { jumps, pipelineAt, STAGES, staysDuring, type PipelineStage } from './risc/pipeline';
export { Replay } from './risc/replay';
export { eventsOf, intervalAt, nextEvent, queueAt, queueLengths, workIn } from './system/events';
export { CLOCK_RATIO, passagesOf } from './system/multi-core';
export { runStream, streamOf, timeStream } from './system/stream';
export { Activity, type Traffic } from './trace/activity';
export { anchorOf, anchorOfRow, locate, type Anchor } from './trace/anchor';
export { focusAt, isUnderWay } from './trace/focus';
export { formBits, plainValue } from './trace/forms';
export { isMultiplication, multiplicationFrom, openUnit, type OpenUnit } from './trace/open-unit';
export {
  blocksOf,
  describeIteration,
  digitText,
  indexAt,
  outlineOf,
  spanAt,
  spansBetween,
  typicalIteration,
  type BlockSpan,
  type Iteration,
  type Outline,
  type Span,
} from './trace/outline';
export { parseRange } from './trace/range';
export {
  cyclesOf,
  describeRun,
  LEVELS,
  recordingOf,
  type Level,
  type Recording,
} from './trace/recording';
export { producersOf, relationsTo, wordName, type Relation } from './trace/relations';
export { Run, type Executed } from './trace/run';
export { stepFrom, STRIDES, type Stride } from './trace/stepping';
export type { Trace } from './trace/trace';
export {
  accessesBetween,
  accessPorts,
  accessSlot,
  cellsOf,
  elementReader,
  transferredWord,
  wordOf,
} from './trace/traffic';
export { UNIT_STATES, unitStateAt, usageIn, type UnitState } from './trace/usage';
export { workingOf, type Working } from './trace/working';
export { waitSentence, waitText } from './trace/wait-text';
export { requireRightAlgorithm, tryAlgorithm, type AlgorithmTrial } from './counterexample';
