// Puts each registered kind of unit into a machine, knowing nothing of it but its descriptor.
import { unlessRefused } from '../../sim-engine/base/errors';
import type { Configuration } from '../../sim-engine/designs/config/configuration';
import { blueprintFor, withMachine } from '../../sim-engine/designs/config/own-machine';
import { buildProcessor } from '../../sim-engine/designs/config/processor';
import { hasResult } from '../../sim-engine/model/formula';
import { resolve } from '../../sim-engine/designs/config/resolve';
import { kindOf, kindsFor, UNIT_KINDS } from '../../sim-engine/units/catalogue';
import { addUnit, replaceUnit } from '../../sim-engine/units/changes';
import type { UnitKind } from '../../sim-engine/units/kind';
import type { Access, LinkWindow, Machine, Timing, Unit } from '../../sim-engine/model/machine';
import { choiceOf } from './setups';

/** One of each sort of memory and controller, on its smallest curve. */
export const HOMES = [
  'laue-huss curve=toy-p algorithm=binary',
  'pontow-4 curve=toy-2m digit=2',
  'puttmann-accelerator curve=toy-2m',
  'saqib curve=toy-2m',
  'sasdrich-single',
  'pontow-3 curve=toy-2m digit=2',
  'pontow-2 curve=toy-2m digit=2',
  'pipelined-prime curve=toy-p',
];

/** Whether an operation goes from memory to memory, with no other that feeds it or pairs with it. */
export const standsAlone = ({ links }: Unit, { opcode, reads, write, part }: Timing) =>
  !part &&
  reads.every(({ link }) => links[link].from === undefined) &&
  !!write === hasResult(opcode);

export const unitOfKind = (kind: UnitKind, { units }: Machine) =>
  units.findIndex(
    (unit) =>
      unit.rtl.module === kind.module && unit.timings.some((timing) => standsAlone(unit, timing)),
  );

/** The setup as it is, or with this kind in place of every unit of its purpose, or beside them. */
export function withKind(setup: string, kind: UnitKind): Configuration | undefined {
  const choice = choiceOf(setup);
  const { machine, design } = resolve(choice);
  if (unitOfKind(kind, machine) >= 0) return choice;
  const paper = { ...blueprintFor(choice, machine), programDepth: 512 };
  if (!design.settles || !kindsFor(paper, machine.field).includes(kind)) return undefined;
  const replaced = paper.units
    .filter((unit) => kindOf(unit, paper, machine.field)!.purpose === kind.purpose)
    .reduce((sofar, { id }) => replaceUnit(sofar, id, kind, machine), paper);
  return [replaced, addUnit(paper, kind, machine)]
    .map((blueprint) => withMachine(choice, blueprint))
    .find((fork) => unlessRefused(() => unitOfKind(kind, buildProcessor(fork).machine) >= 0));
}

/** Each kind's module at a few sizes, as [module, parameters]. */
export function unitSamples() {
  const curves = ['toy-p', 'secp160r1', 'P-256', 'toy-2m', 'B-163', 'B-233'];
  const setups = curves.map(
    (id) => `${/^[BK]-|2m/.test(id) ? 'pontow-4' : 'laue-huss'} curve=${id}`,
  );
  return UNIT_KINDS.flatMap((kind) =>
    setups.flatMap((setup) => {
      const configuration = withKind(setup, kind);
      const machine = configuration && resolve(configuration).machine;
      return machine
        ? [[kind.module, machine.units[unitOfKind(kind, machine)].rtl.parameters]]
        : [];
    }),
  );
}

export function faultsOf({ words }: Machine, timing: Timing): string[] {
  const { accesses, holds, reads, write, stages, latency } = timing;
  const within = ({ link, offset }: Access, window?: LinkWindow) =>
    window?.link === link && offset >= window.from && offset < window.to;
  // A result may go through several links at once, and a register takes it as its cycle ends.
  const windowOf = ({ role, link }: Access) =>
    ({
      a: reads[0],
      b: reads[1] ?? reads[0],
      result: write && { link, from: Math.min(write.from, write.to - 1), to: write.to },
    })[role as 'a'];
  const written = new Set(
    accesses.filter((each) => each.write && each.role === 'result').map(({ word }) => word),
  );
  const rules = {
    'accesses are in order': accesses.every(
      (each, i) => each.offset >= (accesses[i - 1]?.offset ?? 0),
    ),
    'a link carries one word a cycle':
      new Set(accesses.map(({ link, offset }) => `${link} ${offset}`)).size === accesses.length,
    'a link is held while it is used': accesses.every((each) =>
      holds.some((hold) => within(each, hold)),
    ),
    'operands and result move inside their windows': accesses.every(
      (each) => !['a', 'b', 'result'].includes(each.role) || within(each, windowOf(each)),
    ),
    'every word of the result is written': written.size === (write ? words : 0),
    'windows end by the latency': [...holds, ...reads, ...(write ? [write] : [])].every(
      ({ from, to }) => from >= 0 && from <= to && to <= latency,
    ),
    'stages follow on to the latency':
      stages.every(({ from }, i) => from === (stages[i - 1]?.to ?? 0)) &&
      stages.at(-1)!.to === latency,
  };
  return Object.entries(rules).flatMap(([rule, holds]) => (holds ? [] : rule));
}
