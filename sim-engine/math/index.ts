// Fields, curves and their models, and how numbers and points are written.
export { operationsIn, randomBelow, sizeOf, type FieldOperations } from './arithmetic';
export { sameResult, type Curve, type CurveKind, type Point, type Result } from './curve';
export { CURVES, findCurve, sameName, tooWide } from './curves';
export {
  describeField,
  invertMod,
  lowTerms,
  mod,
  multiplyPolynomials,
  squareRootPolynomial,
  type Field,
} from './fields';
export {
  bitField,
  bitLength,
  bitsFor,
  bytesToHex,
  hexDigits,
  hexToBytes,
  withoutSeparators,
  parseHex,
  readLimbs,
  toHex,
  toLittleEndian,
  writeLimbs,
} from './integers';
export {
  faultOf,
  formatJob,
  formatPoint,
  formatResult,
  joinPoint,
  parseCoordinates,
  parsePoint,
  parseScalar,
  isVerdict,
  joinResult,
  type ResultText,
  splitPoint,
  type Job,
  type JobText,
  type PointText,
} from './job';
export {
  addPoints,
  coefficientsOf,
  coordinateBits,
  hasInvalidPoints,
  isOnCurve,
  modelOf,
  negatePoint,
  referenceMultiply,
} from './models';
export type { Affine } from './models/model';
export {
  CLAMPED_LOW_BITS,
  clampScalar,
  parseByteString,
  toByteString,
} from './models/montgomery/x25519';
export { montgomeryRounds, negatedInverse, toMontgomery } from './montgomery';
export { BY_HAND_BITS, DecimalError, formatInteger, parseInteger, type Notation } from './notation';
export {
  CURVE_LIMITS,
  curveText,
  isOwnCurve,
  ownCurve,
  parseField,
  type CurveText,
} from './own-curve';
export { hasSec1 } from './sec1';
export { SAME_LEVEL_BITS, securityBits } from './security';
export { defaultScalar } from './default-scalar';
export { encodeEdwards } from './models/edwards';
export {
  findTask,
  requireTask,
  hasSecrets,
  outputsOf,
  referenceResult,
  resolveJob,
  taskOf,
  TASKS,
  tasksOn,
  typedJob,
  withoutSecrets,
} from './tasks';
export { EXAMPLE_MESSAGE } from './tasks/ecdsa';
export { ed25519Scalar } from './tasks/ed25519';
export { TASK_NAMES, type TaskName } from './tasks/names';
export type { TaskInput } from './tasks/task';
export { edgeJobs, invalidPoints, type NamedJob } from './tasks/edge-cases';
