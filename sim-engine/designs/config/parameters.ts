import { InputError, quote } from '../../base';
import { findCurve, sameName, type Curve } from '../../math';
import type { Design, Parameter, Value, Values } from '../design';

export type GivenValue = [name: string, value: Value];

/** The values that a parameter takes, in words. */
export function describeRange(parameter: Parameter): string {
  if (parameter.kind === 'choice') {
    return `one of ${parameter.choices.map(({ value }) => value).join(', ')}`;
  }
  const kind = parameter.kind === 'integer' ? 'a whole number' : 'a number';
  return `${kind} from ${parameter.min} to ${parameter.max}`;
}

function interpret(parameter: Parameter, text: string): Value | undefined {
  if (parameter.kind === 'choice') {
    const matches = (value: Value): boolean =>
      typeof value === 'number'
        ? value === Number(text)
        : sameName(value, text.replaceAll(',', ' '));
    return parameter.choices.find(({ value }) => matches(value))?.value;
  }
  const unit = parameter.unit?.toLowerCase();
  const digits = unit && text.toLowerCase().endsWith(unit) ? text.slice(0, -unit.length) : text;
  // "12,5" can only be a decimal comma; "1,000" could be either, and is refused.
  const value = Number(digits.replace(/,(?=\d{1,2}\s*$)/, '.'));
  const whole = parameter.kind === 'real' || Number.isInteger(value);
  return digits.trim() && whole && value >= parameter.min && value <= parameter.max
    ? value
    : undefined;
}

export function parseValue(parameter: Parameter, given: Value): Value {
  const text = String(given).trim();
  const value = interpret(parameter, text);
  if (value !== undefined) return value;
  throw new InputError(
    `${parameter.name} must be ${describeRange(parameter)}, not ${quote(text)}.`,
    parameter.name,
  );
}

/** Every parameter of the design, in its own order, with defaults for those not given. */
export function resolveValues(design: Design, curve: Curve, given: Values | GivenValue[]): Values {
  const seen = new Set<Parameter>();
  const parameters = design.parameters(curve);
  const values = Object.fromEntries(parameters.map((each) => [each.name, each.default]));
  for (const [name, value] of Array.isArray(given) ? given : Object.entries(given)) {
    const parameter = parameters.find((each) => sameName(each.name, name));
    if (!parameter) {
      const known = parameters.map((each) => each.name).join(', ');
      const usual = design.parameters(findCurve(design.defaultCurve), 'multiply');
      const where = usual.some((each) => sameName(each.name, name))
        ? ` for this task on ${curve.id}`
        : '';
      throw new InputError(
        `${design.id} has no parameter ${quote(name)}${where}. It has ${known}.`,
      );
    }
    const [before, next] = [values[parameter.name], parseValue(parameter, value)];
    if (seen.has(parameter) && before !== next)
      throw new InputError(
        `${parameter.name} is given twice: ${before} and ${next}.`,
        parameter.name,
      );
    seen.add(parameter);
    values[parameter.name] = next;
  }
  return values;
}

export const isIdle = ({ idleWhile }: Parameter, values: Values): boolean =>
  idleWhile !== undefined && idleWhile.includes(values[idleWhile[0]], 1);

/** Whether a form shows it: it has an effect, and more than one value. */
export const isOffered = (parameter: Parameter, values: Values): boolean =>
  !isIdle(parameter, values) && (parameter.kind !== 'choice' || parameter.choices.length > 1);

/** Why a value other than the default makes no difference beside the others, if it does not. */
export function whyIdle(parameter: Parameter, values: Values): string | undefined {
  const { name, idleWhile, default: usual } = parameter;
  if (!isIdle(parameter, values) || values[name] === usual) return undefined;
  return `${name} has no effect while ${idleWhile![0]} is ${values[idleWhile![0]]}.`;
}
