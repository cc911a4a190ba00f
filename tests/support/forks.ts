// Seeded random forks: a paper's machine after a series of changes, each of which the rules accept.
import { InputError } from '../../sim-engine/base/errors';
import { seededRandom, shuffled, type Random } from '../../sim-engine/base/random';
import type { Configuration } from '../../sim-engine/designs/config/configuration';
import { blueprintFor, withMachine } from '../../sim-engine/designs/config/own-machine';
import { resolve } from '../../sim-engine/designs/config/resolve';
import { LIMITS, type Blueprint } from '../../sim-engine/model/blueprint';
import { ISSUE_RULES, type Machine } from '../../sim-engine/model/machine';
import { choicesFor, kindOf, kindsFor, wiresOf } from '../../sim-engine/units/catalogue';
import {
  addMemory,
  addUnit,
  removeMemory,
  removeUnit,
  replaceUnit,
  withWritePorts,
} from '../../sim-engine/units/changes';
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

function change(machine: Machine, blueprint: Blueprint, random: Random): Blueprint {
  const any = <T>(items: T[]): T => items[random(items.length)];
  const unit = any(blueprint.units);
  const anyKind = () => any(kindsFor(blueprint, machine.field));
  const set = (more: object): Blueprint => ({
    ...blueprint,
    units: blueprint.units.map((each) => (each === unit ? { ...unit, ...more } : each)),
  });
  const rewire = (): Blueprint => {
    const wire = any(wiresOf(kindOf(unit, blueprint, machine.field)!, blueprint));
    return set({
      [wire]: shuffled(choicesFor(blueprint, unit, wire), random).slice(0, 1 + random(3)),
    });
  };
  return any([
    () => addUnit(blueprint, anyKind(), machine),
    () => replaceUnit(blueprint, unit.id, anyKind(), machine),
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
    () => ({ ...blueprint, issue: any([...ISSUE_RULES]) }),
    () => ({ ...blueprint, fetch: random(3) }),
    () => ({ ...blueprint, busBits: any([undefined, ...LIMITS.busBits]) }),
  ])();
}

export function forkedAtRandom(choice: Configuration, random: Random): Configuration {
  const { machine } = resolve(choice);
  let blueprint: Blueprint = {
    ...blueprintFor(choice, machine),
    slots: machine.host ? 64 : 128,
    programDepth: 1024,
  };
  for (let tries = 10 + random(40); tries > 0; tries--) {
    try {
      const next = change(machine, blueprint, random);
      resolve(withMachine(choice, next));
      blueprint = next;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  return withMachine(choice, blueprint);
}

export const randomFork = (setup: string, seed: number): Configuration =>
  forkedAtRandom(choiceOf(setup), seededRandom(seed));
