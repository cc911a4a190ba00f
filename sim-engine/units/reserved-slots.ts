// The slots that units address by themselves.
import { bitField } from '../math';
import { idsOf, numbered, reach, slotBits, type Machine, type ReservedSlot } from '../model';

export type UnitConstant = Omit<ReservedSlot, 'slot'>;

/** A unit's word may be wider than a slot of a narrow memory, and a constant of that width then takes several. */
function slicesOf(constant: UnitConstant, bits: number, slot: number): UnitConstant[] {
  if (bits <= slot) return [constant];
  return numbered(constant.name, Math.ceil(bits / slot), 0).map((name, i) => ({
    ...constant,
    name,
    meaning: `${constant.meaning}, from bit ${i * slot}`,
    value: bitField(constant.value!, i * slot, slot),
  }));
}

/** Constants come first. Units that write to one memory each need a slot of their own for a running sum. */
export function reserveSlots(machine: Machine, constants: UnitConstant[]): Machine {
  const unitWord = Math.max(...machine.units.map(({ links }) => links[0].wordBits));
  const loaded = [
    ...new Map(constants.map((each) => [`${each.role} ${each.ofOrder}`, each])).values(),
  ].flatMap((constant) =>
    slicesOf(constant, constant.role === 'inverse' ? unitWord : 1, slotBits(machine)),
  );
  const sums: number[] = [];
  const units = machine.units.map((unit) => {
    const { link } =
      unit.timings[0].accesses.find(({ role, write }) => role === 'partial' && write) ?? {};
    if (link === undefined) return unit;
    const memories = reach(machine, unit.links[link]);
    const free = [...sums, 0].findIndex((taken) => !(taken & memories));
    sums[free] |= memories;
    return { ...unit, partialSlot: loaded.length + free };
  });
  const partials = idsOf('sum', sums.length).map((name) => ({
    role: 'partial' as const,
    name,
    meaning: 'a multiplier’s running sum',
  }));
  return {
    ...machine,
    units,
    reserved: [...loaded, ...partials].map((each, slot) => ({ slot, ...each })),
  };
}
