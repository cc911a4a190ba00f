import type { ReactElement } from 'react';
import { describeField, type Curve } from '../../../sim-engine/math';
import { describedBy, Field } from '../../ui/Field';
import { useDraft } from '../../ui/use-draft';

interface Props {
  id: string;
  label: string;
  curves: Curve[];
  value: string;
  /** Throws an InputError if a design refuses the curve. */
  onChange(curve: string): void;
}

export function CurveField({ id, label, curves, value, onChange }: Props): ReactElement {
  const { problem, change } = useDraft(value, (curve) => {
    onChange(curve);
    return curve;
  });
  return (
    <Field id={id} label={label} problem={problem}>
      <select
        id={id}
        value={value}
        onChange={(event) => change(event.target.value)}
        {...describedBy(id, problem)}
      >
        {curves.map(({ id: curve, field }) => (
          <option key={curve} value={curve}>
            {curve}, {field.kind === 'prime' ? `${field.bits} bits` : describeField(field)}
          </option>
        ))}
      </select>
    </Field>
  );
}
