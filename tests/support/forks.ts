// Seeded random forks: a paper's machine after a series of changes, each of which the rules accept.
import type { Configuration } from '../../sim-engine/designs/config/configuration';
import { blueprintFor, withMachine } from '../../sim-engine/designs/config/own-machine';
import { resolve } from '../../sim-engine/designs/config/resolve';
import { InputError } from '../../sim-engine/base/errors';
import {
  choicesFor,
  ISSUES,
  LIMITS,
  UNIT_TYPES,
  type Blueprint,
  type UnitFamily,
} from '../../sim-engine/units/fork/blueprint';
import {
  addMemory,
  addUnit,
  removeMemory,
  removeUnit,
  withWritePorts,
} from '../../sim-engine/units/fork/changes';
import { checkBlueprint } from '../../sim-engine/units/fork/rules';
import { seededRandom, shuffled, type Random } from '../../sim-engine/base/random';
import { choiceOf } from './setups';

export const FORKED = [
  'laue-huss curve=toy-p algorithm=binary word=8',
  'laue-huss curve=secp160r1 algorithm=atomic-ladder word=32',
  'laue-huss curve=toy-p memory=central',
  'pontow-4 curve=toy-2m digit=2',
  'pontow-4 curve=toy-2m digit=3 multipliers=2 algorithm=atomic-ladder',
  'pontow-3 curve=toy-2m digit=2 wait=polling',
  'puttmann-accelerator curve=toy-2m',
  'saqib curve=toy-2m',
  'saqib curve=toy-2m strategy=ss algorithm=binary',
  'sasdrich-single',
];

function change(family: UnitFamily, blueprint: Blueprint, random: Random): Blueprint {
  const any = <T>(items: T[]): T => items[random(items.length)];
  const unit = any(blueprint.units);
  const set = (more: object): Blueprint => ({
    ...blueprint,
    units: blueprint.units.map((each) => (each === unit ? { ...unit, ...more } : each)),
  });
  const rewire = (): Blueprint => {
    const wire = any(UNIT_TYPES[family][unit.type].wires);
    return set({
      [wire]: shuffled(choicesFor(blueprint, unit, wire), random).slice(0, 1 + random(3)),
    });
  };
  return any([
    () => addUnit(family, blueprint, any(Object.keys(UNIT_TYPES[family]))),
    () => removeUnit(blueprint, unit.id),
    () => addMemory(blueprint),
    () => removeMemory(blueprint, random(blueprint.memories.length)),
    () => withWritePorts(blueprint, 1 + random(3)),
    rewire,
    rewire,
    rewire,
    () => set({ idle: random(12) }),
    () => set({ digit: 1 + random(7) }),
    () => set({ field: 1 + random(4) }),
    () => set({ a: unit.b, b: unit.a }),
    () => ({ ...blueprint, issue: any(ISSUES[family]) }),
    () => ({ ...blueprint, fetch: random(3) }),
    () => ({ ...blueprint, busBits: any([undefined, ...LIMITS.busBits]) }),
  ])();
}

export function forkedAtRandom(choice: Configuration, random: Random): Configuration {
  const { design, machine, curve } = resolve(choice);
  const { family } = design.forking!;
  let blueprint = {
    ...blueprintFor(choice, machine),
    slots: family === 'commanded' ? 64 : 128,
    programDepth: 1024,
  };
  for (let tries = 10 + random(40); tries > 0; tries--) {
    try {
      const next = change(family, blueprint, random);
      checkBlueprint(family, next, curve.field.bits);
      blueprint = next;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  return withMachine(choice, blueprint);
}

export const randomFork = (setup: string, seed: number): Configuration =>
  forkedAtRandom(choiceOf(setup), seededRandom(seed));
