// Programs for a scalar multiplication, and people’s own formulas.
export { binaryChain, shortestChain } from './addition-chain';
export { binaryAffine } from './affine';
export { atomicLadder } from './atomic-ladder';
export { binaryLadder } from './binary-ladder';
export { jacobian, lopezDahab } from './coordinates';
export { doubleAndAdd } from './double-and-add';
export type { MachineFacts } from './exchange';
export { divisorDoubleAndAdd } from './genus2';
export { inputCheck } from './input-check';
export { chainInversion, itohTsujiiInversion, type Inverter } from './inversion';
export { COMB_TEETH, limLee } from './lim-lee';
export { checkFormula, requireFormula, type Checked, type FormulaVerdict } from './own/check';
export { FORMULA_LIMITS } from './own/op3';
export { parametersOf } from './own/parameters';
export { describeUse, rolesIn, substitute } from './own/substitute';
export {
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
export { defaultLambda, isLambda, ladderStep, LAMBDA, randomised } from './randomise';
export { x25519Ladder } from './x25519-ladder';
