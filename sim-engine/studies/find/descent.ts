// A search of one design for one aim, a parameter at a time. It counts compiles and never time, so it
// gives the same answer on every computer.
import { findCurve } from '../../math';
import { RESOURCES } from '../../model';
import { isIdle, type Values } from '../../designs';
import type { Core } from '../../simulate';
import { findBoard } from '../../hardware';
import { Contender, type Figures } from './contender';
import { withValue, type Axis, type Space } from './space';
import { LIMITS, type LimitName, type Limits, type Wish } from './wish';

/** Less is better. Without the cycles, it is the least that they could make it. */
export type Aim = (figures: Figures) => number;

/** How far it is over the limits; whether the board may prove too small; and then its aim. */
type Score = [excess: number, doubt: number, cost: number];

/** A `daring` search is not put off where the board may prove too small. */
export type Bounds = Limits & { daring?: true };

/** A longer search for its schedules has shortened a run by up to a sixth. */
export const HASTE = 1.2;
/** A full compile costs about as much as this many hasty ones. */
const FULL_COMPILE = 3;
/** A wider field takes longer to compile, so it gets fewer tries. */
const USUAL_BITS = 256;
/** More than any lack of room counts for. */
const BARRED = 100;
const NO_ANSWER: Score = [Infinity, 0, 0];

export const amountOf = ({ size, cycles = 0 }: Figures, name: LimitName): number =>
  name === 'cycles' ? cycles : size[name];

const over = (amount: number, limit = Infinity): number =>
  Math.max(0, Math.log((amount + 1) / (limit + 1)));

export function scoreOf(figures: Figures | undefined, limits: Bounds, aim: Aim): Score {
  if (!figures) return NO_ANSWER;
  const { size } = figures;
  const capacity = limits.board ? findBoard(limits.board).part.capacity! : undefined;
  const excesses = [
    ...LIMITS.map((name) => over(amountOf(figures, name), limits[name])),
    ...RESOURCES.map((name) => over(size[name], capacity?.[name])),
    size.isBarred ? BARRED : 0,
  ];
  const excess = excesses.reduce((sum, each) => sum + each);
  const isTight = capacity && RESOURCES.some((name) => size.most![name] > capacity[name]);
  return [excess, Number(excess > 0 || (!!isTight && !limits.daring)), aim(figures)];
}

const compareScores = (a: Score, b: Score): number =>
  a.map((each, i) => (each === b[i] ? 0 : each - b[i])).find((gap) => gap !== 0) ?? 0;

/** The best comes first. */
export function rank(contenders: Contender[], limits: Bounds, aim: Aim): Contender[] {
  const score = (each: Contender): Score => scoreOf(each.figuresOn(limits.board), limits, aim);
  return contenders.toSorted((a, b) => compareScores(score(a), score(b)));
}

export const isWithin = (contender: Contender, limits: Limits): boolean =>
  scoreOf(contender.figuresOn(limits.board), limits, () => 0)[0] === 0;

/** As it would be exported. That costs a full compile, which may also change its figures. */
export const fitsWithin = (contender: Contender, limits: Limits): boolean =>
  isWithin(contender, limits) && contender.canGoOn(limits.board) && isWithin(contender, limits);

const stepsBetween = ({ configuration: a }: Contender, { configuration: b }: Contender): number =>
  Object.entries(a.parameters!).filter(([name, value]) => b.parameters![name] !== value).length;

export class Descent {
  private readonly known = new Map<string, Contender>();
  /** The design as it comes. */
  readonly first: Contender;
  private compiles = 0;

  constructor(
    private readonly core: Pick<Core, 'run'>,
    private readonly wish: Wish,
    readonly space: Space,
  ) {
    this.first = this.contender(space.start);
  }

  get contenders(): Contender[] {
    return [...this.known.values()];
  }

  /** The best that `allowed` compiles find. It may be over the limits. */
  best(limits: Bounds, aim: Aim, allowed: number): Contender | undefined {
    const { bits } = findCurve(this.wish.curve).field;
    const last = this.compiles + allowed * Math.min(1, USUAL_BITS / bits);
    const ranked = (): Contender[] =>
      rank(
        this.contenders.filter(({ cycles }) => cycles !== undefined),
        limits,
        aim,
      );
    const found = this.descend(ranked()[0] ?? this.first, limits, aim, last);
    // Something better may lie beside a runner-up that no single step leads to.
    const rival = ranked().find((each) => stepsBetween(each, found) > 1);
    if (rival) this.descend(rival, limits, aim, last);
    const [best] = ranked();
    return best?.hardware && best;
  }

  /** It compiles nothing more once the count has reached `last`. */
  private descend(start: Contender, limits: Bounds, aim: Aim, last: number): Contender {
    const score = (each: Contender): Score => scoreOf(each.figuresOn(limits.board), limits, aim);
    let best = start;
    this.measure(best, limits);

    const take = (values: Values): boolean => {
      const next = this.contender(values);
      const beats = (): boolean => compareScores(score(next), score(best)) < 0;
      // What its machine alone rules out is never compiled.
      if (!beats() || (next.cycles === undefined && this.compiles >= last)) return false;
      this.measure(next, limits);
      if (!beats()) return false;
      best = next;
      return true;
    };
    const fits = (values: Values): boolean => {
      const figures = this.contender(values).figuresOn(limits.board);
      return scoreOf(figures, { ...limits, cycles: undefined }, aim)[0] === 0;
    };

    for (let before; before !== best;) {
      before = best;
      for (const axis of this.space.axes) {
        const from = best.configuration.parameters!;
        if (isIdle(axis.parameter, from)) continue;
        for (const way of this.waysAlong(axis, from)) {
          let failures = 0;
          for (const values of way) {
            const trades = fits(values) || !fits(from) ? [] : this.trades(values, axis, fits);
            const gained = [values, ...trades].map(take).includes(true);
            failures = gained ? 0 : failures + 1;
            if (failures > 1) break;
          }
        }
      }
    }
    return best;
  }

  private contender(parameters: Values): Contender {
    const key = JSON.stringify(parameters);
    if (!this.known.has(key)) {
      const [design, { curve }] = [this.space.design.id, this.wish];
      this.known.set(key, new Contender(this.core, { design, curve, parameters }));
    }
    return this.known.get(key)!;
  }

  /** Only a full compile can tell whether one that is a little too slow really is. */
  private measure(contender: Contender, { cycles: limit = Infinity }: Limits): void {
    if (contender.hardware && contender.cycles === undefined) {
      this.compiles++;
      contender.compile(true);
    }
    const { hardware, processor, cycles = 0 } = contender;
    if (hardware && !processor && cycles > limit && cycles <= HASTE * limit) {
      this.compiles += FULL_COMPILE;
      contender.compile(false);
    }
  }

  /** Each is followed for as long as it gains. */
  private waysAlong(axis: Axis, from: Values): Values[][] {
    const at = axis.values.indexOf(from[axis.parameter.name]);
    const all = axis.values.map((value) => withValue(this.space, from, axis, value));
    return axis.isOrdered
      ? [all.slice(at + 1), all.slice(0, at).reverse()]
      : all.toSpliced(at, 1).map((values) => [values]);
  }

  /** Wider units may be worth having fewer of: for each other size, the largest that makes room. */
  private trades(values: Values, moved: Axis, fits: (values: Values) => boolean): Values[] {
    if (!this.contender(values).hardware) return [];
    return this.space.axes
      .filter((axis) => axis !== moved && axis.isOrdered && !isIdle(axis.parameter, values))
      .map((axis) => this.waysAlong(axis, values)[1].find(fits))
      .filter((traded) => traded !== undefined);
  }
}
