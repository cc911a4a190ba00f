// A stored value, in or out of Montgomery form as the person chooses.
import type { ReactElement } from 'react';
import type { Machine } from '../../../sim-engine/model/machine';
import { toHex } from '../../../sim-engine/math/integers';
import { fromMontgomery } from '../../../sim-engine/math/montgomery';
import { BY_HAND_BITS } from '../../../sim-engine/math/notation';
import { useNotation } from '../../state/numbers';
import { Store, useStore } from '../../state/store';

const display = new Store({ stored: false });

export function useValueText({
  field,
  montgomeryBits,
}: Machine): (value: bigint, plain: boolean) => string {
  const stored = useStore(display, (state) => state.stored);
  const decimal = useNotation() === 'decimal';
  return (value, plain) => {
    const shown =
      stored || plain || montgomeryBits === 0
        ? value
        : fromMontgomery(value, field.modulus, montgomeryBits);
    const hex = toHex(shown, field.bits);
    if (field.bits > BY_HAND_BITS) return decimal ? String(shown) : hex;
    if (field.kind === 'prime') return decimal ? String(shown) : `0x${hex} = ${shown}`;
    return `${decimal ? shown : `0x${hex}`} = 0b${shown.toString(2).padStart(field.bits, '0')}`;
  };
}

export function FormSwitch({ machine }: { machine: Machine }): ReactElement | null {
  const stored = useStore(display, (state) => state.stored);
  if (machine.montgomeryBits === 0) return null;
  return (
    <label
      className="check"
      title={`The memories hold x · R mod p, for R = 2^${machine.montgomeryBits}.`}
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
