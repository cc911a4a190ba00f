// One student's module, held to an assignment: tested, put into the machine, and synthesised.
import { CheckError, InputError } from '../../base';
import { buildProcessor } from '../../designs';
import type { Core } from '../../simulate';
import {
  buildNetlistModel,
  describeDifference,
  describeFailure,
  examineUnit,
  finish,
  hardwareOf,
  unitArea,
  verdictOf,
  type Files,
  type UnitTools,
} from '../../hardware';
import type { Assignment } from './assignment';
import { measure, refusal, type Grade } from './grade';

async function judge(
  core: Core,
  assignment: Assignment,
  files: Files,
  tools: UnitTools,
): Promise<Grade> {
  const { curve, ownCurve, cases } = assignment;
  const { which, does, shift } = assignment.unit!;
  const [[design, parameters]] = Object.entries(assignment.designs);
  const wrong = (note: string): Grade => ({ status: 'wrong', design, correct: false, note });
  const source = { files, does, shift };
  const verdict = verdictOf(await examineUnit(source, curve.field, tools), 'It');
  if (verdict.failed) return wrong(describeFailure(verdict));

  const { found } = verdict;
  const own = { curve: ownCurve, units: { [which]: { ...source, found: [found] } } };
  const processor = buildProcessor({ design, curve: curve.id, parameters, own });
  const rtl = await hardwareOf(processor).load(await buildNetlistModel(processor), core);
  const { difference } = finish(rtl.lockstep(cases.at(-1)!.job));
  if (difference) return wrong(describeDifference(difference));
  return measure(core, assignment, processor, {
    ...found,
    resources: await unitArea(source, found, curve.field),
  });
}

export function gradeUnit(
  core: Core,
  assignment: Assignment,
  files: Files,
  tools: UnitTools = {},
): Promise<Grade> {
  return judge(core, assignment, files, tools).catch((error: unknown) => {
    if (error instanceof InputError || error instanceof CheckError) return refusal(error.message);
    throw error;
  });
}
