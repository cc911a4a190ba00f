import type { ReactElement } from 'react';
import { checkRtl } from '../../session/checks';
import { rtlStatus, type Tone } from '../../session/parts/RtlReport';
import type { Recording } from '../../session/recording';
import { useRefused } from '../../session/refusals';
import { useChecks } from '../../session/use-checks';
import { Icon } from '../../ui/Icon';
import styles from './Checks.module.css';
import { referenceVerdict } from './verdicts';

interface ChipProps {
  status: [Tone, string, ...string[]];
  onClick(): void;
}

function Chip({ status: [tone, text], onClick }: ChipProps): ReactElement {
  return (
    <button className={styles.chip} data-tone={tone} data-testid="check" onClick={onClick}>
      {tone === 'busy' ? (
        <i className="spinner" />
      ) : (
        tone !== 'plain' && <Icon name={tone === 'good' ? 'check' : 'close'} />
      )}
      {text}
    </button>
  );
}

interface Props {
  recording: Recording;
  onOpen(): void;
}

export function Checks({ recording, onOpen }: Props): ReactElement {
  const { reference, rtl } = useChecks(recording);
  const refused = useRefused();
  const openRtl = (): void => {
    if (rtl.state === 'unasked' || rtl.state === 'cancelled') void checkRtl();
    else onOpen();
  };
  return (
    <div className={styles.checks} data-part="checks">
      {refused ? (
        <p className={styles.refused} data-testid="refused">
          <strong>{refused} is refused.</strong> These figures are for the last accepted input.
        </p>
      ) : (
        <>
          <Chip status={referenceVerdict(recording, reference)} onClick={onOpen} />
          <Chip status={rtlStatus(rtl)} onClick={openRtl} />
        </>
      )}
    </div>
  );
}
