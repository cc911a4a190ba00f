// Changes to a configuration that bring a person's formula or algorithm in, or take it out.
import { InputError } from '../../base';
import { sameName } from '../../math';
import { findSystem, taskOfText, type FormulaRole } from '../../algorithms';
import type { Configuration } from './configuration';
import { tidyOwn, type OwnFormula } from './own';
import { algorithmFor, changedValues, designIn, resolve, resolveChoice, taskIn } from './resolve';

/** Also sets the algorithm to one that uses it. Whether the formula is right is for `resolve` to say. */
export function withFormula(
  configuration: Configuration,
  role: FormulaRole,
  formula: OwnFormula | undefined,
): Configuration {
  const { curve, values } = resolveChoice(configuration);
  const system = formula && findSystem(curve, role, formula.coordinates);
  const named = system ? { ...formula, coordinates: system.id } : formula;
  const own = tidyOwn({
    ...configuration.own,
    formulas: { ...configuration.own?.formulas, [role]: named },
  });
  // A written program would run in place of the formula.
  const kept = {
    ...configuration,
    parameters: values,
    own,
    program: formula ? undefined : configuration.program,
  };
  const algorithm = algorithmFor(formula ? { [role]: formula } : own?.formulas);
  if (!algorithm || !('algorithm' in values)) return kept;
  const ladder = algorithm !== 'binary';
  if (!ladder && values.algorithm === 'lim-lee' && combTakes(kept)) return kept;
  const idle = ladder ? [] : ['coordinates', 'randomise'];
  const parameters = Object.entries(values).filter(
    ([name]) => !idle.some((each) => sameName(each, name)),
  );
  return { ...kept, parameters: { ...Object.fromEntries(parameters), algorithm } };
}

/** The parameters that it takes the place of are dropped. Whether the text is right is for `resolve` to say. */
export function withAlgorithm(
  configuration: Configuration,
  algorithm: string | undefined,
): Configuration {
  const { curve } = resolveChoice(configuration);
  const own = tidyOwn({ ...configuration.own, algorithm });
  const task = taskOfText(algorithm ?? '');
  const values = { ...changedValues(configuration), task: task ?? taskIn(configuration) };
  const offered = designIn({ ...configuration, own, parameters: values }).parameters(curve);
  const parameters = Object.entries(values).filter(([name]) =>
    offered.some((each) => each.name === name),
  );
  return {
    ...configuration,
    own,
    parameters: Object.fromEntries(parameters),
    ...(algorithm !== undefined && { program: undefined }),
  };
}

function combTakes(configuration: Configuration): boolean {
  try {
    resolve(configuration);
    return true;
  } catch (error) {
    if (error instanceof InputError) return error.field !== 'algorithm';
    throw error;
  }
}
