// The words that are on the wires at one moment.
import type { Access, Role } from '../../../sim-engine/model';
import { accessesBetween, accessPorts, type Executed } from '../../../sim-engine/simulate';
import type { Recording } from '../../session/recording';

export interface Token {
  key: string;
  executed: Executed;
  access: Access;
  port: number;
  /** From 0 as it sets out to 1 as it arrives. */
  progress: number;
}

/** A word stays on its wire for at least this long, so that the eye can follow it. */
const SECONDS_ON_WIRE = 0.55;
/** A sample is sought in only so many cycles, so that the cost does not grow with the speed. */
const SEARCH_CYCLES = 600;
const SAMPLED_ROLES: Role[] = ['a', 'b', 'result'];

/**
 * At rest and at one cycle a second, exactly the words of the cursor's cycle. At higher speeds time
 * is cut into flights, and each link shows one of the words that it really carries in this flight.
 */
export function tokensAt(
  { run, machine }: Recording,
  cursor: number,
  speed: number | undefined,
): Token[] {
  const now = speed === undefined ? Math.floor(cursor) + 0.5 : cursor;
  const flight = Math.max(1, Math.round((speed ?? 0) * SECONDS_ON_WIRE));
  const number = Math.floor(now / flight);
  const from = number * flight;
  const to = from + Math.min(flight, SEARCH_CYCLES);
  const byLink = new Map<string, [Executed, Access][]>();
  for (const executed of run.between(from, to)) {
    for (const access of accessesBetween(executed, from, to)) {
      const link = `${executed.issue.unit}.${access.link}`;
      if (!byLink.has(link)) byLink.set(link, []);
      byLink.get(link)!.push([executed, access]);
    }
  }
  return [...byLink].flatMap(([link, words]) => {
    // Operands and results tell more than scratch words do. Flights take them in turn.
    const wanted = SAMPLED_ROLES[number % SAMPLED_ROLES.length];
    const [executed, access] =
      words.find(([, { role }]) => role === wanted) ??
      words.find(([, { role }]) => SAMPLED_ROLES.includes(role)) ??
      words[0];
    const progress = (now - from) / flight;
    return accessPorts(machine, executed, access).map((port) => ({
      key: `${link}.${port}`,
      executed,
      access,
      port,
      progress,
    }));
  });
}
