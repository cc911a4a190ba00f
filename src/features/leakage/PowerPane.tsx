import { useMemo, type ReactElement } from 'react';
import { hasSecret, keyBits, leaksOf, secretOf, whyNot } from '../../../sim-engine/studies';
import { PaneBody } from '../../session/parts/Pane';
import { useSetting } from '../../session/parts/use-setting';
import type { Recording } from '../../session/recording';
import { setPanes } from '../../session/view';
import { Segments } from '../../ui/Segments';
import { CorrelationAttack } from './CorrelationAttack';
import { Defences } from './Defences';
import { ModelControls } from './ModelControls';
import { ReadingAttack } from './ReadingAttack';
import { VictimSwitch } from './VictimSwitch';
import styles from './PowerPane.module.css';

function StillLeaks({ processor }: Pick<Recording, 'processor'>): ReactElement {
  return (
    <section className={styles.stillLeaks} aria-labelledby="still-leaks">
      <h2 id="still-leaks">What this core still leaks</h2>
      <ul>
        {leaksOf(processor).map(({ name, how }) => (
          <li key={name}>
            <strong>{name}.</strong> {how}
          </li>
        ))}
      </ul>
    </section>
  );
}

function Attack({
  recording,
  attack,
}: {
  recording: Recording;
  attack: 'read' | 'correlate';
}): ReactElement {
  const truth = useMemo(() => keyBits(recording, attack), [recording, attack]);
  const reason =
    whyNot(attack, recording.processor) ??
    (truth.length === 0 &&
      `This run ${recording.outcome.result === 'refused' ? 'was refused before its' : 'has no'} loop over the ${secretOf(recording.processor)}’s bits, so these attacks have nothing to work on.`);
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
              options={{ read: 'Read a trace', correlate: 'Correlate many', defences: 'Defences' }}
              value={attack}
              onChange={(chosen) => setPanes({ attack: chosen })}
            />
            <VictimSwitch processor={processor} algorithmOnly={attack === 'defences'} />
          </div>
        )}
        {attack === 'defences' && hasSecret(processor) ? (
          <Defences recording={recording} />
        ) : (
          <Attack recording={recording} attack={attack === 'correlate' ? attack : 'read'} />
        )}
      </div>
      <div className={styles.notes}>
        <ModelControls recording={recording} />
        {hasSecret(processor) && <StillLeaks processor={processor} />}
      </div>
    </PaneBody>
  );
}
