import { DropdownMenu } from 'radix-ui';
import type { ReactElement } from 'react';
import styles from './Menu.module.css';

interface Props {
  /** The button that opens it. */
  children: ReactElement;
  items: { label: string; act(): void; disabled?: boolean }[];
}

export function Menu({ children, items }: Props): ReactElement {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{children}</DropdownMenu.Trigger>
      <DropdownMenu.Content className={styles.menu} align="end" sideOffset={4} collisionPadding={8}>
        {items.map(({ label, act, disabled }) => (
          <DropdownMenu.Item key={label} disabled={disabled} onSelect={act}>
            {label}
          </DropdownMenu.Item>
        ))}
      </DropdownMenu.Content>
    </DropdownMenu.Root>
  );
}
