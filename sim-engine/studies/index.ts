// What is found by many runs, or by a person’s own.
export { advise, type Advice, type Offer } from './advice/advise';
export {
  compiledSchedules,
  type CompiledSchedules,
  type Discipline,
} from './by-hand/compiled-schedules';
export { memoryNames } from './by-hand/data-rules';
export { draftOf, endOf, exercisesOf, type Draft, type Exercise } from './by-hand/exercise';
export { VIOLATION_TITLES, type Violation } from './by-hand/findings';
export { judgeSchedule, verdictOn, type Judgement, type ScheduleVerdict } from './by-hand/judge';
export {
  earliestFit,
  moveTo,
  nextFit,
  placeSoonest,
  snapTo,
  unitsFor,
  waysOn,
  type Grip,
  type Moved,
} from './by-hand/moves';
export { namedResources } from './by-hand/resource-rules';
export {
  axisExtent,
  cycleAt,
  nextStop,
  operationsOf,
  passesOf,
  place,
  positionOf,
  wholeCycleAt,
  type Alignment,
  type AxisPosition,
  type TimeAxis,
} from './compare/alignment';
export { breakdownOf, multiplierStates } from './compare/breakdown';
export { cautionsFor } from './compare/cautions';
export {
  comparedDesign,
  FEWEST_DESIGNS,
  LETTERS,
  savedSchedules,
  USUAL,
  type ComparedDesign,
  type Comparison,
} from './compare/comparison';
export {
  ALGORITHM,
  algorithmParameterOf,
  commonAlgorithms,
  commonCurves,
  commonTasks,
  holdAlike,
} from './compare/like-for-like';
export { formatComparisonLink, parseComparisonLink, type ComparisonLink } from './compare/link';
export { tableMemoryOf } from './compare/table-memory';
export { MAX_ASSIGNMENT_BYTES, parseAssignment, type Assignment } from './grading/assignment';
export { gradeFile, refusal, type Grade } from './grading/grade';
export { formatSheet, recordOf } from './grading/sheet';
export {
  correlationAttack,
  parseKeyBits,
  readAttack,
  scoreOf,
  type AttackProgress,
  type Campaign,
  type KeyReading,
  type Score,
} from './leakage/attacks';
export { chanceLevel, type BitFinding } from './leakage/correlation';
export { DEFENCES, defencesOf, leaksOf } from './leakage/defences';
export {
  plannedTrials,
  TRIAL,
  tryDefences,
  type DefenceAttempt,
  type DefenceTrial,
} from './leakage/trial';
export { Device } from './leakage/device';
export { keyBits } from './leakage/passes';
export { hasSecret, isBlinded, loopOf, secretOf, whyNot } from './leakage/victim';
export { judgeCorrelation, judgeReading } from './leakage/verdicts';
export { PowerTrace, wholeSignal } from './leakage/power-trace';
export { layOut, usualShapes, type PassShape, type ReadPass } from './leakage/reading';
export { LEAKAGE_NUMBERS, usualNoise, type PowerModel } from './leakage/settings';
export type { SignalModel } from './leakage/signal';
export type { Lookup } from './lessons/expression';
export { brokenClaim, judgeAnswer, readsWorkbench, type AnswerJudgement } from './lessons/judge';
export {
  isWalkThrough,
  MAX_LESSON_BYTES,
  parseLesson,
  splitLink,
  validateLesson,
  type Lesson,
  type LessonStep,
  type Question,
} from './lessons/lesson';
export { checkNames } from './lessons/names';
export {
  completeStep,
  memoryOf,
  NO_PROGRESS,
  parseFirstProgress,
  progressFor,
  validateProgress,
  type LessonProgress,
} from './lessons/progress';
export { lookupIn, type Live } from './lessons/readings';
export { formatLink, parseLink, type SharedLink } from './links/link';
export { departureFrom, setupOf, type Setup } from './lessons/setup';
export { momentOf, viewOf } from './lessons/showing';
export { figuresFrom, fillText, TERM, type Figures } from './lessons/text';
export { USUAL_PITCH, WAVE_PITCHES, type PaneSettings } from './links/pane-link';
export { MAX_LINK_CHARACTERS, pack, readQuery, unpack } from './links/query';
export { isCounted, leftOutBy } from './reproduce/counted';
export {
  differenceText,
  openedText,
  referenceHeading,
  referenceText,
  simulatedText,
  toleranceText,
  unitText,
} from './reproduce/figure-text';
export { Reproducer, type Finding } from './reproduce/reproduce';
export { SAMPLE_SIZE } from './reproduce/scalars';
export { byReason, figuresOf, findStudy, premisesOf } from './reproduce/study';
export { footingOf, FOOTINGS, isFailure, tallyOf } from './reproduce/tally';
export { differenceOf, referenceOf } from './reproduce/tolerance';
export { answerOf, shortestOf } from './search/answers';
export { packFinds, unpackFinds } from './search/kept-finds';
export { landmarksOf, type Landmarks } from './search/landmarks';
export { formatSearchLink, parseSearchLink, type Focus, type SearchLink } from './search/query';
export { METHODS, Race, type Find, type Method, type RaceProgress } from './search/race';
export {
  ALLOCATED,
  resolveSearch,
  searchableBlocks,
  searchableDesigns,
  SETTING_NAMES,
  settingsOf,
  type Search,
  type SearchRequest,
} from './search/request';
export {
  efficiencies,
  microjoulesOf,
  modelledVariants,
  ourCosts,
  type Costs,
} from './sweep/efficiency';
export { Evaluator, type Clock, type Evaluation } from './sweep/evaluate';
export { absencesOf, checkClock, omissionsOf, sweptClock, whyAllIdle } from './sweep/omissions';
export { AXES, AXIS_NAMES, hasAxes, type AxisName } from './sweep/pareto';
export { poolSize, runPool } from './sweep/pool';
export { formatQuery, parseQuery, type SweepQuery } from './sweep/query';
export { DEFAULT_WEIGHTS, type SweepRow } from './sweep/rows';
export {
  formatWeights,
  parseAxes,
  parseAxis,
  parseClock,
  parseExponent,
  parseMegahertz,
  parseNumber,
  parseWeights,
} from './sweep/settings';
export {
  carriedFrom,
  expand,
  MAX_SWEEP_POINTS,
  sweepableParameters,
  type Candidate,
  type SweepSpace,
} from './sweep/space';
export {
  formatCsv,
  recordsOf,
  tabulate,
  type Evaluated,
  type Outlook,
  type SweepRecord,
  type SweepTable,
} from './sweep/table';
export { splitList } from './sweep/values';
export { warningsOf } from './sweep/warnings';
export { tryProgram, type Attempt, type ProgramTrial } from './trial-program';
export { formatView, parseSavedView, type LinkView } from './links/view-link';
export { gradeUnit } from './grading/grade-unit';
export { confirmation, familyFor, type Confirmation } from './find/confirm';
export { findCores, MERITS, type Found, type Match } from './find/find';
export { describeRelaxation } from './find/relax';
export {
  formatWish,
  LIMIT_NAMES,
  LIMITS,
  parseLimit,
  parseWish,
  resolveWish,
  type LimitName,
  type Limits,
  type TypedWish,
  type Wish,
} from './find/wish';
