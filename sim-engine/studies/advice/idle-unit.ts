// The units that a fork has beyond its paper's machine, and why one of them may gain nothing.
import { formatPercent } from '../../base';
import { claims, resources, unitName, type Machine } from '../../model';
import type { Schedule } from '../../compile';
import { removeUnit } from '../../units';
import { resolveChoice, type Processor } from '../../designs';
import { onMachine, unitsLike, type Change } from './changes';
import { MOSTLY, sharesOf, type Observed } from './limit';

/** For each sort of unit that a fork has more of than its paper, the removal of the last. */
export function removalsFor(processor: Processor): (Change & { unit: string })[] {
  const { configuration, machine } = processor;
  const fork = configuration.own?.machine;
  if (!fork) return [];
  const stock = { ...configuration, own: { curve: configuration.own!.curve }, parameters: {} };
  const { design, curve, values } = resolveChoice(stock);
  const papers = design.blueprint(curve, values);
  return ['multiplier', 'adder', 'squarer'].flatMap((purpose) => {
    const units = unitsLike(fork, machine, purpose);
    if (units.length <= unitsLike(papers, machine, purpose).length) return [];
    const { id } = units.at(-1)!;
    const without = removeUnit(fork, id);
    const unpaired = fork.issue === 'paired' && purpose === 'multiplier';
    const choice = onMachine(processor, unpaired ? { ...without, issue: 'serial' } : without);
    return { unit: id, label: `Remove ${unitName(id)}`, topic: 'removal', choice };
  });
}

/** A port that its operations hold for most of their time, and that another of its sort needs too. */
function contestedPort(machine: Machine, unit: number): string | undefined {
  const { units } = machine;
  const names = resources(machine);
  const held = (each: number): number[] => {
    const [timing] = units[each].timings;
    const all = claims(machine, each, timing);
    const cycles = (port: number): number =>
      all.reduce((sum, { resource, from, to }) => sum + (resource === port ? to - from : 0), 0);
    return [...names.keys()].filter(
      (i) => names[i].kind === 'port' && cycles(i) > timing.initiationInterval / 2,
    );
  };
  for (const [other, { name, purpose }] of units.entries()) {
    if (other === unit || purpose !== units[unit].purpose) continue;
    const port = held(unit).find((each) => held(other).includes(each));
    if (port !== undefined) return `it shares ${names[port].name} with ${name}, so they take turns`;
  }
  return undefined;
}

/** The longest chain of operations that each need the one before, as they are overlapped now. */
function criticalPath({ units }: Machine, { operations }: Schedule): number {
  const latency = operations.map(({ unit, timing }) => units[unit].timings[timing].latency);
  const heads: number[] = [];
  for (const { producers, start } of operations) {
    const ready = producers
      .filter((each) => each >= 0)
      .map((each) => (heads[each] ?? 0) + Math.min(latency[each], start - operations[each].start));
    heads.push(Math.max(0, ...ready));
  }
  return Math.max(...heads.map((head, i) => head + latency[i]));
}

function criticalShare({ machine, outline, cycles }: Observed): number {
  const known = new Map<Schedule, number>();
  let total = 0;
  for (const { schedule } of outline.blocks) {
    if (!known.has(schedule)) known.set(schedule, criticalPath(machine, schedule));
    total += known.get(schedule)!;
  }
  return total / cycles;
}

/** Continues "Multiplier 2 gains nothing: …". */
export function whyIdle(observed: Observed, id: string): string {
  const { machine } = observed;
  const unit = machine.units.findIndex((each) => each.id === id);
  const { purpose } = machine.units[unit];
  const multiplying = sharesOf(observed, 'multiplier')('busy');
  const { issue } = machine.sequencer;
  const { workingSlots } = machine;
  const blocked = [
    (issue === 'serial' || (issue === 'paired' && purpose !== 'multiplier')) &&
      'issue is serial, so no operation starts until the one before it has finished',
    contestedPort(machine, unit),
  ].filter(Boolean);
  if (blocked.length > 0) return blocked.join('; and ');
  if (purpose !== 'multiplier' && multiplying >= MOSTLY)
    return `the products set the pace, for ${formatPercent(multiplying)} of the cycles, and its work already fits behind them`;
  const critical = criticalShare(observed);
  if (critical >= MOSTLY)
    return `the formulas’ critical path, where each operation needs the one before, already takes ${formatPercent(critical)} of the cycles`;
  if (workingSlots)
    return `${workingSlots} working slots leave no room for the values of more operations at once`;
  return 'on these wires, the search finds no schedule of the formulas that it makes shorter';
}
