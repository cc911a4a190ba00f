import { RadioGroup } from 'radix-ui';
import type { AriaAttributes, ReactElement } from 'react';
import styles from './Segments.module.css';

interface Props<T> extends AriaAttributes {
  label: string;
  /** As pairs where the order matters and the values are numbers, which an object would sort. */
  options: Record<T & string, string> | [value: T & string, text: string][];
  value: T;
  onChange(value: T): void;
  /** The options that cannot be chosen, each with the reason. */
  barred?: Partial<Record<T & string, string>>;
  className?: string;
}

/** One of a few choices, all in view. */
export function Segments<T>(props: Props<T>): ReactElement {
  const { label, options, value, onChange, barred, className = '', ...aria } = props;
  const pairs = Array.isArray(options)
    ? options
    : (Object.entries(options) as [T & string, string][]);
  return (
    <RadioGroup.Root
      className={`${styles.segments} ${className}`}
      aria-label={label}
      value={value as string}
      onValueChange={(chosen) => onChange(chosen as T)}
      {...aria}
    >
      {pairs.map(([option, text]) => (
        <RadioGroup.Item
          key={option}
          value={option}
          disabled={!!barred?.[option]}
          title={barred?.[option]}
        >
          {text}
        </RadioGroup.Item>
      ))}
    </RadioGroup.Root>
  );
}
