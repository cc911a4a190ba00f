// Seeded formulas: a right one, written again in another way that means the same.
import { ourText, systemsFor, type FormulaRole } from '../../sim-engine/algorithms/own/systems';
import type { Curve } from '../../sim-engine/math/curve';
import type { Random } from '../../sim-engine/base/random';
import type { Sample } from '../support/own';

/** Each takes a line's name, its right-hand side, a fresh name, and a name that has a value. */
const DETOURS: ((name: string, right: string, fresh: string, known: string) => string[])[] = [
  (name, right, t) => [`${t} = ${right}`, `${name} = ${t}`],
  (name, right, t) => [`${t} = ${right}`, `${t} = -${t}`, `${name} = -${t}`],
  (name, right, t) => [`${t} = ${right}`, `${t} = ${t}+3`, `${name} = ${t}-3`],
  (name, right, t) => [
    `${t} = ${right}`,
    `${t}m = 3*${t}`,
    `${t} = 2*${t}`,
    `${name} = ${t}m-${t}`,
  ],
  (name, right, t, k) => [`${t} = ${right}`, `${t} = ${t}+${k}`, `${name} = ${t}-${k}`],
  (name, right, t, k) => [
    `${t} = ${right}`,
    `${t}p = ${t}*${k}`,
    `${t}s = ${k}+1`,
    `${t}s = ${t}s*${t}`,
    `${name} = ${t}s-${t}p`,
  ],
  (name, right) => [`${name} = ${right.replace(/^(\w+)\^2$/, '$1*$1')}`],
  (name, right) => [`${name} = ${right.replace(/^(\w+)([+*])(\w+)$/, '$3$2$1')}`],
];

/** Adds detours until it has at least `length` lines. The outputs depend on them all. */
export function lengthened(text: string, length: number, random: Random): string {
  const lines = text.trim().split('\n');
  for (let n = 0; lines.length < length; n++) {
    const at = random(lines.length);
    const [name, right] = lines[at].split(' = ');
    const known = ['X1', ...lines.slice(0, at).map((line) => line.split(' = ')[0])];
    const detour = DETOURS[random(DETOURS.length)];
    lines.splice(at, 1, ...detour(name, right, `v${n}_`, known[random(known.length)]));
  }
  return `${lines.join('\n')}\n`;
}

export function randomFormulas(curve: Curve, random: Random): Sample[] {
  const kinds: FormulaRole[][] = [['step'], ['double'], ['add'], ['double', 'add']];
  const possible = kinds.filter(([role]) => systemsFor(curve, role).length > 0);
  if (possible.length === 0) return [];
  const roles = possible[random(possible.length)];
  const systems = systemsFor(curve, roles[0]);
  const system = systems[random(systems.length)];
  return roles.map((role) => {
    const text = ourText(system, role);
    const length = text.split('\n').length + random(16) - 4;
    return { role, coordinates: system.id, text: lengthened(text, length, random) };
  });
}
