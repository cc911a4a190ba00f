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

export type OperationKind = keyof typeof KINDS;

export const KIND_OF: Record<Opcode, OperationKind> = {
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
export function kindsOf({ units }: Machine): OperationKind[] {
  const used = units.flatMap(({ timings }) => timings.map(({ opcode }) => KIND_OF[opcode]));
  return (Object.keys(KINDS) as OperationKind[]).filter((kind) => used.includes(kind));
}
