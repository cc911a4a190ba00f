import { Tabs as Radix } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { Guard } from './Guard';
import styles from './Tabs.module.css';

interface Props {
  label: string;
  tabs: { id: string; label: string }[];
  value: string;
  onChange(id: string): void;
  /** At the right of the tabs. */
  aside?: ReactNode;
  className?: string;
  contentClassName?: string;
  /** What the chosen tab shows. */
  children: ReactNode;
}

export function Tabs(props: Props): ReactElement {
  const { label, tabs, value, onChange, aside, className = '', contentClassName = '' } = props;
  return (
    <Radix.Root className={`${styles.tabs} ${className}`} value={value} onValueChange={onChange}>
      <div className={styles.bar}>
        <Radix.List aria-label={label}>
          {tabs.map((tab) => (
            <Radix.Trigger key={tab.id} value={tab.id}>
              {tab.label}
            </Radix.Trigger>
          ))}
        </Radix.List>
        {aside}
      </div>
      <Radix.Content className={`${styles.content} ${contentClassName}`} value={value}>
        <Guard of={value}>{props.children}</Guard>
      </Radix.Content>
    </Radix.Root>
  );
}
