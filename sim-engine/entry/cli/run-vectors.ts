// `run --vectors`: each case of a file, on each of its curves that the design can run.
import { CheckError, InputError, quote } from '../../base';
import { joinResult, sameName } from '../../math';
import {
  amend,
  buildProcessor,
  curveIn,
  findDesign,
  MAX_VECTOR_FILE_BYTES,
  parseVectorFile,
  curveOf,
  onCurve,
  type CaseSet,
  type Changes,
  type Configuration,
} from '../../designs';
import { withUnitsExamined } from '../../hardware';
import type { Engine } from '../api/public';
import { runCases, type CaseRun } from '../api/run';
import { examiner } from '../node/examiner';
import * as installation from '../node/installation';
import { hintingDecimal } from './arguments';
import { readInput } from './input';
import { printLines, printTable } from './print';

interface Options {
  engine: Engine;
  vectors: string;
  json?: boolean;
}

interface Skipped {
  curve: string;
  entries: number;
  reason: string;
}

const MOST_KEYS_NAMED = 10;

/** Why a file's cases for one curve are not run, if they are not. */
function obstacleTo(name: string, base: Configuration, chosen?: string): string | undefined {
  try {
    const { id, kind } = curveIn(base, name);
    if (chosen) return id === chosen ? undefined : `the curve is ${chosen}`;
    const design = findDesign(base.design);
    return design.curveKinds.includes(kind)
      ? undefined
      : `${design.id} does not run ${kind} curves`;
  } catch (error) {
    if (error instanceof InputError) return error.message.replace(/\.( .*|$)/, '');
    throw error;
  }
}

function select(
  sets: CaseSet[],
  base: Configuration,
  changes: Changes,
): { taken: CaseSet[]; skipped: Skipped[] } {
  const isNamed = (changes.curve ?? base.curve ?? base.own?.curve) !== undefined;
  const chosen = isNamed ? curveOf(onCurve(base, changes)).id : undefined;
  const [taken, skipped]: [CaseSet[], Skipped[]] = [[], []];
  for (const set of sets) {
    const reason = set.curve !== undefined && obstacleTo(set.curve, base, chosen);
    if (reason) skipped.push({ curve: set.curve!, entries: set.size, reason });
    else taken.push(set);
  }
  if (taken.length > 0) return { taken, skipped };
  const names = [...new Set(skipped.map(({ curve }) => curve))];
  // Of one curve, the usual refusal says the most.
  if (names.length === 1 && !chosen) amend(base, { ...changes, curve: names[0] });
  const wanted = chosen ? `not ${chosen}` : `and ${findDesign(base.design).id} runs none of them`;
  throw new InputError(`The vector file is for ${names.slice(0, 20).join(', ')}, ${wanted}.`);
}

/** As `printJson` would, but a case at a time. */
function printCases(runs: CaseRun[], skipped: Skipped[]): void {
  const nested = (value: unknown, indent: string): string =>
    JSON.stringify(value, null, 2).replaceAll('\n', `\n${indent}`);
  console.log('{\n  "cases": [');
  printLines(
    runs,
    ({ name, report }, i) =>
      `    ${nested({ name, ...report }, '    ')}${i < runs.length - 1 ? ',' : ''}`,
  );
  console.log(`  ],\n  "skipped": ${nested(skipped, '  ')}\n}`);
}

function printRows(runs: CaseRun[]): void {
  const rows = runs.map(({ name, report: { cycles, result }, verdict }) => [
    name.replace(/\p{Cc}/gu, ' '),
    verdict,
    cycles,
    joinResult(result),
  ]);
  printTable([['case', 'check', 'cycles', 'result'], ...rows]);
}

export async function runVectors(
  base: Configuration,
  flags: Changes,
  options: Options,
): Promise<void> {
  const { notation = 'hex', settings = [] } = flags;
  if (settings.some(([name]) => sameName(name, 'jobs')))
    throw new InputError('jobs has no effect with --vectors, where each case is a job of its own.');
  const changes = { ...flags, scalar: 'default', point: 'base' };
  const { sets, unread } = parseVectorFile(readInput(options.vectors, MAX_VECTOR_FILE_BYTES));
  const { taken, skipped } = select(sets, base, changes);
  const curves = taken.map((set) => curveOf(onCurve(base, { curve: set.curve ?? changes.curve })));
  const ready = await withUnitsExamined(examiner, base, [...new Set(curves)]);
  const work = taken.map((set) => {
    const processor = buildProcessor(
      amend(ready, { ...changes, curve: set.curve ?? changes.curve }),
    );
    return {
      processor,
      cases: hintingDecimal(() => set.cases(processor.curve, notation, processor.job.task)),
    };
  });
  const done: CaseRun[][] = [];
  for (const { processor, cases } of work)
    done.push(await runCases(installation, processor, cases, { ...options, notation }));
  const runs = done.flat();

  if (options.json) printCases(runs, skipped);
  else printRows(runs);
  for (const { curve, entries, reason } of skipped)
    console.error(
      `Skipped ${curve}, with ${entries} ${entries === 1 ? 'entry' : 'entries'}: ${reason}.`,
    );
  if (unread.length > 0) {
    const more = unread.length > MOST_KEYS_NAMED ? ', and more' : '';
    const keys = unread.slice(0, MOST_KEYS_NAMED).map(quote).join(', ');
    console.error(`Skipped what is under ${keys}${more}: a vector file has no such key.`);
  }
  const wrong = runs.filter(({ verdict }) => verdict === 'WRONG');
  if (wrong.length > 0) {
    const more = wrong.length > 1 ? `, and for ${wrong.length - 1} more` : '';
    throw new CheckError(`The result is not the expected one for ${quote(wrong[0].name)}${more}.`);
  }
}
