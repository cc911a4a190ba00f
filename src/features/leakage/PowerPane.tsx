import { useMemo, type ReactElement } from 'react';
import { hasSecret, keyBits, secretOf, whyNot } from '../../../sim-engine/studies';
import { Term } from '../../session/glossary/Term';
import { PaneBody } from '../../session/parts/Pane';
import { useSetting } from '../../session/parts/use-setting';
import type { Recording } from '../../session/recording';
import { setPanes } from '../../session/view';
import { Segments } from '../../ui/Segments';
import { CorrelationAttack } from './CorrelationAttack';
import { ModelControls } from './ModelControls';
import { ReadingAttack } from './ReadingAttack';
import { VictimSwitch } from './VictimSwitch';
import styles from './PowerPane.module.css';

function StillLeaks(): ReactElement {
  return (
    <section className={styles.stillLeaks} aria-labelledby="still-leaks">
      <h2 id="still-leaks">No core here is safe</h2>
      <p>In constant time, randomised or not, it gives way to:</p>
      <ul>
        <li>
          <strong>Addresses.</strong> The key’s bits pick the slots. On a <Term of="ladder" />, let
          them leak, and read the average of many runs.
        </li>
        <li>
          <strong>Zeros.</strong> <Term of="λ" /> · 0 is 0, so leading zeros and chosen points show.
        </li>
        <li>
          <strong>One trace,</strong> by matching operands between its passes.
        </li>
        <li>
          <strong>Faults,</strong> and a λ that is reused, guessed or read off the bus.
        </li>
      </ul>
    </section>
  );
}

function Attack({ recording }: { recording: Recording }): ReactElement {
  const attack = useSetting('attack') ?? 'read';
  const truth = useMemo(() => keyBits(recording), [recording]);
  const reason =
    whyNot(attack, recording.processor) ??
    (truth.length === 0 &&
      `This run ended before it took a bit of the ${secretOf(recording.processor)}, so there is nothing to attack.`);
  if (reason)
    return (
      <p className={`placeholder ${styles.reason}`} data-testid="no-attack">
        {reason}
      </p>
    );
  const Chosen = attack === 'correlate' ? CorrelationAttack : ReadingAttack;
  return <Chosen recording={recording} truth={truth} />;
}

export default function PowerPane({ recording }: { recording: Recording }): ReactElement {
  const attack = useSetting('attack') ?? 'read';
  const { processor } = recording;
  const large = useSetting('large') === 'on';
  return (
    <PaneBody className={styles.power}>
      <div className={styles.attack}>
        {!large && (
          <p className={styles.cramped}>
            The power track is a model, and no core here is safe.{' '}
            <button className="link" onClick={() => setPanes({ large: 'on' })}>
              Make room for the attacks
            </button>
          </p>
        )}
        {hasSecret(processor) && (
          <div className={styles.choices}>
            <Segments
              label="Attack"
              options={{ read: 'Read a trace', correlate: 'Correlate many' }}
              value={attack}
              onChange={(chosen) => setPanes({ attack: chosen })}
            />
            <VictimSwitch processor={processor} />
          </div>
        )}
        <Attack recording={recording} />
      </div>
      <div className={styles.notes}>
        <ModelControls recording={recording} />
        {hasSecret(processor) && <StillLeaks />}
      </div>
    </PaneBody>
  );
}
