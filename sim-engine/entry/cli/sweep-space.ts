// From the flags of `sweep` to the points that it runs.
import { InputError } from '../../base';
import { findCurve, sameName } from '../../math';
import {
  amend,
  changedValues,
  curveIn,
  curveOf,
  DESIGNS,
  findDesign,
  type Configuration,
} from '../../designs';
import { withUnitsExamined } from '../../hardware';
import {
  carriedFrom,
  splitList,
  whyAllIdle,
  type Candidate,
  type Clock,
  type SweepSpace,
} from '../../studies';
import { withGivenUnits } from '../api/unit';
import { examiner } from '../node/examiner';
import {
  baseOf,
  changesOf,
  hintingDecimal,
  isSavedFile,
  parseSetting,
  type CommonOptions,
} from './arguments';
import { unitsOf } from './unit-options';

export interface SpaceOptions extends CommonOptions {
  vary?: string[];
  clock: string;
}

/** In the one value of a parameter that takes fractions, a comma is a decimal comma, as it is for `run`. */
function withDecimalPoint([name, text]: [string, string]): [string, string] {
  const takesFractions = DESIGNS.flatMap((design) =>
    design.parameters(findCurve(design.defaultCurve)),
  ).some((each) => each.kind === 'real' && sameName(each.name, name));
  return [name, takesFractions ? text.replace(/^(\s*\d+),(?=\d{1,2}$)/, '$1.') : text];
}

/** By name, each with its list of values. `design` and `curve` may be varied like any parameter. */
function listsOf({ curve, task, set = [], vary = [] }: SpaceOptions): [string, string][] {
  const given = [
    ...(curve === undefined ? [] : [['curve', curve] as [string, string]]),
    ...(task === undefined ? [] : [['task', task] as [string, string]]),
    ...set.map((text) => withDecimalPoint(parseSetting(text))),
    ...vary.map((text) => parseSetting(text, '--vary')),
  ];
  const twice = given.find(([name], i) => listOf(given.slice(0, i), name) !== undefined);
  if (twice) throw new InputError(`${twice[0]} is given twice.`);
  return given;
}

const listOf = (lists: [string, string][], name: string): string | undefined =>
  lists.find(([other]) => sameName(name, other))?.[1];

/** The configuration that the sweep varies, on the widest of its curves that the first design takes. */
async function startOf(
  first: string,
  curves: string[],
  lists: [string, string][],
  options: SpaceOptions,
): Promise<Configuration> {
  const given = withGivenUnits(baseOf(first), unitsOf(options));
  const all = curves.length > 0 ? curves.map((id) => curveIn(given, id)) : [curveOf(given)];
  const base = await withUnitsExamined(examiner, given, all, { area: true });
  const kept = Object.entries(base.parameters ?? {}).filter(
    ([name]) => listOf(lists, name) === undefined,
  );
  const [widest] = curves
    .map((id) => curveIn(base, id))
    .filter(({ kind }) => findDesign(base.design).curveKinds.includes(kind))
    .sort((a, b) => b.field.bits - a.field.bits);
  const { formulas = [], ...changes } = changesOf({
    ...options,
    set: [],
    task: /,|^all$/i.test(listOf(lists, 'task') ?? '') ? undefined : listOf(lists, 'task'),
    curve: widest?.id ?? curves[0],
  });
  // Formulas that no one algorithm uses together are all used if the algorithm varies.
  const steps = formulas.filter(
    ({ role }) => role === 'step' && /,|all/i.test(listOf(lists, 'algorithm') ?? ''),
  );
  const others = formulas.filter((each) => !steps.includes(each));
  const start = hintingDecimal(() =>
    amend({ ...base, parameters: Object.fromEntries(kept) }, { ...changes, formulas: others }),
  );
  return amend(start, { formulas: steps });
}

/** Flags override a saved configuration. */
export async function spaceOf(design: string, options: SpaceOptions): Promise<SweepSpace> {
  const lists = listsOf(options);
  const [saved, named] = [isSavedFile(design), listOf(lists, 'curve')];
  const [first, ...others] = saved ? [design] : splitList(design);
  const curves = named === undefined ? [] : splitList(named);
  const start = await startOf(first, curves, lists, options);
  const more = listOf(lists, 'design');
  // What stood at one task's default takes each other task's own.
  const values = listOf(lists, 'task') === undefined ? start.parameters : changedValues(start);
  const kept = Object.entries((saved && values) || {}).filter(
    ([name]) => listOf(lists, name) === undefined,
  );
  return {
    designs: [start.design, ...others, ...(more === undefined ? [] : splitList(more))],
    own: start.own,
    carried: carriedFrom(start),
    curves: curves.length === 0 && start.curve ? [start.curve] : curves,
    vary: Object.fromEntries([
      ...kept.map(([name, value]) => [name, String(value)]),
      ...lists.filter(([name]) => !sameName(name, 'design') && !sameName(name, 'curve')),
    ]),
  };
}

/** A flag that changes none of the points is a mistake. */
export function refuseIdle(candidates: Candidate[], options: SpaceOptions, clock: Clock): void {
  for (const [name] of listsOf(options)) {
    if (sameName(name, 'clock') && clock !== 'paper')
      throw new InputError(`The parameter clock has no effect beside --clock ${options.clock}.`);
    const why = whyAllIdle(candidates, name);
    if (why) throw new InputError(why);
  }
}
