import { useMemo, useState, type ReactElement } from 'react';
import { formatCount, formatCycles, formatTime } from '../../../sim-engine/base';
import { formatResult, modelOf, REFUSAL, toByteString } from '../../../sim-engine/math';
import { isConstantTime, phaseTitle } from '../../../sim-engine/compile';
import { checkRtl, checks } from '../../session/checks';
import { useNotation } from '../../session/numbers';
import type { Recording } from '../../session/recording';
import { session } from '../../session/session';
import { useStore } from '../../ui/store';
import { Dialog } from '../../ui/Dialog';
import { Icon } from '../../ui/Icon';
import { RtlReport, rtlStatus, type Tone } from '../../session/parts/RtlReport';
import { headlinesOf } from './headline';

const REFERENCE: Record<ReturnType<typeof checks.get>['reference'], [Tone, string, string]> = {
  waiting: ['busy', 'Result', 'The reference is being computed.'],
  agrees: [
    'good',
    'Right result',
    'Plain affine arithmetic, which shares no code with the simulator, gives the same point.',
  ],
  differs: ['bad', 'Wrong result', 'Plain affine arithmetic gives a different point.'],
  refused: ['bad', 'No result: refused', REFUSAL],
  failed: ['bad', 'Result not checked', 'The reference could not be computed.'],
};

function Chip({
  status: [tone, text],
  onClick,
}: {
  status: [Tone, string, ...string[]];
  onClick(): void;
}): ReactElement {
  return (
    <button className={`chip ${tone}`} onClick={onClick}>
      {tone === 'busy' ? (
        <i className="spinner" />
      ) : (
        tone !== 'plain' && <Icon name={tone === 'good' ? 'check' : 'close'} />
      )}
      {text}
    </button>
  );
}

function Details({ recording }: { recording: Recording }): ReactElement {
  const { processor, outcome } = recording;
  const { curve, clockMHz, image } = processor;
  const notation = useNotation();
  const result = formatResult(curve, outcome.result, notation);
  const reference = useStore(checks, (state) => state.reference);
  return (
    <>
      <h3>k · P, in {notation}</h3>
      <dl className="coordinates" data-testid="result">
        {Object.entries(typeof result === 'string' ? { point: result } : result).map(
          ([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
        )}
      </dl>
      {modelOf(curve).rfc7748 && typeof outcome.result === 'object' && (
        <p className="derived" data-testid="result-bytes">
          That is an integer. As an RFC 7748 string, lowest byte first, it is{' '}
          <code>{toByteString(outcome.result.x)}</code>
        </p>
      )}
      <p>{REFERENCE[reference][2]}</p>
      <h3>Time, simulated at {clockMHz} MHz</h3>
      <table className="figures">
        <tbody>
          {[
            ...Object.entries(outcome.phases).map(
              ([phase, cycles]) => [phaseTitle(image, phase), cycles] as const,
            ),
            ['Total', outcome.cycles] as const,
          ].map(([name, cycles]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td className="number">{formatCycles(cycles)}</td>
              <td className="number">{formatTime(cycles, clockMHz)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        {isConstantTime(image)
          ? 'No jump of this program depends on the scalar or the point, so every run takes the same cycles.'
          : 'This program jumps on its data, so the cycles depend on the scalar.'}
      </p>
      <h3>RTL</h3>
      <RtlReport recording={recording} />
    </>
  );
}

export function Summary({ recording }: { recording: Recording }): ReactElement {
  const { cycles } = recording.outcome;
  const { clockMHz } = recording.processor;
  const { reference, rtl } = useStore(checks, (state) => state);
  const { working, cyclesBefore = cycles } = useStore(session, (state) => state);
  const [open, setOpen] = useState(false);
  const change = cycles / cyclesBefore - 1;
  const headlines = useMemo(() => headlinesOf(recording), [recording]);
  const openRtl = (): void => {
    if (rtl.state === 'compilable' || rtl.state === 'cancelled') void checkRtl();
    else setOpen(true);
  };
  return (
    <div className={`summary${working ? ' working' : ''}`} aria-busy={working}>
      <p className="figure">
        <strong data-testid="cycles">{formatCount(cycles)}</strong> cycles
        {change !== 0 && (
          <span className="tag" title="Against the run before your last change">
            {change < 0 ? '−' : '+'}
            {(100 * Math.abs(change)).toFixed(1)} %
          </span>
        )}
      </p>
      <p className="figure">
        <strong>{formatTime(cycles, clockMHz)}</strong> at {clockMHz} MHz
      </p>
      {headlines.map(([figure, meaning]) => (
        <p className="figure optional" key={meaning}>
          <strong>{figure}</strong> {meaning}
        </p>
      ))}
      <span className="tag">simulated</span>
      {isConstantTime(recording.processor.image) && (
        <span className="tag optional" title="Every scalar and point takes this many cycles.">
          constant time
        </span>
      )}
      <div className="cluster push">
        <Chip status={REFERENCE[reference]} onClick={() => setOpen(true)} />
        <Chip status={rtlStatus(rtl)} onClick={openRtl} />
      </div>
      {open && (
        <Dialog title="Result and checks" onClose={() => setOpen(false)}>
          <Details recording={recording} />
        </Dialog>
      )}
    </div>
  );
}
