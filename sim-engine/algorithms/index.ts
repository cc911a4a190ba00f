// The language of algorithms, the texts that come with it, and people’s own formulas.
export { binaryChain, shortestChain } from './addition-chain';
export type { MachineFacts } from './exchange';
export { inputCheck } from './input-check';
export { checkFormula, requireFormula, type Checked, type FormulaVerdict } from './own/check';
export { FORMULA_LIMITS } from './own/op3';
export { parametersOf } from './own/parameters';
export { describeUse, rolesIn, substitute } from './own/substitute';
export {
  findSystem,
  FORMULA_ROLES,
  indexed,
  INDICES,
  ourText,
  ROLE_NAMES,
  systemId,
  systemsFor,
  type Coordinates,
  type FormulaRole,
} from './own/systems';
export type { FormulaTrial } from './own/trials';
export {
  BLIND,
  blindBits,
  defaultLambda,
  isBlind,
  isLambda,
  isRandom,
  ladderStep,
  LAMBDA,
  randomised,
} from './randomise';
export type { Methods, Source } from './language/context';
export { elaborate } from './language/elaborate';
export { LIBRARY, taskOfText, wholeText } from './language/library';
export { ALGORITHM_LIMITS, AlgorithmError, KEYWORDS } from './language/lines';
export { varyingBranches } from './language/secrets';
