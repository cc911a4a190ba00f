import type { ReactElement } from 'react';
import { LIBRARY } from '../../../../sim-engine/algorithms';

interface Props {
  /** The libraries that the text in force is made of. */
  used: string[];
  /** Empty for none. */
  value: string;
  onChange(name: string): void;
}

export function LibraryMenu({ used, value, onChange }: Props): ReactElement {
  const groups = {
    'Used here': used,
    Others: [...LIBRARY.keys()].filter((name) => !used.includes(name)),
  };
  return (
    <label>
      Read beside it
      <select value={value} onChange={({ target }) => onChange(target.value)}>
        <option value="">The language</option>
        {Object.entries(groups).map(([label, names]) => (
          <optgroup key={label} label={label}>
            {names.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </optgroup>
        ))}
      </select>
    </label>
  );
}
