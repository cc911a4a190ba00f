// Tasks, algorithms and `find`, from the command line and the library, against OpenSSL.
import { createSign, generateKeyPairSync, sign } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { p256 } from '@noble/curves/nist';
import { sha384 } from '@noble/hashes/sha2';
import { expect, it } from 'vitest';
import * as library from '../../dist/cli/library.js';
import { ladderscope } from '../support/command-line.js';
import { withFiles } from '../support/files';
import { newKey, openssl } from '../support/openssl';
import { SLOW } from '../support/slow';

/** In `words`, a name that follows @ or ./ is a file of the folder. */
const inFolder = (folder: string) => (words: string) =>
  ladderscope(...words.replaceAll('@', `@${folder}/`).replaceAll('./', `${folder}/`).split(' '));

it('verifies OpenSSL’s signature, rejects it with a bit changed, and makes one that OpenSSL accepts', () => {
  const key = newKey('prime256v1');
  const files = {
    'key.pem': key,
    'public.pem': openssl('pkey -pubout', key),
    a: 'Hello',
    b: 'Helln',
  };
  return withFiles(files, (folder) => {
    const run = inFolder(folder);
    openssl(`dgst -sha256 -sign ${folder}/key.pem -out ${folder}/theirs ${folder}/a`);
    const verdicts = ['a', 'b'].map((message) => {
      const { status, stdout } = run(
        `run laue-huss --task ecdsa-verify --point @public.pem --input signature=@theirs --input message=@${message} --input hash=sha256 --json`,
      );
      return [status, JSON.parse(stdout).result];
    });
    expect(verdicts).toEqual([true, false].map((valid) => [0, { valid }]));
    const { stdout } = run(
      'run laue-huss --task ecdsa-sign --input key=@key.pem --input message=@a --input hash=sha256 --out ./ours',
    );
    expect(stdout).toMatch(/^scalar +a private key, not shown$.*^timing +constant$/ms);
    expect(
      `${openssl(`dgst -sha256 -verify ${folder}/public.pem -signature ${folder}/ours ${folder}/a`)}`,
    ).toMatch('Verified OK');
  });
});

it('runs a task’s vectors, in our format and in CAVP’s', () => {
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'prime256v1' });
  const { d } = privateKey.export({ format: 'jwk' });
  const secret = Buffer.from(d, 'base64url').toString('hex');
  const { x, y } = p256.Point.BASE.multiply(BigInt(`0x${secret}`)).toAffine();
  const joined = createSign('sha384')
    .update('abc')
    .sign({ key: privateKey, dsaEncoding: 'ieee-p1363' }, 'hex');
  const [r, s] = [joined.slice(0, 64), joined.slice(64)];
  const { Fn } = p256.Point;
  const [e, ...numbers] = [
    Buffer.from(sha384('abc').slice(0, 32)).toString('hex'),
    r,
    s,
    secret,
  ].map((each) => BigInt(`0x${each}`));
  const k = Fn.div(Fn.create(e + numbers[0] * numbers[2]), numbers[1]);
  const signed = `Qx = ${x.toString(16)}\nQy = ${y.toString(16)}\nR = ${r}\nS = ${s}`;
  const files = {
    gen: `[P-256,SHA-384]\n\nMsg = 616263\nd = ${secret}\nk = ${k.toString(16)}\n${signed}\n`,
    ver: `[P-256,SHA-384]\nMsg = 616263\n${signed}\nResult = P (0 )\nMsg = 616264\n${signed}\nResult = F (1 - Message changed)\n[P-256,SHA-256]\nMsg = 616263\n${signed}\nResult = P\n`,
    own: JSON.stringify({
      curve: 'P-256',
      cases: [
        {
          point: `${x.toString(16)},${y.toString(16)}`,
          inputs: { message: '616263', hash: 'sha384', signature: joined },
          result: { valid: true },
        },
      ],
    }),
  };
  return withFiles(files, (folder) => {
    const run = (words: string) => inFolder(folder)(`run laue-huss --vectors ./${words}`);
    const checks = (words: string) => run(words).stdout.match(/right|WRONG/g);
    expect(checks('gen --task ecdsa-sign')).toEqual(['right']);
    expect(checks('ver --task ecdsa-verify')).toEqual(['right', 'right', 'WRONG']);
    expect(checks('own --task ecdsa-verify')).toEqual(['right']);
    expect(run('ver').stderr).toContain('SigVer is for the task ecdsa-verify, not multiply');
  });
});

it('runs a text that it printed, and names the line of a mistake or a counterexample', () => {
  const { stdout: text } = ladderscope('algorithm', 'pontow-4');
  const files = {
    same: text,
    wrong: text.replace('if bit', 'if not bit'),
    typo: text.replace('clear', 'claer'),
  };
  return withFiles(files, (folder) => {
    const run = (name: string) =>
      inFolder(folder)(`run pontow-4 --curve toy-2m --algorithm ${name}`);
    expect(run('./same').stdout).toMatch(/^timing +depends on the secret, at lines 16, 21, 22$/m);
    expect(['./wrong', './typo', 'wnaf'].map(run)).toMatchObject([
      { status: 1, stderr: expect.stringMatching(/With scalar = 44, point = 03,57 it gives/) },
      { status: 2, stderr: expect.stringMatching(/line 11: There is no .* claer/) },
      { status: 2, stderr: expect.stringMatching(/--set algorithm=wnaf/) },
    ]);
  });
});

it('the library takes a task and a text, and saves both', async () => {
  const { privateKey, publicKey } = generateKeyPairSync('ed25519');
  const message = Buffer.from('Hello');
  const inputs = {
    public: publicKey.export({ type: 'spki', format: 'pem' }),
    signature: sign(null, message, privateKey),
    message,
  };
  const saved = await library.configure({ design: 'laue-huss', task: 'ed25519-verify', inputs });
  expect([saved.version, saved.curve]).toEqual([2, 'ed25519']);
  expect((await library.run(saved)).result).toEqual({ valid: true });

  const toy = { design: 'pontow-4', curve: 'toy-2m', task: 'ecdh' };
  const own = { algorithm: await library.algorithm(toy) };
  expect(await library.run({ ...toy, own })).toEqual({
    ...(await library.run(toy)),
    secretBranches: [],
  });
  const { designs } = await library.list({ task: 'ecdsa-sign' });
  expect(designs.map(({ id }) => id)).toEqual(['laue-huss', 'pipelined-prime']);
});

it('says where a typed key has gone', () =>
  withFiles({}, (folder) => {
    const words = 'export pontow-4 --curve toy-2m --task ecdh --scalar 2a --out ./core';
    expect(inFolder(folder)(words).stdout).toMatch('Your key is now in the bundle too');
  }));

it('the library refuses a name or a table that is none', async () => {
  const calls = [
    () => library.find({ curve: 'toy-p', board: null }),
    () => library.list({ task: 3 }),
    () => library.run({ design: 'laue-huss', task: 'ecdsa-sign', inputs: 'ab' }),
  ];
  for (const call of calls) await expect(call()).rejects.toThrow(/is a name|is an object/);
});

const FIND = 'find --curve toy-2m --task ecdh --set digit=2 --set fetch=0';

it('finds a core, saves it, and says which limit to relax', () =>
  withFiles({}, async (folder) => {
    const run = inFolder(folder);
    const report = JSON.parse(run(`${FIND} --max-luts 0.4k --out ./core.json --json`).stdout);
    const parameters = { digit: 2, fetch: 0 };
    expect(await library.find({ curve: 'toy-2m', task: 'ecdh', maxLuts: 400, parameters })).toEqual(
      report,
    );
    const saved = JSON.parse(readFileSync(`${folder}/core.json`, 'utf8'));
    for (const configuration of [saved, report.matches[0].configuration])
      expect(await library.run(configuration)).toMatchObject({
        cycles: report.matches[0].cycles,
        constantTime: true,
      });
    expect(run(`${FIND} --max-luts 10`)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/Nothing fits.*\n +Allow (\d+) LUTs: --max-luts \1\n$/),
    });
  }));

it.runIf(SLOW)('confirms a core by synthesis, and exports it by the command that it prints', () =>
  withFiles({}, (folder) => {
    const run = inFolder(folder);
    const { status, stdout } = run(`${FIND} --board hx8k --confirm`);
    expect([status, stdout]).toEqual([
      0,
      expect.stringMatching(/Synthesised by Yosys.*\nSynthesis confirms/),
    ]);
    const [, words] = /ladderscope (export .*) --out core/.exec(stdout)!;
    expect(JSON.parse(run(`${words} --out ./core --json`).stdout)).toMatchObject({
      board: 'hx8k',
      constantTime: true,
    });
  }),
);
