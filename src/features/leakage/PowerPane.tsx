import type { ReactElement } from 'react';
import type { Recording } from '../../session/recording';
import { useStore } from '../../ui/store';
import { setPanes, view } from '../../session/view';
import './leakage.css';
import { Segments } from '../../ui/Segments';
import { CorrelationAttack } from './CorrelationAttack';
import { ModelControls, VictimSwitch } from './ModelControls';
import { ReadingAttack } from './ReadingAttack';

function StillLeaks(): ReactElement {
  return (
    <section className="still-leaks" aria-labelledby="still-leaks">
      <h2 id="still-leaks">No ladder here is safe</h2>
      <p>Randomised or not, it still gives way to:</p>
      <ul>
        <li>
          <strong>Addresses.</strong> Each key bit picks the slots. Let them leak, and read the
          average of many runs.
        </li>
        <li>
          <strong>Zeros.</strong> λ · 0 is 0, so leading zeros and chosen points show.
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

export default function PowerPane({ recording }: { recording: Recording }): ReactElement {
  const attack = useStore(view, ({ panes }) => panes.attack ?? 'read');
  return (
    <div className="pane-body power" tabIndex={0}>
      <div className="attack">
        <p className="cramped">
          The track below is a model, and no ladder here is safe.
          <button className="link" onClick={() => setPanes({ large: 'on' })}>
            Make room for the attacks
          </button>
        </p>
        <div className="attack-choice">
          <VictimSwitch recording={recording} />
          <Segments
            label="Attack"
            options={{ read: 'Read a trace', correlate: 'Correlate many' }}
            value={attack}
            onChange={(chosen) => setPanes({ attack: chosen })}
          />
        </div>
        {attack === 'read' ? (
          <ReadingAttack recording={recording} />
        ) : (
          <CorrelationAttack recording={recording} />
        )}
      </div>
      <div className="power-notes">
        <ModelControls recording={recording} />
        <StillLeaks />
      </div>
    </div>
  );
}
