// Verilog, buses, boards, the bundle, lockstep, synthesis and estimates.
export { BOARDS, findBoard, SIGNALS, type Board, type BoardSignal } from './board/boards';
export { trustedMHz } from './board/choose-clock';
export { formatMHz } from './board/clocking';
export { formatPin } from './board/own-board';
export type { Capacity } from './board/parts';
export { buildPlanOf, type BoardPlan, type BuildPlan } from './board/plan';
export { USUAL_PREFIX } from './board/prefix';
export { describeClock } from './board/readme';
export { busesOn } from './board/resolve-target';
export { parseMHz, parsePins } from './board/typed-target';
export { BUNDLE_MANIFEST, formatManifest, parseManifest, type Manifest } from './bundle/manifest';
export { zipBundle } from './bundle/zip';
export { estimateOf, type Estimate } from './estimate/estimate';
export { MODEL_NAMES, type RtlEngine } from './hardware';
export { buildBundle, buildNetlistModel, hardwareOf, modelSources } from './hardware-of';
export { describeDifference } from './lockstep/difference';
export type { LockstepVerdict } from './lockstep/lockstep';
export { finish } from './lockstep/rtl-core';
export { areaRows, type Area } from './synthesis/area';
export { leastSlices, RESOURCE_NAMES, RESOURCE_UNITS } from './synthesis/cells';
export { familyObstacle } from './synthesis/capacity';
export { resourceNeedsOf } from './synthesis/needs';
export { checkFit } from './synthesis/fit';
export { runFlow, type Synthesis } from './synthesis/flow';
export { obstacleTo, toolsElsewhere } from './synthesis/obstacles';
export { FAMILIES, FAMILY_NAMES, PLACE_FLAGS, RECIPES, type Goal } from './synthesis/recipe';
export { describePath, describeTiming } from './synthesis/timing';
export { FIRST_STEP, type ToolProgress, type Watcher } from './synthesis/tool';
export {
  COMPILE_ROUTE,
  CORE_FILE,
  MODEL_INDEX_FILE,
  modelFile,
  modelRequest,
  type ModelIndex,
} from './verilog/model-files';
export type { Files } from './verilog/rtl-files';
export { whyNoWaves } from './waves/availability';
export { rigOf } from './waves/rigs';
export {
  changesAt,
  covers,
  formatValue,
  lowWordAt,
  mattersAt,
  valueAt,
  type Samples,
} from './waves/samples';
export type { SignalGroup, WaveLayout, WaveSignal } from './waves/signals';
export { vcdOf } from './waves/vcd';
export { Waves } from './waves/waves';
export { unitArea } from './examine/area';
export { describeArithmetic, type Arithmetic } from './examine/arithmetic';
export {
  describeFailure,
  describeHandshake,
  describeVerdict,
  ROLE_MEANINGS,
} from './examine/describe';
export { examineUnit, type Examination, type Verdict } from './examine/examine';
export { KIT_MANIFEST, starterKit, unitKit, unitVcd } from './examine/kit';
export { parseConstant } from './examine/parameters';
export type { UnitTools } from './examine/read';
export type { UnitWaves } from './examine/record';
export type { Guess } from './examine/roles';
export { isHdl, isVhdl, unitFiles } from './examine/sources';
export { starterFor } from './examine/starter';
export { placeOf, SourceError } from './netlist/netlist';
export {
  requireRight,
  sourceOf,
  tooSlow,
  UNIT_SECONDS,
  verdictOf,
  withUnitsExamined,
  type Examiner,
} from './examine/equip';
