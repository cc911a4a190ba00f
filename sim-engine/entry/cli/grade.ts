import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { InputError } from '../../base/errors';
import {
  MAX_ASSIGNMENT_BYTES,
  parseAssignment,
  type Assignment,
} from '../../studies/grading/assignment';
import { refusal, type Grade } from '../../studies/grading/grade';
import { formatSheet, recordOf, type GradeRecord } from '../../studies/grading/sheet';
import { poolSize, runPool } from '../../studies/sweep/pool';
import { parseNumber } from '../../studies/sweep/settings';
import { readInput } from './arguments';
import { program } from './command';
import { claimFile } from './output/file';
import { forceOption, type ForceOption } from './output/guard';
import { findSubmissions, type Submission } from './submissions';

interface GradeOptions extends ForceOption {
  out?: string;
  timeout: string;
  json?: boolean;
}

const WORKER_FILE = './grade-worker.js';
const HEAP_MB = 1024;
const LONGEST_TIMEOUT_SECONDS = 86_400;

/** Grades in a thread, and replaces the thread if a file hangs it or brings it down. */
class Grader {
  private thread?: Worker;

  constructor(
    private readonly assignment: Assignment,
    private readonly seconds: number,
  ) {}

  grade = async (submission: Submission): Promise<Grade> => {
    let bytes: Uint8Array;
    try {
      bytes = submission.read();
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      return refusal(code ? `It could not be read (${code}).` : message);
    }
    const thread = (this.thread ??= await this.start());
    const signal = AbortSignal.timeout(Math.ceil(1000 * this.seconds));
    thread.postMessage(bytes);
    try {
      return (await once(thread, 'message', { signal }))[0] as Grade;
    } catch (error) {
      const note = signal.aborted
        ? `It was stopped after ${this.seconds} s. --timeout allows longer.`
        : `It could not be built or run: ${(error as Error).message}`;
      await this.stop();
      return refusal(note);
    }
  };

  async stop(): Promise<void> {
    await this.thread?.terminate();
    this.thread = undefined;
  }

  private async start(): Promise<Worker> {
    const thread = new Worker(new URL(WORKER_FILE, import.meta.url), {
      workerData: this.assignment,
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
    });
    await once(thread, 'message');
    return thread;
  }
}

async function grade(path: string, folder: string, options: GradeOptions): Promise<void> {
  const { out, json } = options;
  const seconds = parseNumber(options.timeout, '--timeout', 0.001, LONGEST_TIMEOUT_SECONDS);
  const assignment = parseAssignment(readInput(path, MAX_ASSIGNMENT_BYTES));
  if (options.force && out === undefined) throw new InputError('--force is for --out.');
  const write = out === undefined ? undefined : await claimFile('grade', out, options);
  const submissions = findSubmissions(folder, out === undefined ? [path] : [path, out]);
  if (submissions.length === 0) throw new InputError(`There are no files to grade in ${folder}.`);

  const graders = Array.from(
    { length: poolSize(availableParallelism(), submissions.length) },
    () => new Grader(assignment, seconds),
  );
  const records: GradeRecord[] = [];
  try {
    await runPool(
      submissions,
      graders.map((grader) => grader.grade),
      (result, i) => (records[i] = recordOf(submissions[i].name, result, assignment)),
    );
  } finally {
    await Promise.all(graders.map((grader) => grader.stop()));
  }

  const text = json ? `${JSON.stringify({ grades: records }, null, 2)}\n` : formatSheet(records);
  if (write) await write([text]);
  else process.stdout.write(text);
  const tally = ['pass', 'over-budget', 'wrong', 'refused'].map(
    (status) => `${records.filter((each) => each.status === status).length} ${status}`,
  );
  console.error(`${records.length} graded: ${tally.join(', ')}.`);
}

export function declareGrade(): void {
  program
    .command('grade <assignment> <folder>')
    .description('grade a folder of saved configurations against an assignment, and print CSV')
    .option('--out <file>', 'write to a file')
    .addOption(forceOption())
    .option('--timeout <seconds>', 'the longest that one file may take', '120')
    .option('--json', 'print JSON')
    .action(grade);
}
