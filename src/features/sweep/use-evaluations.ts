// Evaluates candidates in the background, and remembers them across edits and visits to Explore.
import { useEffect, useMemo, useState } from 'react';
import {
  MAX_SWEEP_POINTS,
  type Candidate,
  type Clock,
  type Evaluated,
  type Evaluation,
} from '../../../sim-engine/studies';
import { evaluateInPool } from './sweep-pool';

/** Drawing takes a core from the workers, so results are shown in batches. */
const SHOW_EVERY_MS = 250;
const REMEMBERED = 5 * MAX_SWEEP_POINTS;

const known = new Map<string, Evaluation>();

function recall(candidate: Candidate, clock: Clock): Evaluation | undefined {
  const evaluation = known.get(JSON.stringify(candidate));
  const stale = evaluation?.status === 'ok' && (evaluation.onlyAt ?? clock) !== clock;
  return stale ? undefined : evaluation;
}

function remember(candidate: Candidate, evaluation: Evaluation): void {
  known.set(JSON.stringify(candidate), evaluation);
}

/** Drops the oldest, but none that is wanted now. */
function makeRoom(wanted: Candidate[]): void {
  if (known.size <= REMEMBERED) return;
  const kept = new Set(wanted.map((candidate) => JSON.stringify(candidate)));
  for (const key of known.keys()) if (known.size > REMEMBERED && !kept.has(key)) known.delete(key);
}

export interface Evaluations {
  /** Those that are done, in the candidates' order. */
  points: Evaluated[];
  /** The others. */
  unrun: Candidate[];
  running: boolean;
  problem?: string;
  cancel(): void;
  resume(): void;
}

function sortOut(candidates: Candidate[], clock: Clock): Pick<Evaluations, 'points' | 'unrun'> {
  const [points, unrun]: [Evaluated[], Candidate[]] = [[], []];
  for (const candidate of candidates) {
    const evaluation = recall(candidate, clock);
    if (evaluation) points.push({ candidate, evaluation });
    else unrun.push(candidate);
  }
  return { points, unrun };
}

export function useEvaluations(candidates: Candidate[], clock: Clock): Evaluations {
  const [batch, setBatch] = useState(0);
  // A stop belongs to one list of candidates, so the next edit starts again by itself.
  const [stop, setStop] = useState<{ of: Candidate[]; problem?: string }>();
  const stopped = stop?.of === candidates;
  useEffect(() => {
    const missing = candidates.filter((candidate) => !recall(candidate, clock));
    if (stopped || missing.length === 0) return;
    makeRoom(candidates);
    const controller = new AbortController();
    let timer: number | undefined;
    const show = (): void => {
      clearTimeout(timer);
      timer = undefined;
      setBatch((count) => count + 1);
    };
    const report = (evaluation: Evaluation, i: number): void => {
      remember(missing[i], evaluation);
      timer ??= window.setTimeout(show, SHOW_EVERY_MS);
    };
    evaluateInPool(missing, clock, report, controller.signal).then(show, (error: Error) =>
      setStop({ of: candidates, problem: error.message }),
    );
    return () => controller.abort();
  }, [candidates, clock, stopped]);
  const { points, unrun } = useMemo(
    () => sortOut(candidates, clock),
    // eslint-disable-next-line react-hooks/exhaustive-deps -- `batch` stands for what `known` holds.
    [candidates, clock, batch],
  );
  return {
    points,
    unrun,
    running: !stopped && unrun.length > 0,
    problem: stopped ? stop.problem : undefined,
    cancel: () => setStop({ of: candidates }),
    resume: () => setStop(undefined),
  };
}
