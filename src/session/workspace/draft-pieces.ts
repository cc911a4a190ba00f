// Drafts as they are stored, and as version 1 stored them.
import * as z from 'zod/mini';
import { FORMULA_ROLES } from '../../../sim-engine/algorithms';
import {
  curveSchema,
  DESIGNS,
  schedulesSchema,
  type Configuration,
} from '../../../sim-engine/designs';
import { withoutSecrets } from '../../../sim-engine/math';
import { Collection } from './collection';
import {
  curvePlace,
  formulaPlace,
  machinePlace,
  presentScope,
  programPlace,
  schedulePlace,
  type Place,
} from './draft-places';
import type { Change } from './pieces';

export interface Draft extends Omit<Place, 'label'> {
  /** Its editor knows its form. */
  value: unknown;
  /** What it was typed over, without its secrets. It is checked when it is opened. */
  configuration: Configuration;
}

const draftSchema = z.object({
  tab: z.string(),
  scope: z.string(),
  over: z.string(),
  value: z.unknown(),
  configuration: z.looseObject({ design: z.string() }),
});

export const drafts = new Collection<Draft>('draft', (content) => {
  const draft = draftSchema.parse(content);
  return { ...draft, scope: presentScope(draft) };
});

export const planSchema = schedulesSchema.shape.blocks.def.valueType;

export function newDraft(
  { label, ...place }: Place,
  value: unknown,
  configuration: Configuration,
): Change<Draft> {
  const design = DESIGNS.find(({ id }) => id === configuration.design);
  return {
    name: `${label} for ${design?.shortName ?? configuration.design}`,
    content: { ...place, value, configuration: withoutSecrets(configuration) },
  };
}

const editsSchema = z.record(z.string(), z.object({ over: z.string(), value: z.unknown() }));

/** Version 1 kept no configuration with these, so they get a design that takes their kind of curve. */
function takeInEdits(text: string): Change<Draft>[] {
  const designFor = (kind: string): Configuration => ({
    design: (DESIGNS.find(({ curveKinds }) => curveKinds.some((k) => k === kind)) ?? DESIGNS[0]).id,
  });
  return Object.entries(editsSchema.parse(JSON.parse(text))).map(([key, { over, value }]) => {
    const [what, of] = key.split(' ');
    const inForce: unknown = JSON.parse(over);
    if (what === 'machine') return newDraft(machinePlace(of, inForce), value, { design: of });
    if (what !== 'curve') {
      const role = z.enum(FORMULA_ROLES).parse(what);
      return newDraft(formulaPlace(role, of, inForce), value, designFor(of));
    }
    const { field } = curveSchema.parse(value);
    const kind = field === 'prime' ? 'weierstrass' : 'binary';
    return newDraft(curvePlace(field, inForce), value, designFor(kind));
  });
}

const unfinishedSchema = z.object({
  schedules: z.array(
    z.object({
      for: schedulesSchema.shape.for,
      block: z.string(),
      running: planSchema,
      draft: planSchema,
    }),
  ),
  programs: z.array(
    z.object({
      design: z.string(),
      curve: z.string(),
      running: z.optional(z.string()),
      draft: z.string(),
    }),
  ),
});

function takeInUnfinished(text: string): Change<Draft>[] {
  const { schedules, programs } = unfinishedSchema.parse(JSON.parse(text));
  return [
    ...schedules.map(({ for: choice, block, running, draft }) =>
      newDraft(schedulePlace(choice, block, running), draft, {
        ...choice,
        schedules: { for: choice, blocks: { [block]: running } },
      }),
    ),
    ...programs.map(({ design, curve, running, draft }) =>
      newDraft(programPlace(running), draft, { design, curve, program: running }),
    ),
  ].reverse();
}

drafts.takeIn('drafts', takeInEdits, 'sessionStorage');
drafts.takeIn('unfinished', takeInUnfinished);
