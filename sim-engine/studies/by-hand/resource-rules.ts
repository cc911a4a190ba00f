// Whether units, ports and the sequencer are free. The scheduler's own reservations decide; this
// finds who is in the way.
import { memoise } from '../../base';
import { isBus, isSerial, netlistOf, resources, type Machine, type Resource } from '../../model';
import {
  canPair,
  lacksPartner,
  placementName,
  Reservations,
  type PlannedOperation,
} from '../../compile';
import type { DataFlow } from './data-rules';
import { endOf, type Draft, type Exercise } from './exercise';
import type { Violation } from './findings';

/** As `resources`, but a port that several units share is called a bus. */
export const namedResources = memoise((machine: Machine) => {
  const shared = netlistOf(machine).nets.flatMap((net) => (isBus(net) ? net.ports : []));
  return resources(machine).map(
    ({ kind, name }, i): { kind: Resource['kind'] | 'bus'; name: string } => ({
      kind: shared.includes(i - machine.units.length) ? 'bus' : kind,
      name,
    }),
  );
});

const cycleRange = (from: number, to: number): string =>
  to - from === 1 ? `cycle ${from}` : `cycles ${from} to ${to - 1}`;

function issueRule({ sequencer: { issue, fetch }, host }: Machine): string {
  if (issue === 'simd')
    return 'units start in the same cycle, and multiply together or add together';
  const gap =
    fetch === 0 ? '' : `, and then needs ${fetch} cycles ${host ? 'of overhead' : 'to fetch'}`;
  return `this machine does one ${issue === 'paired' ? 'command' : 'operation'} at a time${gap}`;
}

function obstacle(
  { machine, graph }: Exercise,
  draft: Draft,
  step: number,
  earlier: number[],
): Violation {
  const { option, start } = draft[step];
  const { sequencer } = machine;
  const name = placementName(graph, draft[step]);
  const pairs = (other: PlannedOperation): boolean =>
    sequencer.issue === 'paired' &&
    [option, other.option].every(({ table }) => table.opcode === 'mul');
  for (const mine of option.claims) {
    const { kind, name: resource } = namedResources(machine)[mine.resource];
    for (const other of earlier) {
      // Where operations take turns, that is the reason, whatever else they would share.
      if (kind !== 'unit' && isSerial(sequencer) && !pairs(draft[other])) continue;
      const offset = draft[other].start;
      const theirs = draft[other].option.claims.find(
        ({ resource: id, from, to }) =>
          id === mine.resource &&
          offset + from < start + mine.to &&
          start + mine.from < offset + to,
      );
      if (!theirs) continue;
      const holder = placementName(graph, draft[other]);
      const held = cycleRange(offset + theirs.from, offset + theirs.to);
      if (kind === 'field') {
        const message = `${name} and ${holder} are issued by the same part of the instruction, which ${holder} takes in ${held}.`;
        return { kind: 'issue', step, other, message };
      }
      const what = kind === 'bus' ? `the bus on ${resource}` : resource;
      const message = `${name} needs ${what} in ${cycleRange(start + mine.from, start + mine.to)}, but ${holder} has it in ${held}.`;
      return { kind, step, other, message };
    }
  }
  const other = earlier.reduce((a, b) => (endOf(draft[b]) > endOf(draft[a]) ? b : a));
  const free = endOf(draft[other]) + sequencer.fetch;
  const message = `${name} must wait for ${placementName(graph, draft[other])} until cycle ${free}: ${issueRule(machine)}.`;
  return { kind: 'issue', step, other, message };
}

function strayHalf({ graph }: Exercise, draft: Draft, step: number): Violation {
  const own = draft[step];
  const { part, partnerAt } = own.option.table;
  const name = placementName(graph, own);
  const shared = part!.endsWith('Shared') ? ' that shares its operand' : '';
  if (part!.startsWith('lead')) {
    const message = `${name} is the first product of a pair. A second${shared} must start in cycle ${own.start + partnerAt!}.`;
    return { kind: 'partner', step, message };
  }
  const [other] = [...draft.keys()]
    .filter((each) => canPair(graph, draft[each], own))
    .sort((a, b) => Math.abs(draft[a].start - own.start) - Math.abs(draft[b].start - own.start));
  const lead: PlannedOperation | undefined = draft[other];
  const where = lead
    ? `To follow ${placementName(graph, lead)}, it must start in cycle ${lead.start + lead.option.table.partnerAt!}.`
    : `Place a first${shared}.`;
  return {
    kind: 'issue',
    step,
    other,
    message: `${name} is the second product of a pair. ${where}`,
  };
}

/** `order` is by start. A step is booked even if it clashes, so that every clash is found. */
export function bookResources(
  exercise: Exercise,
  draft: Draft,
  order: number[],
  data: DataFlow,
): Violation[] {
  const reservations = new Reservations(exercise.machine, exercise.graph);
  return order.flatMap((step, position) => {
    const { option, start } = draft[step];
    const sources = data.sources[step].map((source) => source ?? {});
    // The two questions that the scheduler asks of a given start.
    const first = reservations.earliest(option, Math.min(start, data.allowedFrom[step]), sources);
    const granted = start > first ? reservations.earliest(option, start) : first;
    reservations.reserve(option, start, sources);
    const stray = lacksPartner(exercise.graph, draft, draft[step])
      ? [strayHalf(exercise, draft, step)]
      : [];
    if (granted === start || stray[0]?.kind === 'issue') return stray;
    return [obstacle(exercise, draft, step, order.slice(0, position)), ...stray];
  });
}
