// A script's sweep: the same points and checks as the Compare screen's, around any configuration.
import * as z from 'zod/mini';
import { InputError } from '../../base';
import { TASKS } from '../../math';
import {
  carryToCurve,
  curveIn,
  taskIn,
  withTask,
  validate,
  type Configuration,
} from '../../designs';
import type { Core } from '../../simulate';
import {
  absencesOf,
  DEFAULT_WEIGHTS,
  Evaluator,
  expand,
  omissionsOf,
  recordsOf,
  splitList,
  tabulate,
  type Candidate,
} from '../../studies';
import { sweepTable, type TableReply } from './tables';

export interface SweepRequest {
  /** What every point starts from, if the script gave more than a design's id. */
  configuration?: Configuration;
  designs: string;
  curves?: string;
  vary: Record<string, string>;
  weights: unknown;
}

const weight = (usual: number): z.ZodMiniType<number> =>
  z._default(z.number().check(z.minimum(0)), usual);

const weightsSchema = z.strictObject({
  luts: weight(DEFAULT_WEIGHTS.luts),
  flip_flops: weight(DEFAULT_WEIGHTS.flipFlops),
  dsps: weight(DEFAULT_WEIGHTS.dsps),
  brams: weight(DEFAULT_WEIGHTS.brams),
});

export function sweep(
  core: Core,
  { configuration: base, designs, curves = base?.curve, vary, ...request }: SweepRequest,
  progress: (done: number, of: number) => void,
): { table: TableReply; configurations: Configuration[]; warnings: string[] } {
  const { flip_flops, ...others } = validate(weightsSchema, request.weights, 'weights');
  const space = {
    designs: splitList(designs),
    curves: curves === undefined ? [] : splitList(curves),
    // Which algorithms there are depends on the task.
    vary: base && taskIn(base) !== 'multiply' ? { task: taskIn(base), ...vary } : vary,
    own: base?.own,
  };
  const candidates = expand(space);
  const configurationOf = ({ design, curve, parameters }: Candidate): Candidate => {
    const [carried, task] = [base && carryToCurve(base, curve), taskIn({ parameters })];
    const isOther =
      carried && taskIn(carried) !== task && !TASKS[task].whyNot(curveIn(carried, curve));
    const from = isOther ? withTask(carried, task) : carried;
    return { ...from, design, curve, parameters: { ...from?.parameters, ...parameters } };
  };
  const evaluator = new Evaluator(core);
  const points = candidates.map((candidate, i) => {
    const evaluation = evaluator.evaluate(configurationOf(candidate), 'paper');
    progress(i + 1, candidates.length);
    return { candidate, evaluation };
  });
  const table = tabulate(points, {
    x: 'area',
    y: 'time',
    clock: 'paper',
    weights: { ...others, flipFlops: flip_flops },
    filters: {},
    published: false,
  });
  if (table.rows.length === 0)
    throw new InputError(table.failures[0]?.problem ?? 'No design takes all of these values.');
  const records = recordsOf(table);
  return {
    table: sweepTable(records),
    configurations: records.map(configurationOf),
    warnings: [...absencesOf(points), ...omissionsOf(space, candidates.map(configurationOf))],
  };
}
