// Chained issue gives every operation one cycle, so a slower unit needs the same units without the chains.
import { endsOf, type Blueprint, type UnitPlan } from '../../model';

/** Each unit reads and writes the ports at the ends of its chains. One that only fed others goes, unless it `stays`. */
export function unchained(blueprint: Blueprint, stays: (plan: UnitPlan) => boolean): Blueprint {
  const { units } = blueprint;
  const unitCalled = (end: string): UnitPlan | undefined => units.find(({ id }) => id === end);
  const portsOf = (ends: string[]): string[] => [
    ...ends.filter((end) => !unitCalled(end)),
    ...ends
      .flatMap((end) => unitCalled(end) ?? [])
      .flatMap(({ a = [], b = [] }) => portsOf([...a, ...b])),
  ];
  const writesOf = ({ id, writes }: UnitPlan): string[] =>
    writes?.length
      ? writes
      : writesOf(units.find((other) => endsOf(other).includes(id))!).slice(0, 1);
  const direct = units.map((plan): UnitPlan => {
    if (!plan.writes) return plan;
    const [a] = portsOf(plan.a!);
    const b = plan.b && [portsOf(plan.b).find((port) => port !== a) ?? a];
    return { ...plan, a: [a], b, writes: writesOf(plan) };
  });
  const kept = direct.filter((_, i) => units[i].writes?.length !== 0 || stays(units[i]));
  const isNeeded = (plan: UnitPlan): boolean =>
    kept.includes(plan) ||
    endsOf(plan).some((port) => !kept.some((other) => endsOf(other).includes(port)));
  return { ...blueprint, issue: 'free', units: direct.filter(isNeeded) };
}
