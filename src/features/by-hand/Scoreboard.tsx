import type { ReactElement, ReactNode } from 'react';
import { Hint } from '../../ui/Hint';
import { Icon } from '../../ui/Icon';
import styles from './Scoreboard.module.css';

export type Standing = [tone: 'good' | 'bad' | 'plain', text: string];

interface Props {
  /** The first is the person's own. */
  figures: [name: string, cycles: ReactNode, meaning: string][];
  standing: Standing;
  /** Buttons. */
  children?: ReactNode;
}

/** Cycle counts side by side, and how the person's work stands. */
export function Scoreboard({ figures, standing: [tone, text], children }: Props): ReactElement {
  return (
    <div className={styles.score}>
      <dl>
        {figures.map(([name, cycles, meaning]) => (
          <div key={name}>
            <dt>
              <Hint text={meaning}>
                <span>{name}</span>
              </Hint>
            </dt>
            <dd data-testid={`score ${name}`}>{cycles}</dd>
          </div>
        ))}
      </dl>
      <span className="tag">cycles, simulated</span>
      <p
        className={`${styles.standing} push`}
        role="status"
        data-tone={tone}
        data-testid="standing"
      >
        {tone !== 'plain' && <Icon name={tone === 'good' ? 'check' : 'close'} />}
        {text}
      </p>
      {children}
    </div>
  );
}
