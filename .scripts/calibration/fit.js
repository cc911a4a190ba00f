// Fits the estimate's coefficients to measured parts and periods.
import { engine } from './sources.js';

const SWEEPS = 20_000;

/**
 * Least squares on the relative error, by coordinate descent. No coefficient may be negative, so
 * that nothing shrinks as it is made wider, however far from the samples.
 */
function fitTerms(samples) {
  const rows = samples.map(({ terms, value }) => {
    const scale = Math.max(value, 1);
    return { terms: terms.map((term) => term / scale), rest: value / scale };
  });
  const coefficients = rows[0].terms.map(() => 0);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    coefficients.forEach((old, i) => {
      const norm = rows.reduce((sum, { terms }) => sum + terms[i] ** 2, 0);
      if (norm === 0) return;
      const pull = rows.reduce((sum, { terms, rest }) => sum + terms[i] * rest, 0);
      coefficients[i] = Math.max(0, old + pull / norm);
      for (const row of rows) row.rest -= (coefficients[i] - old) * row.terms[i];
    });
  }
  return coefficients.map((each) => Number(each.toFixed(5)));
}

function fitModule(module, parts) {
  const termsOf = ({ parameters }) => engine.TERMS[module](parameters);
  const quantities = engine.QUANTITIES.filter((quantity) => quantity in termsOf(parts[0]));
  return Object.fromEntries(
    quantities.map((quantity) => [
      quantity,
      fitTerms(parts.map((part) => ({ terms: termsOf(part)[quantity], value: part[quantity] }))),
    ]),
  );
}

function grouped(items, keyOf) {
  const keys = [...new Set(items.map(keyOf))].sort();
  return keys.map((key) => [key, items.filter((item) => keyOf(item) === key)]);
}

/** `wholes` are { machine, ns }. A part counts once, however often it was instantiated. */
export function fit(parts, wholes) {
  const distinct = [...new Map(parts.map((part) => [JSON.stringify(part), part])).values()];
  const modules = Object.fromEntries(
    grouped(distinct, ({ module }) => module).map(([module, own]) => {
      if (!engine.TERMS[module]) throw new Error(`${module} has no cost terms.`);
      return [module, fitModule(module, own)];
    }),
  );
  const delayOf = (part) => engine.costOf(part, 'ns', { modules });
  const paths = wholes.map(({ machine, ns }) => ({
    ...engine.periodTerms(machine, engine.partsOf(machine), delayOf),
    value: ns,
  }));
  const periods = grouped(paths, ({ shape }) => shape).map(([shape, own]) => [
    shape,
    fitTerms(own),
  ]);
  return { modules, periods: Object.fromEntries(periods) };
}
