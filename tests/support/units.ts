// Puts each registered kind of unit into a machine, knowing nothing of it but its descriptor.
import { unlessRefused } from '../../sim-engine/base/errors';
import type { Configuration } from '../../sim-engine/designs/config/configuration';
import { blueprintFor, withMachine } from '../../sim-engine/designs/config/own-machine';
import { resolve } from '../../sim-engine/designs/config/resolve';
import { kindOf, kindsFor, UNIT_KINDS } from '../../sim-engine/units/catalogue';
import { replaceUnit } from '../../sim-engine/units/changes';
import type { UnitKind } from '../../sim-engine/units/kind';
import { choiceOf } from './setups';

/** One of each sort of memory and controller, on its smallest curve. */
export const HOMES = [
  'laue-huss curve=toy-p algorithm=binary',
  'pontow-4 curve=toy-2m digit=2',
  'puttmann-accelerator curve=toy-2m',
  'saqib curve=toy-2m',
  'sasdrich-single',
  'pontow-2 curve=toy-2m digit=2',
];

export const unitOfKind = (kind: UnitKind, { units }: ReturnType<typeof resolve>['machine']) =>
  units.findIndex(({ rtl }) => rtl.module === kind.module);

/** The setup with this kind in place of every unit of its purpose, if it does not have it already. */
export function withKind(setup: string, kind: UnitKind): Configuration | undefined {
  const choice = choiceOf(setup);
  const { machine, design } = resolve(choice);
  if (unitOfKind(kind, machine) >= 0) return choice;
  const paper = blueprintFor(choice, machine);
  if (!design.settles || !kindsFor(paper, machine.field).includes(kind)) return undefined;
  const blueprint = paper.units
    .filter((unit) => kindOf(unit, paper, machine.field)!.purpose === kind.purpose)
    .reduce((sofar, { id }) => replaceUnit(sofar, id, kind, machine), paper);
  const fork = withMachine(choice, blueprint);
  return unlessRefused(() => resolve(fork)) && fork;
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
