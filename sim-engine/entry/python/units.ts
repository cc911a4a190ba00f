// A script's own units. Yosys runs outside the sandbox, so these answers come later.
import { findCurve, ownCurve, type Curve } from '../../math';
import {
  curveOf,
  curveSchema,
  findingsIn,
  validate,
  type Configuration,
  type ModuleUnit,
  type OwnCurve,
} from '../../designs';
import { sourceOf, starterKit, unitKit, verdictOf, type Examiner } from '../../hardware';
import type { UnitModule } from '../api/public';
import { storedModule, unitReport } from '../api/unit';

type CurveGiven = string | OwnCurve | Configuration;

const curveFrom = (given: CurveGiven): Curve =>
  typeof given === 'string'
    ? findCurve(given)
    : 'design' in given
      ? curveOf(given)
      : ownCurve(validate(curveSchema, given, 'Your own curve'));

export function unitCalls(examiner: Examiner): Record<string, (request: never) => unknown> {
  return {
    async examine({
      module,
      curve: given,
      area,
    }: {
      module: UnitModule;
      curve: CurveGiven;
      area: boolean;
    }) {
      const [curve, source] = [curveFrom(given), storedModule(module)];
      const examination = await examiner.examine(source, curve.field);
      const { found } = verdictOf(examination, 'The unit');
      const sized = area ? await examiner.area(source, found, curve.field) : undefined;
      const stored = { ...source, found: [{ ...found, area: sized }] };
      return { report: { ...unitReport(examination, curve), area: sized }, stored };
    },
    testbench({
      stored,
      curve: given,
      ...wanted
    }: Pick<UnitModule, 'does' | 'shift'> & { stored?: ModuleUnit; curve: CurveGiven }) {
      const curve = curveFrom(given);
      return stored
        ? unitKit(sourceOf(stored), findingsIn(stored, curve.field)!, curve)
        : starterKit(storedModule({ ...wanted, files: {} }), curve);
    },
  };
}
