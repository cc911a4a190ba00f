import type { Opcode } from './formula';
import type { Machine } from './machine';

/** Each kind has one colour everywhere: the variable `--<kind>`, and the class `kind-<kind>`. */
export const KINDS = {
  mul: 'multiply',
  sqr: 'square',
  add: 'add',
  copy: 'copy, move',
  flag: 'test, load',
} as const;

export type Kind = keyof typeof KINDS;

export const KIND_OF: Record<Opcode, Kind> = {
  mul: 'mul',
  sqr: 'sqr',
  add: 'add',
  sub: 'add',
  half: 'add',
  copy: 'copy',
  test: 'flag',
  load: 'flag',
};

/** The kinds of operation that a machine can do, in the order of `KINDS`. */
export function kindsOf({ units }: Machine): Kind[] {
  const used = units.flatMap(({ timings }) => timings.map(({ opcode }) => KIND_OF[opcode]));
  return (Object.keys(KINDS) as Kind[]).filter((kind) => used.includes(kind));
}
