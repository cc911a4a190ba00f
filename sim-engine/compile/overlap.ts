// Lets a block begin while the one before it is still finishing, a loop's next pass included. The schedules
// stay as they are. Only the wait at the end of each block is cut, as far as every way on from there allows.
import { memoise } from '../base';
import { claims, type Claim, type Index, type Machine, type Timing } from '../model';
import { hasTarget, type Address, type Image, type Instruction, type Issue } from './image';

/** The cycles of these instructions together must lie outside each range, whose end is excluded. */
interface Spacing {
  path: number[];
  barred: Range[];
}

type Range = [from: number, to: number];

/** What is still in flight after so many instructions must end there, which bounds the ways to follow. */
export const FARTHEST_OVERLAP = 12;

const atLeast = (cycles: number): Range => [-Infinity, cycles];

const timingOf = ({ units }: Machine, { unit, timing }: Issue): Timing =>
  units[unit].timings[timing];

function mayMeet({ shifter }: Machine, a?: Address, b?: Address): boolean {
  const moved = (index: Index): number =>
    index === 'direct' ? 0 : index === 'column' ? 2 ** shifter.teeth - 1 : 1;
  return !!a && !!b && ((a.slot ^ b.slot) & ~(moved(a.index) | moved(b.index))) === 0;
}

const claimsOf = memoise((machine: Machine) =>
  machine.units.map(({ timings }, unit) => timings.map((timing) => claims(machine, unit, timing))),
);

/** How far `later` must not be from `earlier`. */
function clashes(machine: Machine, earlier: Issue, later: Issue): Range[] {
  const [first, second] = [timingOf(machine, earlier), timingOf(machine, later)];
  const ofIssue = ({ unit, timing }: Issue): Claim[] => claimsOf(machine)[unit][timing];
  const barred = ofIssue(earlier).flatMap((held) =>
    ofIssue(later)
      .filter(({ resource }) => resource === held.resource)
      .map(({ from, to }): Range => [held.from - to + 1, held.to - from]),
  );
  later.sources.forEach((source, i) => {
    if (mayMeet(machine, earlier.destination, source))
      barred.push(atLeast(first.latency - second.reads[i].from));
  });
  earlier.sources.forEach((source, i) => {
    if (mayMeet(machine, source, later.destination))
      barred.push(atLeast(first.reads[i].to - second.write!.from));
  });
  if (mayMeet(machine, earlier.destination, later.destination))
    barred.push(atLeast(first.latency - Math.min(second.write!.from, second.latency - 1)));
  const needsFlag =
    second.opcode === 'test' ||
    [...later.sources, later.destination].some((address) => address?.index === 'zero');
  if (first.opcode === 'test' && needsFlag) barred.push(atLeast(first.latency));
  return barred;
}

function successorsOf(instructions: Instruction[], at: number): number[] {
  const { jump, immediate } = instructions[at];
  if (jump === 'return')
    return instructions.flatMap((each, caller) => (each.jump === 'call' ? caller + 1 : []));
  if (jump === 'always' || jump === 'call') return [immediate];
  if (hasTarget(instructions[at])) return [at + 1, immediate];
  return jump === 'next' ? [at + 1] : [];
}

/** What the very next instruction demands. Starting from there leaves few ways to follow. */
function leastCycles(machine: Machine, instructions: Instruction[], at: number): number {
  const next = successorsOf(instructions, at).flatMap((to) => instructions[to].issues);
  const ends = instructions[at].issues
    .flatMap((issue) => next.flatMap((later) => clashes(machine, issue, later)))
    .flatMap(([from, to]) => (from <= 1 ? to : []));
  return Math.min(instructions[at].cycles, Math.max(1 + machine.sequencer.fetch, ...ends));
}

function spacingsOf(
  machine: Machine,
  { instructions }: Image,
  shortest: number[],
  isEnd: boolean[],
): Spacing[] {
  const spacings: Spacing[] = [];
  const follow = (issue: Issue, path: number[], elapsed: number, left: boolean): void => {
    const { latency, initiationInterval, opcode } = timingOf(machine, issue);
    const at = path.at(-1)!;
    if (elapsed >= Math.max(latency, initiationInterval)) return;
    const [next, leaves] = [successorsOf(instructions, at), left || isEnd[at]];
    const { jump } = instructions[at];
    const mustEnd =
      next.length === 0 ||
      (left && path.length >= FARTHEST_OVERLAP) ||
      opcode === 'load' ||
      (opcode === 'test' && (jump === 'zero' || jump === 'nonzero')) ||
      // Units read the choice of modulus as they work.
      next.some((each) => instructions[each].moduloOrder !== instructions[path[0]].moduloOrder);
    if (leaves && mustEnd)
      return void spacings.push({ path, barred: [atLeast(Math.max(latency, initiationInterval))] });
    for (const to of next) {
      const barred = leaves
        ? instructions[to].issues.flatMap((later) => clashes(machine, issue, later))
        : [];
      if (barred.some(([, end]) => end > elapsed)) spacings.push({ path, barred });
      follow(issue, [...path, to], elapsed + shortest[to], leaves);
    }
  };
  instructions.forEach(({ issues }, at) => {
    for (const issue of issues) follow(issue, [at], shortest[at], false);
  });
  return spacings;
}

/** Only a sequencer that starts operations freely can. */
export function overlapped(machine: Machine, image: Image): Image {
  const { host, sequencer } = machine;
  if (host || sequencer.issue !== 'free' || image.lines) return image;
  const { instructions } = image;
  const isEnd = instructions.map(
    ({ block }, at) => block !== undefined && instructions[at + 1]?.block !== block,
  );
  const cycles = instructions.map((each) => each.cycles);
  const shortest = cycles.map((own, at) =>
    isEnd[at] ? leastCycles(machine, instructions, at) : own,
  );
  const through: Spacing[][] = cycles.map(() => []);
  for (const spacing of spacingsOf(machine, image, shortest, isEnd))
    for (const at of spacing.path) if (isEnd[at]) through[at].push(spacing);

  const holds = ({ path, barred }: Spacing): boolean => {
    const distance = path.reduce((sum, at) => sum + cycles[at], 0);
    return barred.every(([from, to]) => distance < from || distance >= to);
  };
  const blocks = [...image.blocks];
  // Two ends may compete for one slack, and a cycle in a loop counts many times.
  const loops = instructions.flatMap(({ jump, immediate }, end) =>
    jump === 'more' ? [[immediate, end]] : [],
  );
  const isRepeated = (at: number): boolean =>
    !instructions[at].phase || loops.some(([top, end]) => top <= at && at <= end);
  const ends = [...cycles.keys()].filter((at) => isEnd[at]);
  for (const at of [...ends.filter(isRepeated), ...ends.filter((each) => !isRepeated(each))]) {
    const { cycles: longest, block } = instructions[at];
    for (cycles[at] = shortest[at]; cycles[at] < longest && !through[at].every(holds);)
      cycles[at]++;
    if (cycles[at] < longest) blocks[block!] = { ...blocks[block!], overlap: longest - cycles[at] };
  }
  return {
    ...image,
    blocks,
    instructions: instructions.map((each, at) => ({ ...each, cycles: cycles[at] })),
  };
}
