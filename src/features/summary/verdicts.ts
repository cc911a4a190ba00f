// What is said of a run's result, and of its time.
import { isConstantTime } from '../../../sim-engine/compile';
import { guardsSecrets, verifies } from '../../../sim-engine/designs';
import { taskOf } from '../../../sim-engine/math';
import type { Checks } from '../../session/checks';
import type { Tone } from '../../session/parts/RtlReport';
import type { Recording } from '../../session/recording';

type Verdict = [tone: Tone, short: string, long: string];

/** Undefined unless the run verified a signature. */
function isValid({ outcome: { result } }: Recording): boolean | undefined {
  return typeof result === 'object' && 'valid' in result ? result.valid !== 0n : undefined;
}

/** A core that rightly rejects a signature gets no tick, which anyone would take for the signature's. */
export function referenceVerdict(recording: Recording, reference: Checks['reference']): Verdict {
  const { job } = recording.processor;
  const valid = isValid(recording);
  const what = job.task ? 'answer' : 'point';
  const agrees = `Plain affine arithmetic, which shares no code with the simulator, gives the same ${what}.`;
  const verdicts: Record<Checks['reference'], Verdict> = {
    waiting: ['busy', 'Result', 'The reference is being computed.'],
    agrees:
      valid === undefined
        ? ['good', 'Right result', agrees]
        : [valid ? 'good' : 'bad', valid ? 'Valid signature' : 'Invalid signature', agrees],
    differs: ['bad', 'Wrong result', `Plain affine arithmetic gives a different ${what}.`],
    refused: ['bad', 'No result: refused', taskOf(job).refusal],
    failed: ['bad', 'Result not checked', 'The reference could not be computed.'],
  };
  return verdicts[reference];
}

export function describeTiming({ processor }: Recording): string {
  const task = processor.job.task ?? 'multiply';
  const isSteady = guardsSecrets(processor);
  if (verifies(task))
    return isConstantTime(processor.image)
      ? 'No jump of this program depends on its inputs, so every run takes the same cycles.'
      : 'The cycles depend on the inputs. That gives nothing away, since a verification has no secret.';
  if (task === 'multiply')
    return isSteady
      ? 'No jump of this program depends on the scalar or the point, so every run takes the same cycles.'
      : 'This program jumps on its data, so the cycles depend on the scalar.';
  const secret = task === 'ecdh' ? 'the private key' : 'the private key or the nonce';
  return isSteady
    ? `Every run that has a result takes the same cycles, so the time tells nothing of ${secret}.`
    : `This program jumps on its data, so its time can give ${secret} away.`;
}
