// Where a draft can be typed. `scope` and `over` are stored, so their spelling is a format.
import { ROLE_NAMES, type FormulaRole } from '../../../sim-engine/algorithms';
import { unlessRefused } from '../../../sim-engine/base';
import type { Plan } from '../../../sim-engine/compile';
import { settle, type Choice, type OwnCurve, type Target } from '../../../sim-engine/designs';

export interface Place {
  /** The editor, and after a slash its part, as a link's `tab` has them. */
  tab: string;
  /** A draft makes sense wherever this is the same. */
  scope: string;
  /** What is in force there. A draft comes back unasked only over that. */
  over: string;
  /** Begins the name of a new draft. */
  label: string;
}

const jsonOf = (value: unknown): string => JSON.stringify(value ?? null);

export const formulaPlace = (role: FormulaRole, curveKind: string, inForce: unknown): Place => ({
  tab: `formula/${role}`,
  scope: curveKind,
  over: jsonOf(inForce),
  label: `Draft ${ROLE_NAMES[role]}`,
});

export const algorithmPlace = (task: string, inForce: string): Place => ({
  tab: 'algorithm',
  scope: task,
  over: jsonOf(inForce),
  label: 'Draft algorithm',
});

export type CurveShape = OwnCurve['field'] | 'edwards';

export const curvePlace = (shape: CurveShape, inForce: unknown): Place => ({
  tab: `curve/${shape}`,
  scope: '',
  over: jsonOf(inForce),
  label: `Draft ${shape === 'edwards' ? 'Edwards' : shape} curve`,
});

export const machinePlace = (design: string, inForce: unknown): Place => ({
  tab: 'machine',
  scope: design,
  over: jsonOf(inForce),
  label: 'Draft machine',
});

/** A link leaves a first way as `undefined`, where a plan from the compiler has no entry. */
export const planText = (plan: Plan): string =>
  jsonOf(plan.map(([name, unit, start, way]) => [name, unit, start, way ?? 0]));

/** The clock changes no schedule. */
function scheduleScope(choice: Choice): string {
  const settled = settle(choice);
  return jsonOf({ ...settled, parameters: { ...settled.parameters, clock: undefined } });
}

export const schedulePlace = (choice: Choice, block: string, running: Plan): Place => ({
  tab: `schedule/${block}`,
  scope: scheduleScope(choice),
  over: planText(running),
  label: `Draft schedule of ${block}`,
});

/** A schedule's stored scope lacks the parameters that its design has gained since. */
export function presentScope({ tab, scope }: Pick<Place, 'tab' | 'scope'>): string {
  if (splitTab(tab)[0] !== 'schedule') return scope;
  return unlessRefused(() => scheduleScope(JSON.parse(scope))) ?? scope;
}

export const programPlace = (running?: string): Place => ({
  tab: 'program',
  scope: '',
  over: jsonOf(running),
  label: 'Draft program',
});

/** The one place that is on Export, and not on Edit. */
export const TARGET_TAB = 'target';

export const targetPlace = (inForce?: Target): Place => ({
  tab: TARGET_TAB,
  scope: '',
  over: jsonOf(inForce),
  label: 'Draft board and clock',
});

export function splitTab(tab: string): [editor: string, part?: string] {
  const [editor, ...rest] = tab.split('/');
  return [editor, rest.length > 0 ? rest.join('/') : undefined];
}

export const unitPlace = (which: string, form: 'module' | 'numbers', inForce: unknown): Place => ({
  tab: `unit/${which}`,
  scope: form,
  over: jsonOf(inForce),
  label: `Draft ${which}`,
});
