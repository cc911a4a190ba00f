// The papers’ designs and figures, and the configurations that choose among them.
export { READY_MADE, TECHNOLOGIES, type ReadyMade } from './across-papers/comparisons';
export type { CoreFigure, CoreRow } from './across-papers/cores/core';
export type { CoreTable } from './across-papers/cores/table';
export { loadCoreTable, loadStudies } from './across-papers/load-studies';
export {
  ADDED_PARALLELISM,
  PARALLELISM,
  PARALLELISM_LEVELS,
  type ParallelismLevel,
} from './across-papers/parallelism';
export { EFFICIENCY_VARIANTS, PUBLISHED_POINTS, WEIGHTINGS } from './across-papers/points';
export { EXAMPLES } from './across-papers/sweeps';
export { algorithmText } from './config/algorithm-text';
export { amend, onCurve, type Changes, type GivenFormula } from './config/amend';
export type { Case, CaseSet } from './config/cases';
export {
  choiceIn,
  inputsSchema,
  keyAsScalar,
  naming,
  CONFIGURATION_HEADER,
  fileStem,
  formatConfiguration,
  MAX_CONFIGURATION_BYTES,
  parametersSchema,
  parseConfiguration,
  parseSaved,
  storedForm,
  validateSaved,
  type Saved,
  type SavedView,
  schedulesSchema,
  type Choice,
  type Configuration,
  type Schedules,
  type SettledChoice,
} from './config/configuration';
export { forHardware, saferChoice, type SaferChoice } from './config/for-hardware';
export { HEADER, parseJson, refuseOversize, validate, validateFile } from './config/json';
export { keyOrText, MAX_KEY_BYTES } from './config/key-file';
export type { Key } from './config/key-structures';
export { publicKeyPem } from './config/public-key';
export { briefly } from './config/briefly';
export { describeLoss, nounFor, writtenParts } from './config/left-behind';
export { withDesign } from './config/own-design';
export { withAlgorithm, withFormula } from './config/own-formulas';
export { blueprintFor, withMachine } from './config/own-machine';
export {
  curveSchema,
  describeOwn,
  formulaSchema,
  ownSchema,
  tidyOwn,
  type Own,
  type OwnCurve,
  type OwnFormula,
} from './config/own';
export { describeRange, isIdle, isOffered, parseValue, whyIdle } from './config/parameters';
export { buildProcessor, hasOwnSchedule, type Processor } from './config/processor';
export {
  carryToCurve,
  changedValues,
  curveIn,
  curvesFor,
  designIn,
  resolve,
  resolveChoice,
  sameProcessor,
  settle,
  taskIn,
  typedIn,
  withTask,
  withCurve,
} from './config/resolve';
export { blueprintSchema } from './config/stored-blueprint';
export { targetSchema, type Target } from './config/target';
export { isKey, storedJob, type GivenJob } from './config/typed-job';
export {
  MAX_VECTOR_FILE_BYTES,
  parseVectorFile,
  resolveCases,
  vectorCase,
} from './config/vector-file';
export type {
  ChoiceParameter,
  Design,
  NumberParameter,
  Paper,
  Parameter,
  Value,
  Values,
} from './design';
export type {
  AreaGroup,
  Exponents,
  FigureGroup,
  FigureUnit,
  Measure,
  PublishedArea,
  PublishedFigure,
  PublishedPoint,
  Quotation,
  Study,
} from './published';
export { curvesOf, DESIGNS, findDesign } from './registry';
export {
  curveOf,
  modulesIn,
  needsExamining,
  parseNumbers,
  withFindings,
  withUnit,
} from './config/own-units';
export {
  areaSchema,
  CONSTANT,
  FILE_NAME,
  IDENTIFIER,
  isModule,
  numbersSchema,
  sourceSchema,
  UNIT_FUNCTIONS,
  UNIT_LIMITS,
  type Findings,
  type ModuleUnit,
  type NumbersUnit,
  type StoredUnit,
  type UnitFunction,
  type UnitSource,
} from './config/stored-unit';
export { fieldKey, filesOf, findingsIn, parameterName } from './with-units';
export {
  digestOf,
  HASHES,
  MAX_MESSAGE_BYTES,
  readTaskInput,
  signatureDer,
  splitSignature,
  storedInputs,
  type GivenInput,
} from './config/typed-inputs';
export { programPremises, sourceOf, verifies } from './programs';
export {
  guardsSecrets,
  hostInputs,
  isSteady,
  tasksOf,
  whyOneTask,
  withAllTasks,
} from './config/all-tasks';
