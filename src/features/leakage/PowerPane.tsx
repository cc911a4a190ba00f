import { useMemo, type ReactElement } from 'react';
import { isLadder, keyBits, takesColumns } from '../../../sim-engine/studies';
import { Term } from '../../session/glossary/Term';
import { PaneBody } from '../../session/parts/Pane';
import { useSetting } from '../../session/parts/use-setting';
import type { Recording } from '../../session/recording';
import { setPanes } from '../../session/view';
import { Segments } from '../../ui/Segments';
import { CorrelationAttack } from './CorrelationAttack';
import { ModelControls, VictimSwitch } from './ModelControls';
import { ReadingAttack } from './ReadingAttack';
import styles from './PowerPane.module.css';

function StillLeaks(): ReactElement {
  return (
    <section className={styles.stillLeaks} aria-labelledby="still-leaks">
      <h2 id="still-leaks">
        No <Term of="ladder" /> here is safe
      </h2>
      <p>Randomised or not, it still gives way to:</p>
      <ul>
        <li>
          <strong>Addresses.</strong> Each key bit picks the slots. Let them leak, and read the
          average of many runs.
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
  const { processor, outline } = recording;
  const correlates = useSetting('attack') === 'correlate';
  const truth = useMemo(() => keyBits(outline), [outline]);
  if (correlates && !isLadder(processor))
    return (
      <p className="placeholder">
        This attack needs a ladder, whose passes line up from run to run.
      </p>
    );
  if (takesColumns(processor))
    return (
      <p className="placeholder">
        <span>
          A <Term of="comb" /> takes several bits in each pass, so there is no shape of a 0 and of a
          1 to read. Choose another algorithm.
        </span>
      </p>
    );
  if (truth.length === 0)
    return (
      <p className="placeholder">
        This run ended before it took a bit of the key, so there is nothing to attack.
      </p>
    );
  const Chosen = correlates ? CorrelationAttack : ReadingAttack;
  return <Chosen recording={recording} truth={truth} />;
}

export default function PowerPane({ recording }: { recording: Recording }): ReactElement {
  const attack = useSetting('attack') ?? 'read';
  const large = useSetting('large') === 'on';
  return (
    <PaneBody className={styles.power}>
      <div className={styles.attack}>
        {!large && (
          <p className={styles.cramped}>
            The power track is a model, and no ladder here is safe.{' '}
            <button className="link" onClick={() => setPanes({ large: 'on' })}>
              Make room for the attacks
            </button>
          </p>
        )}
        <div className={styles.choices}>
          <VictimSwitch recording={recording} />
          <Segments
            label="Attack"
            options={{ read: 'Read a trace', correlate: 'Correlate many' }}
            value={attack}
            onChange={(chosen) => setPanes({ attack: chosen })}
          />
        </div>
        <Attack recording={recording} />
      </div>
      <div className={styles.notes}>
        <ModelControls recording={recording} />
        <StillLeaks />
      </div>
    </PaneBody>
  );
}
