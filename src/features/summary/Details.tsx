import type { ReactElement } from 'react';
import { Term } from '../../session/glossary/Term';
import { RtlReport } from '../../session/parts/RtlReport';
import type { Recording } from '../../session/recording';
import { useRefused } from '../../session/refusals';
import { useChecks } from '../../session/use-checks';
import { PhaseTable } from './PhaseTable';
import { Result } from './Result';
import { describeTiming, referenceVerdict } from './verdicts';

interface Props {
  recording: Recording;
  /** The same run, at the clock that its times are given for. */
  timed: Recording;
  onLeave(): void;
}

export function Details({ recording, timed, onLeave }: Props): ReactElement {
  const { reference } = useChecks(recording);
  const refused = useRefused();
  return (
    <>
      {refused && (
        <p className="problem">{refused} is refused. This is for the last accepted input.</p>
      )}
      <Result recording={recording} onLeave={onLeave} />
      <p>{referenceVerdict(recording, reference)[2]}</p>
      <h3>
        Time by <Term of="phase" />, simulated at {timed.processor.clockMHz} MHz
      </h3>
      <PhaseTable recording={timed} />
      <p>{describeTiming(recording)}</p>
      <h3>
        <Term of="RTL" />, in <Term of="lockstep" />
      </h3>
      <RtlReport recording={recording} />
    </>
  );
}
