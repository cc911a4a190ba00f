// Seeded random forks: a paper's machine after a series of changes, each of which the rules accept.
import { buildProcessor } from '../../sim-engine/designs/config/processor';
import { InputError, unlessRefused } from '../../sim-engine/base/errors';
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
  'pipelined-prime curve=toy-p',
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
    // A multiplier can be of another form only if all are.
    () => {
      const kind = any(
        kindsFor(blueprint, machine.field).filter(({ purpose }) => purpose === 'multiplier'),
      );
      const multipliers = blueprint.units.filter(({ id }) => id.startsWith('mul'));
      return multipliers.reduce(
        (sofar, { id }) => replaceUnit(sofar, id, kind, machine),
        blueprint,
      );
    },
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

/** The rules cannot tell whether wires suffice for a program, so it draws until they do. */
export function randomFork(setup: string, seed: number): Configuration {
  const random = seededRandom(seed);
  for (let tries = 0; tries < 10; tries++) {
    const fork = forkedAtRandom(choiceOf(setup), random);
    if (unlessRefused(() => buildProcessor(fork))) return fork;
  }
  throw new Error(`No fork of ${setup} can be compiled.`);
}

/** Each unit is its id, its type, its field and its ports. */
function mixed(setup: string, frame: Partial<Blueprint>, ...units: string[]): Configuration {
  const plans = units.map((unit) => {
    const [id, type, field, ...ports] = unit.split(' ');
    return { id, type, field: Number(field), ports };
  });
  const usual = {
    memories: [{ kind: 'ram' }],
    slots: 64,
    issue: 'free',
    fetch: 0,
    programDepth: 512,
  };
  return withMachine(choiceOf(setup), { ...usual, units: plans, ...frame } as Blueprint);
}

const REGISTERS = {
  memories: [{ kind: 'registers', reads: 3 }],
  writePorts: 1,
} satisfies Partial<Blueprint>;
const ON_A_BUS = ['sqr squarer 1 1B', 'add adder 1 1B'];

export const MIXED: Record<string, Configuration> = {
  'the three-cycle multiplier on Pontow’s RAM': mixed(
    'pontow-4 algorithm=atomic-ladder',
    {},
    'mul three-cycle 1 1B',
    ...ON_A_BUS,
    'shifter shifter 1 1B',
  ),
  'a pair of one-cycle multipliers under a host’s commands': mixed(
    'pontow-3 curve=toy-2m',
    { issue: 'paired' },
    'mul1 parallel 1 1B',
    'mul2 parallel 2 1B',
    ...ON_A_BUS,
  ),
  'a digit-serial multiplier on registers': mixed(
    'puttmann-accelerator curve=toy-2m',
    REGISTERS,
    'mul digit-serial 1 R1 W1',
    'add adder 2 R2 W1',
    'shifter shifter 2 R3',
  ),
  'a Montgomery multiplier on registers narrower than its word': mixed(
    'laue-huss curve=toy-p word=32',
    { ...REGISTERS, busBits: 8 },
    'mul montgomery 1 R1 W1',
    'add adder 2 R2 W1',
    'shifter shifter 2 R3',
  ),
  'two bit-serial multipliers on one port': mixed(
    'laue-huss curve=P-256 algorithm=atomic-ladder word=32',
    {},
    'mul1 bit-serial 1 1A',
    'mul2 bit-serial 2 1A',
    'add adder 3 1B',
    'shifter shifter 3 1B',
  ),
  'a bit-serial multiplier on curve25519': mixed(
    'sasdrich-single',
    {},
    'mul bit-serial 1 1A',
    'add adder 2 1B',
    'shifter shifter 2 1B',
  ),
};
