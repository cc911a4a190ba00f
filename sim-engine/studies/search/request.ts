// What a person asks of a search, and the check that it can be done.
import { InputError, quote } from '../../base';
import { allBlocks, type Block, type Program } from '../../model';
import {
  DESIGNS,
  parseValue,
  resolve,
  resolveChoice,
  settle,
  type Choice,
  type Design,
  type NumberParameter,
  type SettledChoice,
  type Value,
} from '../../designs';

/** The design parameter that the allocation gene sets, where a design has it. */
export const ALLOCATED = 'multipliers';

export const SETTING_NAMES = ['most', 'steps', 'price', 'seed'] as const;
export type SettingName = (typeof SETTING_NAMES)[number];

/** Whatever is left out takes its default. */
export interface SearchRequest extends Partial<Record<SettingName, Value>> {
  choice: Choice;
  block?: string;
}

export interface Search extends Record<SettingName, number> {
  choice: SettledChoice;
  block: string;
}

/** Laue and Huss allow their search five. */
const USUAL_MOST = 5;
const ROLES_BY_INTEREST: Block['role'][] = ['step', 'double', 'add', 'other'];

export function allocatedParameter(choice: Choice): NumberParameter | undefined {
  const { design, curve } = resolveChoice(choice);
  const parameter = design.parameters(curve).find(({ name }) => name === ALLOCATED);
  return parameter?.kind === 'integer' ? parameter : undefined;
}

export function settingsOf(choice: Choice): Record<SettingName, NumberParameter> {
  const { min = 1, max = 1 } = allocatedParameter(choice) ?? {};
  return {
    most: {
      kind: 'integer',
      name: 'most',
      label: 'Most multipliers',
      help: 'The allocation gene chooses any number up to this.',
      min,
      max,
      default: Math.max(min, Math.min(max, USUAL_MOST)),
    },
    steps: {
      kind: 'integer',
      name: 'steps',
      label: 'Steps',
      help: 'How many schedules each method may try.',
      min: 100,
      max: 200_000,
      default: 20_000,
    },
    price: {
      kind: 'integer',
      name: 'price',
      label: 'Price of a multiplier',
      help: 'Annealing and tabu search need one cost. Each multiplier adds this share of the lowest bound to a schedule’s length.',
      unit: '%',
      min: 0,
      max: 100,
      default: 3,
    },
    seed: {
      kind: 'integer',
      name: 'seed',
      label: 'Seed',
      help: 'The same seed gives the same search on any computer.',
      min: 1,
      max: 9999,
      default: 1,
    },
  };
}

/** One block of each name that has operations to put in order, the group operations first. */
export function searchableBlocks(program: Program): Block[] {
  const all = allBlocks(program);
  const rank = ({ role }: Block): number => ROLES_BY_INTEREST.indexOf(role);
  return all
    .filter((block, i) => i === all.findIndex(({ name }) => name === block.name))
    .filter(({ formula }) => formula.assignments.length > 1)
    .sort((a, b) => rank(a) - rank(b));
}

/** The choice itself if it issues freely, else the same with `schedule=best` if that does. */
function freelyIssuing(choice: Choice): SettledChoice | undefined {
  const settled = settle(choice);
  return [settled, { ...settled, parameters: { ...settled.parameters, schedule: 'best' } }].find(
    (each) => resolve(each).machine.sequencer.issue === 'free',
  );
}

export function searchableDesigns(): Design[] {
  return DESIGNS.filter(({ id }) => freelyIssuing({ design: id }));
}

/** Fills in the defaults. Throws an InputError if there is no such search. */
export function resolveSearch(request: SearchRequest): Search {
  const choice = freelyIssuing(request.choice);
  if (!choice) {
    const { issue } = resolve(request.choice).machine.sequencer;
    throw new InputError(
      `The search needs a sequencer that issues freely, and this one's issue is ${issue}.`,
    );
  }
  const names = searchableBlocks(resolve(choice).program).map(({ name }) => name);
  const { block = names[0] } = request;
  if (!names.includes(block)) {
    throw new InputError(
      `There is no block ${quote(block)} to search. The blocks are ${names.join(', ')}.`,
      'block',
    );
  }
  const settings = settingsOf(choice);
  const [most, steps, price, seed] = SETTING_NAMES.map((name) =>
    Number(parseValue(settings[name], request[name] ?? settings[name].default)),
  );
  return { choice, block, most, steps, price, seed };
}
