// A signature that the core made, in the forms in which something else can check it.
import type { ReactElement } from 'react';
import {
  publicKeyPem,
  signatureDer,
  withTask,
  type Configuration,
  type Processor,
} from '../../../sim-engine/designs';
import {
  bytesToHex,
  formatPoint,
  hexToBytes,
  referenceMultiply,
  type Point,
} from '../../../sim-engine/math';
import { giveUp } from '../../session/give-up';
import { withoutWriting } from '../../session/settings/to-task';
import { download } from '../../ui/download';
import { Icon } from '../../ui/Icon';
import styles from './Details.module.css';

interface Props {
  processor: Processor;
  signature: Point;
  onLeave(): void;
}

export function Signature({ processor: { curve, job }, signature, onLeave }: Props): ReactElement {
  const der = signatureDer(signature);
  const { digest } = job.inputs!;
  const publicKey = (): Point => referenceMultiply(curve, job.scalar, curve.base) as Point;
  const files: Record<string, () => Uint8Array | string> = {
    'signature.der': () => der,
    'digest.bin': () => hexToBytes(digest),
    ...(curve.oid && { 'public.pem': () => publicKeyPem(curve, publicKey()) }),
  };
  const toVerification = (now: Configuration): Configuration => ({
    ...withTask(withoutWriting(now), 'ecdsa-verify'),
    point: formatPoint(curve, publicKey()),
    inputs: { digest, r: signature.r.toString(16), s: signature.s.toString(16) },
  });
  return (
    <>
      <p className={styles.bytes} data-testid="result-bytes">
        In DER, it is <code>{bytesToHex(der)}</code>
      </p>
      <div className={styles.files}>
        {Object.entries(files).map(([name, make]) => (
          <button
            key={name}
            data-once
            onClick={() => download(name, make() as BlobPart, 'application/octet-stream')}
          >
            <Icon name="download" /> {name}
          </button>
        ))}
        <button
          className="link push"
          onClick={() => {
            onLeave();
            giveUp(toVerification);
          }}
        >
          Verify it on the core <Icon name="arrow" />
        </button>
      </div>
      {curve.oid && (
        <p className={styles.bytes}>
          OpenSSL checks these files with{' '}
          <code data-testid="openssl">
            openssl pkeyutl -verify -pubin -inkey public.pem -sigfile signature.der -in digest.bin
          </code>
        </p>
      )}
    </>
  );
}
