import { InputError } from '../../base';
import {
  formatSheet,
  MAX_ASSIGNMENT_BYTES,
  parseAssignment,
  parseNumber,
  recordOf,
  refusal,
  type Assignment,
  type Grade,
} from '../../studies';
import { readInput } from './input';
import { program } from './command';
import { claimFile } from './output/file';
import { forceOption, type ForceOption } from './output/guard';
import { byStudent, findSubmissions, type Submission, type Work } from './submissions';
import { inThreads, Thread } from '../node/thread';

interface GradeOptions extends ForceOption {
  out?: string;
  timeout: string;
  json?: boolean;
}

const HEAP_MB = 1024;
const LONGEST_TIMEOUT_SECONDS = 86_400;

/** Grades in a thread, and replaces the thread if a file hangs it or brings it down. */
class Grader {
  private thread?: Thread<Work, Grade>;

  constructor(
    private readonly assignment: Assignment,
    private readonly seconds: number,
  ) {}

  ask = async (submission: Submission<Work>): Promise<Grade> => {
    let work: Work;
    try {
      work = submission.read();
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      return refusal(code ? `It could not be read (${code}).` : message);
    }
    const thread = (this.thread ??= await this.start());
    const signal = AbortSignal.timeout(Math.ceil(1000 * this.seconds));
    try {
      return await thread.ask(work, signal);
    } catch (error) {
      const note = signal.aborted
        ? `It was stopped after ${this.seconds} s. --timeout allows longer.`
        : `It could not be built or run: ${(error as Error).message}`;
      await this.close();
      return refusal(note);
    }
  };

  async close(): Promise<void> {
    await this.thread?.close();
    this.thread = undefined;
  }

  private async start(): Promise<Thread<Work, Grade>> {
    const thread = new Thread<Work, Grade>('grade', {
      workerData: this.assignment,
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
    });
    await thread.nextMessage();
    return thread;
  }
}

async function grade(path: string, folder: string, options: GradeOptions): Promise<void> {
  const { out, json } = options;
  const seconds = parseNumber(options.timeout, '--timeout', 0.001, LONGEST_TIMEOUT_SECONDS);
  const assignment = parseAssignment(readInput(path, MAX_ASSIGNMENT_BYTES));
  if (options.force && out === undefined) throw new InputError('--force is for --out.');
  const write = out === undefined ? undefined : await claimFile('grade', out, options);
  const files = findSubmissions(folder, out === undefined ? [path] : [path, out]);
  const submissions: Submission<Work>[] = assignment.unit ? byStudent(files) : files;
  if (submissions.length === 0) throw new InputError(`There are no files to grade in ${folder}.`);

  const grades = await inThreads(submissions, () => new Grader(assignment, seconds));
  const records = grades.map((each, i) => {
    const { name, unread = [] } = submissions[i];
    const note = [each.note, unread.length > 0 && `Not read: ${unread.join(', ')}.`]
      .filter(Boolean)
      .join(' ');
    return recordOf(name, { ...each, note: note || undefined }, assignment);
  });
  const text = json
    ? `${JSON.stringify({ grades: records }, null, 2)}\n`
    : formatSheet(records, !!assignment.unit);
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
    .description(
      'grade a folder of saved configurations, or of units, against an assignment, and print CSV',
    )
    .option('--out <file>', 'write to a file')
    .addOption(forceOption())
    .option('--timeout <seconds>', 'the longest that one file or unit may take', '120')
    .option('--json', 'print JSON')
    .action(grade);
}
