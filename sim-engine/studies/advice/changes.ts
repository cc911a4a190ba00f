// The changes worth trying on a configuration. None is checked here: a trial refuses what cannot be.
import {
  endsOf,
  onRegisters,
  portsByMemory,
  saturationOf,
  unitName,
  type Blueprint,
  type Machine,
  type SystemRun,
  type UnitPlan,
} from '../../model';
import { addMemory, addUnit, kindOf } from '../../units';
import {
  blueprintFor,
  choiceIn,
  isIdle,
  resolveChoice,
  withMachine,
  type Choice,
  type Parameter,
  type Processor,
  type Value,
} from '../../designs';

export interface Change {
  /** As a button says it. */
  label: string;
  /** Changes of one topic are alternatives, so only the best of them is offered. */
  topic: string;
  choice: Choice;
  /** It adds no unit, but lets those that are there work side by side. */
  unblocks?: boolean;
}

type Rework = Omit<Change, 'choice'> & { blueprint: Blueprint };

/** A count of units goes up by one, and a size doubles. */
const MOST_COUNTED = 8;

function otherValues(parameter: Parameter, value: Value, system?: SystemRun): [Value, string][] {
  if (parameter.kind === 'choice') return parameter.choices.map((each) => [each.value, each.label]);
  const { min, max, unit = '' } = parameter;
  const more = max <= MOST_COUNTED ? Number(value) + 1 : 2 * Number(value);
  const useful = system?.scaling.parameter === parameter.name ? saturationOf(system) : max;
  // More of a thing may help, but of cycles only fewer can.
  const next = unit === 'cycles' ? min : Math.min(more, useful);
  return [[next, `${next} ${unit}`.trim()]];
}

function parameterChanges({ configuration }: Processor, system?: SystemRun): Change[] {
  const { design, curve, values } = resolveChoice(configuration);
  return design
    .parameters(curve)
    .filter((parameter) => parameter.name !== 'task' && !isIdle(parameter, values))
    .flatMap((parameter) =>
      otherValues(parameter, values[parameter.name], system)
        .filter(([value]) => value !== values[parameter.name])
        .map(([value, text]) => ({
          label: `${parameter.label}: ${text}`,
          topic: parameter.name,
          choice: choiceIn({
            ...configuration,
            parameters: { ...values, [parameter.name]: value },
          }),
        })),
    );
}

export const unitsLike = (blueprint: Blueprint, machine: Machine, purpose?: string): UnitPlan[] =>
  blueprint.units.filter((unit) => kindOf(unit, blueprint, machine.field)?.purpose === purpose);

/** The first of these that has a port in common with one before it. */
function sharer(units: UnitPlan[]): UnitPlan | undefined {
  const taken = (i: number): string[] => units.slice(0, i).flatMap(endsOf);
  return units.find(({ ports }, i) => ports?.some((port) => taken(i).includes(port)));
}

function withUnit(blueprint: Blueprint, id: string, more: Partial<UnitPlan>): Blueprint {
  const units = blueprint.units.map((unit) => (unit.id === id ? { ...unit, ...more } : unit));
  return { ...blueprint, units };
}

/** Each multiplier that shares a port is given a vacant one, or else a new RAM. */
function withOwnPorts(blueprint: Blueprint, machine: Machine): Blueprint {
  const unit = sharer(unitsLike(blueprint, machine, 'multiplier'));
  if (!unit || onRegisters(blueprint)) return blueprint;
  const taken = blueprint.units.flatMap(endsOf);
  const vacantIn = (each: Blueprint): string | undefined =>
    portsByMemory(each)
      .flat()
      .find((port) => !taken.includes(port));
  const roomy = vacantIn(blueprint) ? blueprint : addMemory(blueprint);
  return withOwnPorts(withUnit(roomy, unit.id, { ports: [vacantIn(roomy)!] }), machine);
}

/** What may keep units from working side by side, taken away one at a time and all together. */
function unblockings(blueprint: Blueprint, machine: Machine): [gift: string, Blueprint][] {
  const wired = withOwnPorts(blueprint, machine);
  const way = wired.memories.length > blueprint.memories.length ? 'RAM' : 'port';
  const gifts: [string, Partial<Blueprint>][] = [];
  if (!['free', 'chained'].includes(blueprint.issue)) gifts.push(['free issue', { issue: 'free' }]);
  if (wired !== blueprint)
    gifts.push([`a ${way} for each multiplier`, { memories: wired.memories, units: wired.units }]);
  if (blueprint.workingSlots) gifts.push(['all slots for working', { workingSlots: undefined }]);
  const sets = [...gifts.map((gift) => [gift]), ...(gifts.length > 1 ? [gifts] : [])];
  return sets.map((set) => [
    set.map(([name]) => name).join(' and '),
    set.reduce((changed, [, change]) => ({ ...changed, ...change }), blueprint),
  ]);
}

function furtherUnits(blueprint: Blueprint, machine: Machine): Rework[] {
  return ['multiplier', 'adder', 'squarer'].flatMap((topic) => {
    const last = unitsLike(blueprint, machine, topic).at(-1);
    if (!last) return [];
    const grown = addUnit(blueprint, kindOf(last, blueprint, machine.field)!, machine);
    const label = `Add another ${topic}`;
    const helped = topic === 'multiplier' ? unblockings(grown, machine).slice(-1) : [];
    return [
      { label, topic, blueprint: grown },
      ...helped.map(([gift, each]) => ({
        label: `${label}, with ${gift}`,
        topic,
        blueprint: each,
      })),
    ];
  });
}

/** What a fork states itself, where a paper's machine has parameters. */
function forkSettings(blueprint: Blueprint, machine: Machine): Rework[] {
  const larger = blueprint.units.flatMap((unit) =>
    Object.entries(kindOf(unit, blueprint, machine.field)?.settings ?? {}).flatMap(
      ([name, { range }]): Rework | [] => {
        const value = unit[name];
        if (typeof value !== 'number') return [];
        const next = Math.min(2 * value, range(machine.field)[1]);
        const label = `${unitName(unit.id)}: ${name} ${next}`;
        return { label, topic: name, blueprint: withUnit(blueprint, unit.id, { [name]: next }) };
      },
    ),
  );
  const prompt = {
    label: 'Cycles to fetch: 0',
    topic: 'fetch',
    blueprint: { ...blueprint, fetch: 0 },
  };
  return blueprint.fetch > 0 ? [...larger, prompt] : larger;
}

export const onMachine = ({ configuration }: Processor, blueprint: Blueprint): Choice =>
  choiceIn(withMachine(configuration, blueprint));

function machineChanges(processor: Processor): Change[] {
  const { configuration, machine } = processor;
  if (!resolveChoice(configuration).design.settles) return [];
  const present = blueprintFor(configuration, machine);
  return [
    ...unblockings(present, machine).map(([gift, blueprint]) => ({
      label: `Use ${gift}`,
      topic: 'overlap',
      unblocks: true,
      blueprint,
    })),
    ...furtherUnits(present, machine),
    ...(configuration.own?.machine ? forkSettings(present, machine) : []),
  ].map(({ blueprint, ...change }) => ({ ...change, choice: onMachine(processor, blueprint) }));
}

/** The plainest come first: a parameter before a fork, and one change before several together. */
export const changesFor = (processor: Processor, system?: SystemRun): Change[] => [
  ...parameterChanges(processor, system),
  ...machineChanges(processor),
];
