// The buttons that fold a pane away, bring it back, and give it the whole screen.
import type { ReactElement } from 'react';
import { Icon, IconButton, type IconName } from '../Icon';
import styles from './PaneButtons.module.css';

interface FoldProps {
  /** In lowercase, as in "Hide the timeline". */
  name: string;
  folded: boolean;
  icon: IconName;
  onClick(): void;
  /** It stands in for the folded pane, and so shows its name. */
  strip?: 'upright' | 'flat';
}

/** Folding takes away the control that did it, so the keyboard moves on to the one that undoes it. */
export function followFold(name: string): void {
  if (!document.activeElement?.matches(':focus-visible')) return;
  requestAnimationFrame(() =>
    document.querySelector<HTMLElement>(`[data-folds="${name}"]`)?.focus(),
  );
}

export function FoldButton({ name, folded, icon, onClick, strip }: FoldProps): ReactElement {
  const label = `${folded ? 'Show' : 'Hide'} the ${name}`;
  const shared = { onClick, 'data-folds': name, 'data-once': true };
  if (!strip)
    return <IconButton className={`quiet ${styles.tool}`} icon={icon} label={label} {...shared} />;
  return (
    <button className={`${styles.strip} ${styles[strip]}`} {...shared}>
      <Icon name={icon} />
      {label}
    </button>
  );
}

export function ToolButton(props: Parameters<typeof IconButton>[0]): ReactElement {
  return <IconButton className={`quiet ${styles.tool}`} {...props} />;
}

interface EnlargeProps {
  /** Without it the button is plain "Enlarge". */
  name?: string;
  large: boolean;
  onClick(): void;
}

export function EnlargeButton({ name, large, onClick }: EnlargeProps): ReactElement {
  return (
    <IconButton
      className={`${large ? 'primary' : 'quiet'} ${styles.tool}`}
      icon={large ? 'shrink' : 'enlarge'}
      label={`${large ? 'Shrink' : 'Enlarge'}${name ? ` the ${name}` : ''}`}
      onClick={onClick}
    />
  );
}
