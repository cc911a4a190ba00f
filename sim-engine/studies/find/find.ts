// The few best configurations of all designs for a curve, a task and a budget.
import { CheckError, InputError } from '../../base';
import { findCurve, referenceResult, sameResult } from '../../math';
import type { Resources } from '../../model';
import { isConstantTime } from '../../compile';
import {
  changedValues,
  DESIGNS,
  resolveChoice,
  settle,
  type Configuration,
  type Values,
} from '../../designs';
import type { Core } from '../../simulate';
import type { Contender, Figures } from './contender';
import { Descent, fitsWithin, HASTE, isWithin, rank, scoreOf, type Aim } from './descent';
import { relaxationsOf, type Trial } from './relax';
import { isDefence, spaceOf } from './space';
import type { Limits, Wish } from './wish';

export const MERITS = {
  fastest: 'Fastest',
  balanced: 'Best area × time',
  smallest: 'Smallest',
};
export type Merit = keyof typeof MERITS;

/** The cycles are simulated, and the rest is estimated. */
export interface Match extends Resources {
  design: string;
  /** Those that are not at their defaults, apart from the task. */
  parameters: Values;
  /** Among all that fit. One that has none is the best of its design, or is faster but tight. */
  merits: Merit[];
  cycles: number;
  /** What the board should reach, or else a 7-series part. */
  estimatedMHz: number;
  microseconds: number;
  constantTime: boolean;
  /** The parameters that guard its secret, and are on. */
  defences: string[];
  /** The estimate's error leaves it open whether the board has room. */
  tight: boolean;
  configuration: Configuration;
}

export interface Found {
  /** The one that suits the wish best comes first. */
  matches: Match[];
  /** Where nothing fits: changes to the limits, any one of which is enough. The least comes first. */
  relax: Limits[];
  /** The designs that take the curve, but have no match. */
  leftOut: { design: string; reason: string }[];
  /** How many configurations were estimated. */
  tried: number;
}

/** Of each design, for each aim. They decide how long an answer takes. */
const COMPILES = [30, 12, 12];
const MOST_MATCHES = 6;
/** The share of the fastest sure core's time below which one that may not fit is named too. */
const WORTH_A_RISK = 0.85;

const microsecondsOf = ({ size, cycles = 0 }: Figures): number => cycles / size.MHz;

/** A slight weight on the other keeps a tiny gain from being bought at any price. */
const weighing =
  (time: number, area: number): Aim =>
  (figures) =>
    time * Math.log(Math.max(1e-9, microsecondsOf(figures))) + area * Math.log(figures.size.area);
const AIMS: Record<Merit, Aim> = {
  fastest: weighing(1, 0.02),
  balanced: weighing(1, 1),
  smallest: ({ size, cycles }) => size.area + (cycles ? Math.log(cycles) / 1000 : 0),
};

/** What is limited is given, so it is the other that is asked for. */
function meritsFor({ cycles, ...room }: Limits): Merit[] {
  const hasRoom = Object.values(room).some((limit) => limit !== undefined);
  if (hasRoom && cycles === undefined) return ['fastest', 'balanced', 'smallest'];
  if (!hasRoom && cycles !== undefined) return ['smallest', 'balanced', 'fastest'];
  return ['balanced', 'fastest', 'smallest'];
}

const isTight = (contender: Contender, limits: Limits): boolean =>
  scoreOf(contender.figuresOn(limits.board), limits, () => 0)[1] > 0;

function matchOf(contender: Contender, merits: Merit[], { limits }: Wish): Match {
  const { board } = limits;
  const figures = contender.figuresOn(board)!;
  const { luts, flipFlops, dsps, brams, MHz } = figures.size;
  const { design, curve, values } = resolveChoice(contender.configuration);
  const changed = Object.entries(changedValues(contender.configuration));
  return {
    design: design.id,
    parameters: Object.fromEntries(changed.filter(([name]) => name !== 'task')),
    merits,
    cycles: figures.cycles!,
    estimatedMHz: MHz,
    microseconds: Number(microsecondsOf(figures).toPrecision(4)),
    luts,
    flipFlops,
    dsps,
    brams,
    constantTime: isConstantTime(contender.processor!.image),
    defences: design
      .parameters(curve)
      .flatMap((each) => (isDefence(each) && values[each.name] === 'on' ? each.name : [])),
    tight: isTight(contender, limits),
    configuration: { ...settle(contender.configuration), target: contender.targetOn(board) },
  };
}

/** The best for each merit, any that is much faster if it fits, and then the best of each other design. */
function shortlist(fitting: Contender[], limits: Limits): Map<Contender, Merit[]> {
  const ranked = (merit: Merit): Contender[] => rank(fitting, limits, AIMS[merit]);
  const merits = meritsFor(limits);
  const chosen = new Map<Contender, Merit[]>();
  for (const merit of fitting.length > 0 ? merits : []) {
    const [best] = ranked(merit);
    chosen.set(best, [...(chosen.get(best) ?? []), merit]);
  }
  const [[sure], [daring]] = [limits, { ...limits, daring: true as const }].map((bounds) =>
    rank(fitting, bounds, AIMS.fastest),
  );
  const timeOf = (each: Contender): number => microsecondsOf(each.figuresOn(limits.board)!);
  if (sure && timeOf(daring) < WORTH_A_RISK * timeOf(sure)) chosen.set(daring, []);
  for (const each of ranked(merits[0])) {
    const isNew = [...chosen.keys()].every(
      (other) => other.configuration.design !== each.configuration.design,
    );
    if (isNew && chosen.size < MOST_MATCHES) chosen.set(each, []);
  }
  return chosen;
}

function requireRight(core: Pick<Core, 'run'>, contenders: Contender[]): void {
  if (contenders.length === 0) return;
  const { curve, job } = contenders[0].processor!;
  const expected = referenceResult(curve, job);
  const wrong = contenders.find(
    ({ processor }) => !sameResult(expected, core.run(processor!, job).result),
  );
  if (wrong) throw new CheckError(`The result of ${wrong.configuration.design} is wrong.`);
}

/** `progress` is told how far it has come, from 0 to 1. */
export function findCores(
  core: Pick<Core, 'run'>,
  wish: Wish,
  progress: (share: number) => void = () => {},
): Found {
  const { limits } = wish;
  const { kind } = findCurve(wish.curve);
  const leftOut: Found['leftOut'] = [];
  const descents = DESIGNS.filter(({ curveKinds }) => curveKinds.includes(kind)).flatMap(
    (design) => {
      try {
        return new Descent(core, wish, spaceOf(design, wish));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        leftOut.push({ design: design.id, reason: error.message });
        return [];
      }
    },
  );
  const merits = meritsFor(limits);
  const search = (descent: Descent, i: number): Contender[] => {
    const winners: Contender[] = [];
    for (const [j, merit] of merits.entries()) {
      const best = descent.best(limits, AIMS[merit], COMPILES[j]);
      progress((i + (j + 1) / merits.length) / descents.length);
      if (!best || !isWithin(best, limits)) break;
      winners.push(best);
    }
    const { contenders, first } = descent;
    // Hasty schedules can rank it below a winner that it beats once both are compiled in full.
    if (winners.some(({ cycles }) => first.cycles! <= HASTE * cycles!)) winners.push(first);
    if (contenders.some((each) => isWithin(each, limits) && isTight(each, limits)))
      winners.push(descent.best({ ...limits, daring: true }, AIMS.fastest, COMPILES[1])!);
    const built = contenders.filter(({ processor }) => processor);
    return [...new Set([...winners, ...built])].filter((each) => fitsWithin(each, limits));
  };
  const searched = descents.flatMap(search);
  const reasonFor = ({ contenders }: Descent): string =>
    contenders.some(({ hardware, cycles }) => hardware && cycles)
      ? 'None of its configurations is within the limits.'
      : 'It has no hardware for this that takes a constant time.';
  const without = (fitting: Contender[]): Found['leftOut'] => [
    ...leftOut,
    ...descents
      .filter(({ contenders }) => !contenders.some((each) => fitting.includes(each)))
      .map((descent) => ({ design: descent.space.design.id, reason: reasonFor(descent) })),
  ];
  if (descents.every(({ contenders }) => contenders.every(({ hardware }) => !hardware))) {
    const reasons = without([]).map(({ design, reason }) => `${design}: ${reason}`);
    throw new InputError(`No design can do that. ${reasons.join(' ')}`);
  }
  const isFound: Trial = (id, within) => {
    const { space } = descents.find((each) => each.space.design.id === id)!;
    const [merit] = meritsFor(within);
    const best = new Descent(core, wish, space).best(within, AIMS[merit], COMPILES[0]);
    return !!best && fitsWithin(best, within);
  };
  const relax = searched.length > 0 ? [] : relaxationsOf(descents, limits, isFound);
  // The searches for what to relax come from other sides, and may meet one that fits after all.
  const fitting =
    searched.length > 0
      ? searched
      : descents
          .flatMap(({ contenders }) => contenders)
          .filter((each) => each.cycles !== undefined && fitsWithin(each, limits));
  const chosen = shortlist(fitting, limits);
  requireRight(core, [...chosen.keys()]);
  return {
    matches: [...chosen].map(([each, won]) => matchOf(each, won, wish)),
    relax: fitting.length > 0 ? [] : relax,
    leftOut: without(fitting),
    tried: descents.reduce((sum, { contenders }) => sum + contenders.length, 0),
  };
}
