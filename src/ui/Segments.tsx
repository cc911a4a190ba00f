import type { ReactElement } from 'react';

interface Props<T> {
  label: string;
  options: Record<T & string, string>;
  value: T;
  onChange(value: T): void;
}

export function Segments<T>({ label, options, value, onChange }: Props<T>): ReactElement {
  return (
    <div className="segments" role="radiogroup" aria-label={label}>
      {Object.entries<string>(options).map(([option, text]) => (
        <label key={option}>
          <input
            type="radio"
            name={label}
            checked={option === value}
            onChange={() => onChange(option as T)}
          />
          {text}
        </label>
      ))}
    </div>
  );
}
