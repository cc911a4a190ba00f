// Where a sweep does less than it was asked to. Every way of running one says so in these words.
import { InputError, unlessRefused } from '../../base';
import { sameName } from '../../math';
import { findDesign, isIdle, resolveChoice, whyIdle } from '../../designs';
import type { Clock } from './evaluate';
import { valuesLeftOut, type Candidate, type SweepSpace } from './space';
import type { Evaluated } from './table';

const MOST_VALUES_NAMED = 6;

export const sweptClock = ({ vary }: SweepSpace): string | undefined =>
  Object.keys(vary).find((name) => sameName(name, 'clock'));

/** One clock for every point would override a swept one. */
export function checkClock(space: SweepSpace, clock: Clock): void {
  if (clock === 'paper' || !sweptClock(space)) return;
  const instead = clock === 'estimate' ? 'its estimated clock' : `${clock} MHz`;
  throw new InputError(
    `The parameter clock has no effect while every point runs at ${instead}.`,
    'clock',
  );
}

/** Why a swept parameter changes none of the points, if it does not. */
export function whyAllIdle(candidates: Candidate[], name: string): string | undefined {
  let why: string | undefined;
  for (const candidate of candidates) {
    const resolved = unlessRefused(() => resolveChoice(candidate));
    const parameter = resolved?.design
      .parameters(resolved.curve)
      .find((each) => sameName(each.name, name));
    if (!resolved || !parameter) continue;
    if (!isIdle(parameter, resolved.values)) return undefined;
    why ??= whyIdle(parameter, resolved.values);
  }
  return why;
}

/** What can be told before any point has run. */
export function omissionsOf(space: SweepSpace, candidates: Candidate[]): string[] {
  const left = valuesLeftOut(space).map(({ design, curve, name, values, range }) => {
    const named =
      values.length > MOST_VALUES_NAMED
        ? `${values.length} values of ${name}`
        : `${name} ${values.join(', ')}`;
    return `${design.shortName} on ${curve.id} leaves out ${named}: it takes ${range}.`;
  });
  return [
    ...left,
    ...Object.keys(space.vary).flatMap((name) => whyAllIdle(candidates, name) ?? []),
  ];
}

/** The designs that were asked for, and refused every one of their points. */
export function absencesOf(points: Evaluated[], unrun: Candidate[] = []): string[] {
  const present = new Set([
    ...unrun.map(({ design }) => design),
    ...points.flatMap(({ candidate, evaluation }) =>
      evaluation.status === 'refused' ? [] : candidate.design,
    ),
  ]);
  const reasons = new Map<string, string>();
  for (const { candidate, evaluation } of points) {
    const { design } = candidate;
    if (evaluation.status === 'refused' && !present.has(design) && !reasons.has(design))
      reasons.set(design, evaluation.problem);
  }
  return [...reasons].map(
    ([design, problem]) => `${findDesign(design).shortName} has no point in this sweep: ${problem}`,
  );
}
