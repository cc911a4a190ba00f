import type { ReactElement } from 'react';
import { formatPercent } from '../../../sim-engine/base';
import { describeDifference } from '../../../sim-engine/hardware';
import { cancelRtl, checkRtl, retryChecks, type RtlCheck } from '../checks';
import type { Recording } from '../recording';
import { useRefused } from '../refusals';
import { useChecks } from '../use-checks';
import { seek, setLevel } from '../view';
import styles from './RtlReport.module.css';

export type Tone = 'good' | 'bad' | 'busy' | 'plain';

export function rtlStatus(check: RtlCheck): [Tone, string] {
  switch (check.state) {
    case 'waiting':
      return ['busy', 'RTL'];
    case 'compiling':
      return ['busy', 'Compiling RTL'];
    case 'running':
      return ['busy', `RTL ${formatPercent(check.fraction)}`];
    case 'done':
      return check.verdict.difference ? ['bad', 'RTL differs'] : ['good', 'RTL agrees'];
    case 'failed':
      return ['bad', 'RTL not checked'];
    case 'none':
      return ['plain', 'No RTL'];
    default:
      return ['plain', 'Check RTL'];
  }
}

export function RtlReport({ recording }: { recording: Recording }): ReactElement {
  const check = useChecks(recording).rtl;
  const refused = useRefused();
  const start = (label: string): ReactElement => (
    <button onClick={() => void checkRtl()}>{label}</button>
  );
  const cancel = <button onClick={cancelRtl}>Cancel</button>;
  const report = (): [text: ReactElement | string, action?: ReactElement] => {
    switch (check.state) {
      case 'waiting':
        return ['About to check the RTL against this run.'];
      case 'none':
        return [recording.processor.noHardware!];
      case 'unasked':
        return [
          'This datapath has no model yet. The page can make one with Yosys, which is 9 MB to download once.',
          start('Check the RTL'),
        ];
      case 'compiling':
        return [
          <>
            {check.progress.doing}.{' '}
            <progress aria-label="Compiling" value={check.progress.fraction} />
          </>,
          cancel,
        ];
      case 'running':
        return [
          <>
            Comparing them, cycle by cycle.{' '}
            <progress aria-label="Checking" value={check.fraction} />
          </>,
          cancel,
        ];
      case 'cancelled':
        return ['The check was cancelled.', start('Check')];
      case 'failed':
        return [check.message, <button onClick={retryChecks}>Try again</button>];
      case 'done': {
        const { agreement, difference } = check.verdict;
        const how =
          check.engine === 'netlist'
            ? ' That model was made in this page, from Yosys’s netlist.'
            : '';
        const again = <button onClick={() => void checkRtl(true)}>Check with Verilator too</button>;
        if (!difference) return [agreement + how, check.compiles ? again : undefined];
        return [
          describeDifference(difference),
          <button
            onClick={() => {
              // Only a multi-core's lockstep counts the cycles of its whole stream.
              setLevel(recording.processor.system?.kind === 'multi-core' ? 'system' : 'core');
              seek(difference.cycle, { playing: false });
            }}
          >
            Go to that cycle
          </button>,
        ];
      }
    }
  };
  const [text, action] = report();
  return (
    <div className={styles.report} data-testid="rtl-report">
      <p>
        {refused && check.state === 'done' && 'For the last accepted input: '}
        {text}
      </p>
      {action}
    </div>
  );
}
