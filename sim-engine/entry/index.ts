// What the app takes from the API and from Python’s side of it.
export { createInterpreter, type RunScript } from './python/interpreter';
export { Allowance, MOST_OUTPUT, outputSchema, type Output, type OutputOf } from './python/output';
export { referenceEntries } from './python/reference';
