// A bundle's LiteX wrapper in a whole SoC, whose VexRiscv runs the C driver under LiteX's simulator.
import { createECDH } from 'node:crypto';
import { resolve } from 'node:path';
import { expect, it } from 'vitest';
import { shell } from '../support/hosts';
import { bundleOf } from '../support/simulator';

it('agrees with OpenSSL on a P-256 secret, and raises the processor’s interrupt', async () => {
  const [ours, theirs] = [createECDH('prime256v1'), createECDH('prime256v1')];
  ours.generateKeys();
  const keys = { SECRET: ours.getPrivateKey(), PEER: theirs.generateKeys() };
  const header = Object.entries(keys).map(
    ([name, bytes]) => `static const unsigned char ${name}[] = {${bytes.join()}};\n`,
  );
  const files = bundleOf('pipelined-prime curve=P-256', { bus: 'wishbone', prefix: 'acme' });
  const { output } = await shell(
    { ...files, 'keys.h': header.join('') },
    `PYTHONPATH=soc:$PYTHONPATH python3 "${resolve('tests/slow/litex/soc.py')}" acme`,
  );
  expect(output.match(/^[A-Z]+ [0-9a-f]{8,}$/gm), output).toEqual([
    'SETUP 00000000',
    'EXCHANGE 00000000',
    `SHARED ${theirs.computeSecret(ours.getPublicKey()).toString('hex')}`,
    'BEFORE 00000000',
    'DONE 00000001',
    'ACKNOWLEDGED 00000000',
  ]);
});
