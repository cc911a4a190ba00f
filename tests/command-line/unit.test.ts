// A person's own unit on the command line and in the library, and RTL with no Verilator.
import { spawnSync } from 'node:child_process';
import { createECDH } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ladderscope, ladderscopeJson, make, startServer } from '../support/command-line.js';
import { withFiles } from '../support/files';
import { hdl, hdlPath, piped } from '../support/modules';
import { ifSlow, SLOW } from '../support/slow';

const REDC = hdlPath('redc.v');
const UNREDUCED = hdl('redc.v', ['acc >= n ? acc - n : acc', 'acc']);
const library = await import(join(process.cwd(), 'dist/cli/library.js'));

it('says what a module is, and exits by whether it is right', async () => {
  expect(ladderscopeJson('unit', REDC, '--curve', 'p-256')).toMatchObject({
    top: 'redc',
    does: 'montgomery',
    shift: 256,
    latency: 258,
    constantTime: true,
    vectors: 500,
    failed: null,
  });
  const untidy = `\uFEFF${UNREDUCED['redc.v'].replaceAll('\n', '\r\n')}`;
  await withFiles(
    {
      'my mult.V': untidy,
      'odd.v': hdl('redc.v', ['input go,', 'input go, input mode,'])['redc.v'],
    },
    async (folder) => {
      const wrong = ladderscope(
        'unit',
        join(folder, 'my mult.V'),
        '--curve',
        'P-192',
        '--out',
        join(folder, 'kit'),
      );
      expect([wrong.status, wrong.stdout]).toEqual([
        1,
        expect.stringContaining('The last subtraction is missing'),
      ]);
      expect(readFileSync(join(folder, 'kit/failure.vcd'), 'utf8')).toContain(' product [191:0] ');
      for (const goal of ifSlow('sim-verilator')) {
        const { output } = await make(
          join(folder, 'kit'),
          goal,
          `RTL=${join(process.cwd(), REDC)}`,
        );
        expect(output).toContain('PASS: 500');
      }
      const refused = ladderscope(
        'run',
        'laue-huss',
        '--unit',
        `multiplier=${join(folder, 'my mult.V')}`,
      );
      expect([refused.status, refused.stderr]).toEqual([
        1,
        expect.stringContaining('last subtraction'),
      ]);
      const unclear = ladderscope('unit', join(folder, 'odd.v'), '--curve', 'P-192');
      expect([unclear.status, unclear.stderr]).toEqual([
        2,
        expect.stringContaining('What is mode for? Say so with --port'),
      ]);
      expect(
        ladderscope(
          'unit',
          join(folder, 'odd.v'),
          '--curve',
          'P-192',
          '--port',
          'Low=mode',
          '--param',
          'width=0xc8',
        ).stdout,
      ).toContain('2^−200');
    },
  );
});

it('gives OpenSSL’s point on a module, in lockstep, and again from its bundle’s configuration', async () => {
  const ecdh = createECDH(SLOW ? 'prime256v1' : 'prime192v1');
  ecdh.setPrivateKey('c0ffee'.repeat(SLOW ? 10 : 7), 'hex');
  const job = [
    '--curve',
    SLOW ? 'P-256' : 'P-192',
    '--scalar',
    ecdh.getPrivateKey('hex'),
    '--unit',
    `multiplier=${REDC}`,
  ];
  const { result, rtlEngine } = ladderscopeJson('run', 'laue-huss', ...job, '--engine', 'lockstep');
  expect([`04${result.x}${result.y}`, rtlEngine]).toEqual([ecdh.getPublicKey('hex'), 'netlist']);
  await withFiles({}, (folder) => {
    ladderscopeJson('export', 'laue-huss', ...job, '--out', folder);
    expect(readFileSync(join(folder, 'rtl/redc.v'))).toEqual(readFileSync(REDC));
    expect(ladderscopeJson('run', join(folder, 'ladderscope.json')).result).toEqual(result);
    expect(
      ladderscopeJson(
        'run',
        join(folder, 'ladderscope.json'),
        '--curve',
        'toy-p',
        '--scalar',
        '1',
        '--point',
        'base',
      ).cycles,
    ).toBeLessThan(9000);
  });
});

it('opens a unit that version 2 stored', () => {
  const { result, cycles } = ladderscopeJson('run', 'tests/fixtures/unit-configuration-v2.json');
  expect([result, cycles]).toEqual([
    ladderscopeJson('run', 'pontow-4', '--curve', 'toy-2m').result,
    1837,
  ]);
});

it('runs the RTL with no Verilator, and says which engine did', () => {
  const run = (PATH: string, ...more: string[]) =>
    JSON.parse(
      spawnSync(
        process.execPath,
        ['dist/cli/ladderscope.js', 'run', 'pontow-4', '--json', ...more],
        { env: { PATH }, encoding: 'utf8' },
      ).stdout,
    );
  const changed = ['--curve', 'B-163', '--set', 'digit=11'];
  expect(run('', ...changed, '--engine', 'rtl')).toEqual({
    ...run('', ...changed),
    engine: 'rtl',
    rtlEngine: 'netlist',
  });
  expect(run('', '--engine', 'lockstep').rtlEngine).toBe('verilator');
});

it('sweeps the latency of a unit that is only numbers, and exports none', () => {
  const unit = ['--unit', 'Multiplier = latency: 40, luts: 1,200'];
  const { points } = ladderscopeJson(
    'sweep',
    'pontow-4',
    '--curve',
    'toy-2m',
    ...unit,
    '--vary',
    'latency=10..30:10',
  );
  expect(points[2].cycles - points[1].cycles).toBe(points[1].cycles - points[0].cycles);
  expect(points[1].cycles).toBeGreaterThan(points[0].cycles);
  expect(points[0].luts).toBeGreaterThan(1200);
  expect(ladderscope('export', 'pontow-4', ...unit, '--out', 'nowhere').stderr).toContain(
    'What is missing is its module',
  );
});

it.each([
  [['--unit', 'multiplier=40'], 'multiplier=latency:40'],
  [['--unit', 'multiplier=latncy:4'], 'no "latncy"'],
  [['--unit', 'multiplier=interval:4'], 'latency'],
  [['--unit', 'divider=latency:4'], 'no unit "divider"'],
  [['--unit', 'adder=latency:4', '--unit', 'adder=latency:5'], 'Two units'],
  [['--unit', 'adder=latency:4', '--top', 'm'], '--top, --param and --port are for'],
  [['--unit', 'adder=README.md'], 'no file of Verilog'],
])('names the cause of %j', (flags, cause) => {
  const { status, stderr } = ladderscope('run', 'pontow-4', ...flags);
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
});

it.runIf(SLOW)('grades a folder of HDL, in which a bad file spoils only its row', async () => {
  const configuration = readFileSync('tests/fixtures/unit-configuration-v2.json');
  const handedIn = {
    'ada/redc.v': hdl('redc.v')['redc.v'],
    'ada/report.pdf': '%PDF',
    'ben.vhd': hdl('doubling.vhd')['doubling.vhd'],
    'cy.v': UNREDUCED['redc.v'],
    'dee.v':
      'module m(input a, output b); integer i; reg r; always @* for (i = 0; i >= 0; i = i) r = a; endmodule',
    'eve.v': 'module m(input a; endmodule',
    'fay.json': configuration,
    'gus.v': piped('sum', '(a + b) % m', 1)['sum.v'],
  };
  const { grades } = await withFiles(handedIn, (folder) =>
    ladderscopeJson('grade', 'tests/fixtures/assignment-v2.json', folder, '--timeout', '30'),
  );
  expect(grades.map(({ file, status }) => `${file} ${status}`)).toEqual([
    'ada over-budget',
    'ben.vhd pass',
    'cy.v wrong',
    'dee.v refused',
    'eve.v refused',
    'fay.json refused',
    'gus.v refused',
  ]);
  const [ada, ben, cy] = grades;
  expect(ada).toMatchObject({
    latency: 10,
    areaSource: 'synthesised',
    score: Math.round(ada.area * ada.cycles),
    note: 'Over budget: latency 10 > 9. Not read: report.pdf.',
  });
  expect(ada.area).toBe(ada.luts + ada.flipFlops);
  expect([ben.latency, ben.flipFlops >= 12]).toEqual([9, true]);
  expect(cy.note).toContain('last subtraction');
  const plain = await withFiles({ 'a.json': configuration }, (folder) =>
    ladderscopeJson('grade', 'tests/fixtures/assignment-v1.json', folder),
  );
  expect(plain.grades[0].note).toContain('takes no unit');
});

it('never lets the server take a unit', async () => {
  const server = await startServer();
  const answer = await fetch(`${server.url}api/model`, {
    method: 'POST',
    body: readFileSync('tests/fixtures/unit-configuration-v2.json'),
  });
  const said = [answer.status, await answer.text()];
  server.stop();
  expect(said).toEqual([400, expect.stringContaining('takes no unit')]);
});

it('does all of it in the library', async () => {
  const files = hdl('redc.v');
  expect((await library.unit({ files: UNREDUCED }, { curve: 'toy-p' })).failed.hint).toContain(
    'last subtraction',
  );
  expect(await library.testbench({ does: 'add' }, { curve: 'toy-p' })).toHaveProperty([
    'rtl/my_adder.v',
  ]);
  const request = {
    design: 'laue-huss',
    curve: 'toy-p',
    units: { multiplier: { files }, adder: { latency: 2 } },
  };
  const saved = await library.configure(request);
  expect([saved.version, (await library.run(saved)).result]).toEqual([
    2,
    (await library.run({ design: 'laue-huss', curve: 'toy-p' })).result,
  ]);
  await expect(
    library.run({ ...request, units: { multiplier: { files, latency: 3 } } }),
  ).rejects.toThrow('no "latency"');
});
