// The two parts of a pane: a line of heading, and a body that scrolls.
import type { ComponentProps, ReactElement } from 'react';
import styles from './Pane.module.css';

export function PaneHeading({ className = '', ...rest }: ComponentProps<'header'>): ReactElement {
  return (
    <header className={`${styles.heading} ${className}`} data-testid="pane-heading" {...rest} />
  );
}

export function PaneBody({ className = '', ...rest }: ComponentProps<'div'>): ReactElement {
  return (
    <div className={`${styles.body} ${className}`} data-testid="pane-body" tabIndex={0} {...rest} />
  );
}
