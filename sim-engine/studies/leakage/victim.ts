// What a core has to hide, how its loop takes that, and so which attack has a meaning on it.
import { isBlind, isLambda } from '../../algorithms';
import { isConstantTime } from '../../compile';
import { verifies, type Processor } from '../../designs';

export type Attack = 'read' | 'correlate';

/** A ladder stands for every loop that does the same work for each single bit. */
export type KeyLoop = 'branching' | 'naf' | 'ladder' | 'window' | 'comb';

export const isRandomised = ({ image }: Processor): boolean => image.variables.some(isLambda);

export const isBlinded = ({ image }: Processor): boolean => image.variables.some(isBlind);

/** No two of its runs have the same values, even on the same inputs. */
export const hasFreshValues = (processor: Processor): boolean =>
  isRandomised(processor) || isBlinded(processor);

/** What the main loop goes through. */
export const secretOf = ({ job }: Processor): 'key' | 'nonce' =>
  job.task === 'ecdsa-sign' ? 'nonce' : 'key';

export const hasSecret = ({ job: { task = 'multiply' } }: Processor): boolean => !verifies(task);

export function loopOf({ image }: Processor): KeyLoop {
  const scans = image.instructions.filter(({ opens }) => opens?.of === 'scalar');
  const takes = (digit: string): boolean => scans.some(({ opens }) => opens!.digit === digit);
  if (takes('column')) return 'comb';
  if (takes('window')) return 'window';
  if (isConstantTime(image) || image.schedules.some(({ role }) => role === 'step')) return 'ladder';
  // Only a pass that goes on into the next bits counts them off itself.
  const runsOn = !image.lines && image.instructions.some(({ jump }) => jump === 'done');
  return runsOn ? 'naf' : 'branching';
}

function whyNotRead(processor: Processor): string | undefined {
  const loop = loopOf(processor);
  if (loop === 'comb')
    return 'A comb takes several bits in each pass, and adds in every one. So there is no shape of a 0 and of a 1 to read.';
  if (loop !== 'window' && isBlinded(processor) && !isConstantTime(processor.image))
    return 'Blinding does not save this algorithm: one trace shows r, and then k/r, in the same way as it would show k. This attack follows only one loop, so take the blinding off to see that.';
  if (loop !== 'window') return undefined;
  const next =
    whyNotCorrelate(processor) || hasFreshValues(processor)
      ? ''
      : ' Its values still tell: correlate many traces.';
  return `A window takes several bits in each pass, and adds once whatever they are. So there is no shape of a 0 and of a 1 to read.${next}`;
}

function whyNotCorrelate(processor: Processor): string | undefined {
  if (secretOf(processor) === 'nonce')
    return 'This attack needs one secret and many known points. Signing has one point, and another nonce for each message. The private key does meet a known number in one product, r · key, but no attack here aims at that.';
  const loop = loopOf(processor);
  if (loop === 'comb')
    return 'This attack guesses neighbouring bits, from the top. Each pass of a comb takes bits that lie far apart. Its values do leak, but no attack here follows them.';
  if (loop === 'ladder' || isConstantTime(processor.image)) return undefined;
  const next = loop === 'window' ? '' : ' That is a leak in itself: read a trace.';
  return `This attack needs passes that lie in the same cycles for every key, and these do not.${next}`;
}

/** Why an attack cannot be made on this core, if it cannot. */
export function whyNot(attack: Attack, processor: Processor): string | undefined {
  if (!hasSecret(processor))
    return 'A verification has no secret to find. All that it computes follows from the public key, the message and the signature.';
  return attack === 'read' ? whyNotRead(processor) : whyNotCorrelate(processor);
}
