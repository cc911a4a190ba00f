// A stored value, in or out of Montgomery form as the person chooses.
import type { ReactElement } from 'react';
import { BY_HAND_BITS, curveText, toHex } from '../../../sim-engine/math';
import { hasMontgomeryForm, type Machine } from '../../../sim-engine/model';
import { formBits, plainValue, type Run } from '../../../sim-engine/simulate';
import { Term } from '../../session/glossary/Term';
import { useNotation } from '../../session/numbers';
import { useSetting } from '../../session/parts/use-setting';
import { setPanes } from '../../session/view';
import { Powers } from '../../ui/Powers';

export const useAsStored = (): boolean => useSetting('montgomery') === 'on';

/** With `both`, a number that is stored as another says so. R² always does: it stands for a mere 1. */
export function useValueText(run: Run): (source: number, both?: boolean) => string {
  const { field, arithmetics } = run.processor.machine;
  const asStored = useAsStored();
  const decimal = useNotation() === 'decimal';
  const write = (value: bigint): string => {
    const hex = toHex(value, field.bits);
    if (field.bits > BY_HAND_BITS) return decimal ? String(value) : hex;
    if (field.kind === 'prime') return decimal ? String(value) : `0x${hex} = ${value}`;
    return `${decimal ? value : `0x${hex}`} = 0b${value.toString(2).padStart(field.bits, '0')}`;
  };
  return (source, both) => {
    const stored = run.value(source);
    if (asStored) return write(stored);
    const plain = plainValue(run, source);
    const told = both || formBits(run, source) > arithmetics[0].montgomeryBits;
    if (!told || plain === stored) return write(plain);
    return `${write(plain)}, stored as ${field.bits > BY_HAND_BITS ? write(stored) : stored}`;
  };
}

/** How to read the values, of one `row` or of all: a toy field's modulus, or the notation of numbers too long to bear a prefix. */
export function Notation({ run, row }: { run: Run; row?: number }): ReactElement {
  const notation = useNotation();
  const { curve, machine } = run.processor;
  const ofOrder = row !== undefined && run.executed(row).moduloOrder;
  if (curve.field.bits > BY_HAND_BITS)
    return <>{`Values in ${notation}${ofOrder ? ', modulo the order n' : ''}.`}</>;
  const order = `the order n = ${machine.order}`;
  return (
    <>
      Arithmetic <Term of="modulus">modulo</Term>{' '}
      <Powers text={ofOrder ? order : curveText(curve).modulus} />
      {row === undefined && machine.order !== undefined && `, or ${order}`}.
    </>
  );
}

export function FormSwitch({ machine }: { machine: Machine }): ReactElement | null {
  const asStored = useAsStored();
  if (!hasMontgomeryForm(machine)) return null;
  return (
    <label className="check">
      <input
        type="checkbox"
        checked={asStored}
        onChange={() => setPanes({ montgomery: asStored ? undefined : 'on' })}
      />
      <Term of="Montgomery form" />
    </label>
  );
}
