// A bundle's `make formal`: it passes on every kind of hardware, and each planted fault fails it.
import { describe, expect, it } from 'vitest';
import type { Target } from '../../sim-engine/designs/config/target';
import { make } from '../support/command-line.js';
import { withFiles } from '../support/files';
import { planted } from '../support/hosts';
import { bundleOf } from '../support/simulator';

const TOY = 'pontow-4 curve=toy-2m';
/** Its values take several words, both on the bus and in memory. */
const WIDE = 'laue-huss curve=secp160r1 word=32 algorithm=atomic-ladder randomise=on';

const formal = (files: Record<string, string>, ...words: string[]) =>
  withFiles(files, (folder) => make(folder, ...words));

it.each<[string, Target, string]>([
  [TOY, {}, 'core'],
  [TOY, { bus: 'uart', prefix: 'acme' }, 'uart serial apb secrets core'],
  [WIDE, { bus: 'axi-lite' }, 'axi-lite apb secrets core'],
  ['pipelined-prime blind=on', { bus: 'wishbone', tasks: 'all' }, 'wishbone apb secrets core'],
  ['sasdrich-multi cores=2', { bus: 'apb' }, 'apb secrets'],
  ['pontow-2 curve=toy-2m', { bus: 'apb' }, 'apb'],
  ['pontow-3 curve=toy-2m', {}, 'apb'],
])('%s for %j proves %s', async (setup, target, names) => {
  const files = bundleOf(setup, target);
  const { status, output } = await formal(files, 'formal');
  expect(output.match(/(?<=^PROVED )\S+/gm)?.join(' '), output).toBe(names);
  expect(status).toBe(0);
  const listed = files['README.md'].split('## Proofs')[1].match(/(?<=^\| `)[\w-]+/gm);
  expect(listed!.join(' ')).toBe(names);
});

it('keeps a signing core’s key, nonce and random factors secret alike', () => {
  const files = bundleOf('pipelined-prime curve=toy-p blind=on', { bus: 'apb', tasks: 'all' });
  const secrets = files['formal/parameters.vh'].match(/(?<=; {2}\/\/ )\w+/g);
  expect(secrets).toEqual(expect.arrayContaining(['BLIND', 'LAMBDA', 'NONCE', 'SCALAR']));
  expect(secrets).not.toContain('POINT_X');
});

type Fault = [broken: string, right: string, wrong: string];

describe.each<[proof: string, setup: string, bus: Target['bus'], file: string, faults: Fault[]]>([
  [
    'wishbone',
    TOY,
    'wishbone',
    'ls_wishbone_bridge',
    [
      ['it_is_that_of_the_transfer', 'completes && awaited_q && asked', 'completes'],
      ['a_request_is_passed_on_once', '(take && !partial)', 'take'],
      ['only_what_was_read_comes_out', 'if (completes) dat_o <= prdata_i', 'dat_o <= pwdata_o'],
      ['every_request_is_answered_in_time', 'answer_q <= partial || ', 'answer_q <= '],
    ],
  ],
  [
    'axi-lite',
    TOY,
    'axi-lite',
    'ls_axi_lite_bridge',
    [
      ['an_answer_stays_until_it_is_taken', '(rvalid_o && !rready_i)', "1'b0"],
      ['every_request_is_taken_in_time', ' && !(arvalid_i && pwrite_o)', ''],
      ['a_request_is_passed_on_once', '(take_write && &wstrb_i)', 'take_write'],
    ],
  ],
  [
    'uart',
    TOY,
    'uart',
    'ls_uart_bridge',
    [
      ['only_what_was_read_comes_out', "beyond ? 32'd0 : prdata_i", 'beyond ? pwdata_o : prdata_i'],
      ['the_bridge_keeps_to_apb', 'if (pready_i) begin', 'begin'],
    ],
  ],
  ['serial', TOY, 'uart', 'ls_uart_transmitter', [['it_is_ready_between', "4'd10", "4'd9"]]],
  ['serial', TOY, 'uart', 'ls_uart_receiver', [['it_is_the_byte', 'if (left_q != STOP) ', '']]],
  [
    'apb',
    TOY,
    'apb',
    'ladderscope_apb',
    [
      ['a_transfer_waits_for_its_value', 'pready_o = !moving_q && ', 'pready_o = '],
      ['an_error_comes_only_in_an_access', 'psel_i && penable_i && !deferred_q', 'psel_i'],
      [
        'every_transfer_completes_in_time',
        'deferred_q <= defers',
        'deferred_q <= defers || deferred_q',
      ],
    ],
  ],
  [
    'secrets',
    WIDE,
    'apb',
    'ladderscope_apb',
    [
      ['no_read_depends_on_a_secret', 'shown_q && word', 'word'],
      ['a_secret_stays_in_its_own_window', 'fills_another && ', "1'b0 && "],
      ['no_handshake_depends_on_a_secret', 'irq_o = interrupt_q &&', 'irq_o = buffer_q[99] &&'],
    ],
  ],
  [
    'core',
    TOY,
    'native',
    'ladderscope_core',
    [
      ['only_a_finished_result_is_read', ' && READABLE[host_slot]', ''],
      ['only_a_finished_result_is_read', ' && !refused_o', ''],
      ['only_a_finished_result_is_read', ' && (done_o || ended_q) && !refused_o', ' && !refused_o'],
    ],
  ],
])('the proof %s of %s on %s, with a fault in %s', (proof, setup, bus, file, faults) => {
  it.each(faults)('finds that %s is broken once "%s" is "%s"', async (broken, right, wrong) => {
    const files = planted(bundleOf(setup, { bus }), `rtl/${file}.v`, right, wrong);
    const { status, output } = await formal(files, `formal-${proof}`);
    expect(output).toMatch(new RegExp(`^FAILED ${proof}: cycle \\d+ breaks .*${broken}`, 'm'));
    expect(status).not.toBe(0);
  });
});

it.each([
  ['DEPTH=12', 'PROVED core for 12 cycles'],
  ['DEPTH=3', 'does not get to its example'],
  ['DEPTH=deep', 'DEPTH is a number of cycles'],
  ['ABC=absent', 'absent is missing'],
  ['ABC=true', 'ABC gave no verdict'],
])('with %s it says "%s"', async (setting, said) => {
  const { status, output } = await formal(bundleOf(TOY), 'formal', setting);
  expect(output).toContain(said);
  expect(status === 0).toBe(said.startsWith('PROVED'));
});

it('says so where there is nothing to prove', async () => {
  const { status, output } = await formal(bundleOf('sasdrich-multi cores=2'), 'formal');
  expect([status, output]).toEqual([2, expect.stringContaining('no proofs')]);
});
