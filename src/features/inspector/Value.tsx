// A stored value, in or out of Montgomery form as the person chooses.
import type { ReactElement } from 'react';
import { BY_HAND_BITS, toHex } from '../../../sim-engine/math';
import { hasMontgomeryForm, type Machine } from '../../../sim-engine/model';
import { plainValue, Run } from '../../../sim-engine/simulate';
import { useNotation } from '../../session/numbers';
import { Store, useStore } from '../../ui/store';

const display = new Store({ stored: false });

export function useValueText(run: Run): (source: number) => string {
  const { field } = run.processor.machine;
  const stored = useStore(display, (state) => state.stored);
  const decimal = useNotation() === 'decimal';
  return (source) => {
    const shown = stored ? run.value(source) : plainValue(run, source);
    const hex = toHex(shown, field.bits);
    if (field.bits > BY_HAND_BITS) return decimal ? String(shown) : hex;
    if (field.kind === 'prime') return decimal ? String(shown) : `0x${hex} = ${shown}`;
    return `${decimal ? shown : `0x${hex}`} = 0b${shown.toString(2).padStart(field.bits, '0')}`;
  };
}

export function FormSwitch({ machine }: { machine: Machine }): ReactElement | null {
  const stored = useStore(display, (state) => state.stored);
  if (!hasMontgomeryForm(machine)) return null;
  return (
    <label
      className="check"
      title={`The memories hold x · R mod p, for R = 2^${machine.arithmetics[0].montgomeryBits}.`}
    >
      <input
        type="checkbox"
        checked={stored}
        onChange={(event) => display.set({ stored: event.target.checked })}
      />
      Montgomery form
    </label>
  );
}
