// Finds out how a module wants to be driven, and how soon it can start again, by trying.
import { seededRandom } from '../../base';
import type { Field } from '../../math';
import { portFor, type Handshake, type ModulePort } from '../../model';
import { UNIT_LIMITS } from '../../designs';
import { recognise, type Match } from './arithmetic';
import type { Setting, Trial } from './mistakes';
import { probes } from './operands';
import { REST, type Answer, type UnitRig, type Wiring } from './rig';

export function widthsOf(wiring: Wiring): Setting['widths'] {
  const operands = (['a', 'b'] as const).flatMap((role) => portFor(wiring, role)?.bits ?? []);
  return { operands, result: portFor(wiring, 'result')!.bits };
}

/** The likeliest first. A name may tell a reset's polarity wrongly, or not at all. */
function variantsOf(ports: ModulePort[]): Wiring[] {
  const has = (role: ModulePort['role']): boolean => !!portFor({ ports }, role);
  const changed = (
    role: ModulePort['role'],
    change: (port: ModulePort) => Partial<ModulePort>,
  ): ModulePort[] =>
    ports.map((port) => (port.role === role ? { ...port, ...change(port) } : port));
  const polarities = has('reset')
    ? [ports, changed('reset', ({ inverted }) => ({ inverted: inverted ? undefined : true }))]
    : [ports];
  const starts: Handshake[] = has('start') ? [{}, { level: true }] : [{}];
  const ends: Handshake[] = [
    {},
    { edge: true },
    ...(has('reset') && has('start') ? [{ restart: true }] : []),
  ];
  if (has('done') && has('clock'))
    return starts.flatMap((start) =>
      ends.flatMap((end) =>
        polarities.map((each) => ({ ports: each, handshake: { ...start, ...end } })),
      ),
    );
  // Without done, what looks like a start may be an enable. Without a clock, done tells nothing.
  const free = polarities.map((each) =>
    each.map((port): ModulePort =>
      port.role === 'done' ? { name: port.name, bits: port.bits, role: 'unused' } : port,
    ),
  );
  const enabled = (each: ModulePort[]): ModulePort[] =>
    each.map((port) =>
      port.role === 'start'
        ? { name: port.name, bits: port.bits, role: port.inverted ? 'low' : 'high' }
        : port,
    );
  return [
    ...(has('clock') || !has('start') ? free : []),
    ...(has('start') ? free.map(enabled) : []),
  ].map((each) => ({ ports: each, handshake: {} }));
}

export interface Attempt {
  rig: UnitRig;
  match: Match;
  isRecognised: boolean;
  /** The cycles after which an operation is given up. */
  limit: number;
}

/** The wiring under which the most answers make sense. Most units are quick, so a long wait comes second. */
export function findHandshake(
  wirings: ModulePort[][],
  rigOf: (wiring: Wiring) => UnitRig,
  field: Field,
): Attempt {
  const operands = probes(field);
  const variants = wirings.map(variantsOf);
  const rigs = variants[0].flatMap((_, i) => variants.map((each) => rigOf(each[i])));
  let best: (Attempt & { rank: number }) | undefined;
  for (const limit of [4 * field.bits + 64, UNIT_LIMITS.latency]) {
    for (const rig of rigs) {
      rig.reset();
      const answers: Answer[] = [];
      for (const each of operands)
        if (answers.push(rig.alone(each, limit)) && answers.at(-1)!.got === undefined) break;
      const match = recognise(
        answers.map(({ got }, i) => ({ got, operands: operands[i] })),
        field,
        widthsOf(rig.wiring),
      );
      const isRecognised = match.score >= (field.bits < 32 ? 5 : 1);
      // Among those that make no sense, the one that seems to work at all is shown.
      const liveliness =
        new Set(answers.map(({ got }) => got)).size +
        Math.min(1, answers[0].got === undefined ? 0 : answers[0].latency / field.bits);
      const rank = isRecognised ? 100 + match.score : liveliness;
      const slowest = Math.max(...answers.map(({ latency }) => latency));
      const wait = rig.hasDone
        ? UNIT_LIMITS.latency
        : Math.min(UNIT_LIMITS.latency, 2 * slowest + REST);
      if (!best || rank > best.rank) best = { rig, match, isRecognised, rank, limit: wait };
      if (match.score === operands.length) return best;
    }
    if (best!.isRecognised) break;
  }
  return best!;
}

const SAMPLED = 16;

/** For a unit that is right when left alone. Nothing, if it goes wrong in a machine's schedule however slow. */
export function findInterval(
  rig: UnitRig,
  trials: Trial[],
  latency: number,
  constantTime: boolean,
): { interval: number; holds?: true } | undefined {
  const random = seededRandom(3);
  const passes = (some: Trial[], interval: number, holds: boolean): boolean => {
    // A machine starts the next operation at once, or any time later.
    const spacing = (): number => interval + [0, 0, 0, 1, 2, random(latency + REST)][random(6)];
    const pace = { latency, spacing, noise: holds ? undefined : random };
    return rig
      .inTurn(
        some.map(({ operands }) => operands),
        pace,
        interval < latency,
      )
      .every((got, i) => got === some[i].expected);
  };
  const slowest = trials.find((each) => each.latency === latency)!;
  const sample = trials.slice(-SAMPLED).flatMap((each) => [each, slowest]);
  const { level, edge, restart } = rig.wiring.handshake;
  const longest = latency + 64 * REST;
  for (const [holds, judges] of [
    [false, sample],
    [true, sample],
    [true, trials],
  ] as const) {
    if (!passes(judges, latency + 2 * REST, holds) && !passes(judges, longest, holds)) continue;
    const canOverlap = constantTime && !holds && !level && !edge && !restart;
    let [least, most] = [canOverlap ? 1 : Math.max(1, latency), longest];
    while (least < most) {
      const middle = Math.min((least + most) >> 1, least + latency + 2 * REST);
      if (passes(judges, middle, holds)) most = middle;
      else least = middle + 1;
    }
    if (passes(trials, least, holds)) return { interval: least, ...(holds && { holds }) };
  }
  return undefined;
}
