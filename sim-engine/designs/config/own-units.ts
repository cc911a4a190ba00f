// Changes to a configuration's own units.
import { InputError, quote } from '../../base';
import { sameName, type Curve } from '../../math';
import { findingsIn, parameterName } from '../with-units';
import type { Choice } from './configuration';
import { validate } from './json';
import { tidyOwn } from './own';
import { resolveChoice } from './resolve';
import {
  isModule,
  numbersSchema,
  type Findings,
  type ModuleUnit,
  type NumbersUnit,
  type StoredUnit,
} from './stored-unit';

const TIMING = ['latency', 'interval'] as const;

/** The timing that was set for the other units stays with them, under whatever name it now has. */
export function withUnit<T extends Choice>(
  choice: T,
  which: string,
  unit: StoredUnit | undefined,
): T {
  const before = choice.own?.units ?? {};
  const after = Object.fromEntries(
    Object.entries({ ...before, [which]: unit }).filter(([, each]) => each),
  ) as typeof before;
  const names = new Map(
    Object.keys(before).flatMap((each) =>
      TIMING.map(
        (name) =>
          [
            parameterName(before, each, name),
            each !== which && parameterName(after, each, name),
          ] as const,
      ),
    ),
  );
  const parameters = Object.entries(choice.parameters ?? {}).flatMap(([name, value]) => {
    const now = names.get(name) ?? name;
    return now ? [[now, value]] : [];
  });
  return {
    ...choice,
    parameters: Object.fromEntries(parameters),
    own: tidyOwn({ ...choice.own, units: after }),
  };
}

/** Findings for other fields stay, so that a sweep can go through several curves. */
export function withFindings<T extends Pick<Choice, 'own'>>(
  choice: T,
  which: string,
  found: Findings,
): T {
  const unit = choice.own!.units![which] as ModuleUnit;
  const all = [...(unit.found ?? []).filter(({ field }) => field !== found.field), found];
  all.sort((a, b) => (a.field < b.field ? -1 : 1));
  return {
    ...choice,
    own: tidyOwn({
      ...choice.own,
      units: { ...choice.own!.units, [which]: { ...unit, found: all } },
    }),
  };
}

export function modulesIn({ own }: Pick<Choice, 'own'>): [which: string, unit: ModuleUnit][] {
  return Object.entries(own?.units ?? {}).flatMap(([which, unit]) =>
    isModule(unit) ? [[which, unit]] : [],
  );
}

export const curveOf = (choice: Choice): Curve =>
  resolveChoice({ ...choice, parameters: {} }).curve;

/** Whether it has a module that has not been tested in its curve's field. */
export const needsExamining = (choice: Choice): boolean =>
  modulesIn(choice).some(([, unit]) => !findingsIn(unit, curveOf(choice).field));

const AREA = ['luts', 'flipFlops', 'dsps', 'brams'];
const KEYS = [...TIMING, 'operations', ...AREA];

/** `latency:40,interval:8,luts:900,operations:mul+sqr` */
export function parseNumbers(text: string): NumbersUnit {
  const given = new Map<string, unknown>();
  for (const part of text.split(/[,;](?=\s*[a-z])/i)) {
    const [name, value = ''] = part.split(/[:=](.*)/s).map((each) => each.trim());
    const key = KEYS.find((each) => sameName(each, name));
    if (!key)
      throw new InputError(`A unit has no ${quote(name)}. It has ${KEYS.join(', ')}.`, 'unit');
    if (given.has(key)) throw new InputError(`The unit’s ${key} is given twice.`, 'unit');
    const digits = value.replace(/(?<=\d)[,_ ](?=\d{3}\b)/g, '');
    if (key !== 'operations' && !/^\d+(\.\d+)?$/.test(digits))
      throw new InputError(`The unit’s ${key} must be a number, not ${quote(value)}.`, 'unit');
    given.set(key, key === 'operations' ? value.toLowerCase().split(/\s*\+\s*/) : Number(digits));
  }
  const entries = (keep: boolean): object =>
    Object.fromEntries([...given].filter(([key]) => AREA.includes(key) === keep));
  return validate(
    numbersSchema,
    { ...entries(false), ...(AREA.some((key) => given.has(key)) && { area: entries(true) }) },
    'The unit',
  );
}
