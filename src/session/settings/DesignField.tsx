import type { ReactElement } from 'react';
import { DESIGNS } from '../../../sim-engine/designs';
import { Field } from '../../ui/Field';

interface Props {
  value: string;
  onChange(design: string): void;
}

export function DesignField({ value, onChange }: Props): ReactElement {
  return (
    <Field id="design" label="Design">
      <select id="design" value={value} onChange={({ target }) => onChange(target.value)}>
        {DESIGNS.map(({ id, shortName }) => (
          <option key={id} value={id}>
            {shortName}
          </option>
        ))}
      </select>
    </Field>
  );
}
