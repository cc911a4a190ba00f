// Keys and answers from the `openssl` program.
import { execFileSync } from 'node:child_process';
import { createPrivateKey } from 'node:crypto';
import { join } from 'node:path';
import { withFiles } from './files';

export const openssl = (words: string, input?: Uint8Array): Buffer =>
  execFileSync('openssl', words.split(' '), { input, stdio: 'pipe' });

export const newKey = (curve: string): Buffer =>
  openssl(curve === 'X25519' ? 'genpkey -algorithm X25519' : `ecparam -genkey -name ${curve}`);

export const rawKey = (pem: Buffer): Buffer =>
  Buffer.from(createPrivateKey(pem).export({ format: 'jwk' }).d!, 'base64url');

/** What `openssl pkeyutl -derive` makes of two private keys, in hexadecimal. */
export const sharedSecret = (mine: Buffer, theirs: Buffer): Promise<string> =>
  withFiles({ peer: openssl('pkey -pubout', theirs), key: mine }, (folder) => {
    const words = ['-derive', '-inkey', join(folder, 'key'), '-peerkey', join(folder, 'peer')];
    return execFileSync('openssl', ['pkeyutl', ...words]).toString('hex');
  });
