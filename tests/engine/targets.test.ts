import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { findPart } from '../../sim-engine/hardware/board/parts';
import { buildPlanOf } from '../../sim-engine/hardware/board/plan';
import type { Target } from '../../sim-engine/designs/config/target';
import { parsePins } from '../../sim-engine/hardware/board/typed-target';
import { parseConfiguration } from '../../sim-engine/designs/config/configuration';
import { formatLink, parseLink } from '../../sim-engine/studies/links/link';
import { buildProcessor, type Processor } from '../../sim-engine/designs/config/processor';
import { InputError } from '../../sim-engine/base/errors';
import { buildBundle } from '../../sim-engine/hardware/hardware-of';
import { bundleOf, core, processorOf } from '../support/simulator';

const TOY = 'pontow-4 curve=toy-2m';
const toy = processorOf(TOY);
const OWN = { part: 'iCE40UP5K-SG48', oscillator: 48, pins: { clock: '20', rx: '3', tx: '4' } };

function resolved(target: Target, processor: Processor = toy) {
  return buildPlanOf({ ...processor, configuration: { ...processor.configuration, target } })
    .target;
}

it.each<[Target, string]>([
  [{}, 'native'],
  [{ part: 'xc7a35tcpg236-1' }, 'native'],
  [{ board: 'basys3' }, 'uart'],
  [{ board: 'pynq-z2' }, 'axi-lite'],
  [{ board: 'zedboard' }, 'axi-lite'],
  [{ board: 'zedboard', bus: 'uart', pins: { rx: 'Y11', tx: 'AA11' } }, 'uart'],
  [OWN, 'uart'],
])('%j is on the %s interface', (target, bus) => {
  expect(resolved(target).bus).toBe(bus);
});

it.each([
  ['arty-a7-35', 'xdc', 'xc7a35ticsg324-1L', 'E3 A9 D10 H5 D9', '-period 10.000'],
  ['arty-a7-100', 'xdc', 'xc7a100tcsg324-1', 'E3 A9 D10 H5 D9', '-period 10.000'],
  ['basys3', 'xdc', 'xc7a35tcpg236-1', 'W5 B18 A18 U16 U18', 'CFGBVS VCCO'],
  [
    'pynq-z2',
    'xdc',
    'xc7z020clg400-1',
    '- Y14 W14 R14 D19',
    '-period 10.000 [get_pins {u_processor/FCLKCLK[0]}]',
  ],
  ['zedboard', 'xdc', 'xc7z020clg484-1', '- - - T22 -', '100 MHz'],
  ['ulx3s-85', 'lpf', 'LFE5U-85F-6BG381C', 'G2 M1 L4 B2 R1', 'LVCMOS33 PULLMODE=DOWN'],
  ['icebreaker', 'pcf', 'iCE40UP5K-SG48', '35 6 9 11 10', 'clock_i 12'],
  ['hx8k', 'pcf', 'iCE40HX8K-CT256', 'J3 B10 B12 C3 -', 'clock_i 12'],
  ['tang-nano-9k', 'cst', 'GW1NR-LV9QN88PC6/I5', '52 18 17 10 4', '"led_o" IO_TYPE=LVCMOS18'],
])('%s has its maker’s pins in its .%s file', (board, ending, part, sites, more) => {
  const text = bundleOf(TOY, { board, bus: board === 'zedboard' ? 'axi-lite' : 'uart' })[
    `boards/${board}.${ending}`
  ];
  const siteOf = (port: string): string =>
    new RegExp(
      `PACKAGE_PIN (\\w+) .* ${port}]|"${port}" SITE "(\\w+)"|set_io.* ${port} (\\w+)|IO_LOC "${port}" (\\w+)`,
    )
      .exec(text)
      ?.slice(1)
      .join('') ?? '-';
  expect(['clock_i', 'rx_i', 'tx_o', 'led_o', 'button_i'].map(siteOf).join(' ')).toBe(sites);
  expect(text).toContain(part);
  expect(text).toContain(more);
});

describe('the clock', () => {
  const board = 'ulx3s-85';

  it('is the paper’s, then the design’s, then the target’s', () => {
    const faster = processorOf(`${TOY} clock=200`);
    expect(resolved({ board })).toMatchObject({
      MHz: 25,
      clockReason: 'That is the paper’s clock.',
    });
    expect(resolved({ board }, faster).MHz).toBe(200);
    expect(resolved({ board, clock: 40 }, faster).MHz).toBe(40);
  });

  it('is lowered, with the reason in the README, where an ASIC’s is out of reach', () => {
    const setup = 'puttmann-accelerator curve=toy-2m';
    const { MHz } = resolved({ board }, processorOf(setup));
    expect(MHz).toBeLessThan(100);
    const files = bundleOf(setup, { board });
    expect(files['README.md']).toContain(
      `runs at ${MHz} MHz. The paper’s 625 MHz is estimated to be out of reach`,
    );
    expect(files['boards/ladderscope_board.v']).toContain(`.CLOCK_HZ(${MHz * 1e6})`);
  });

  it('is the tested one for our own design as it comes, and a guess once that is changed', () => {
    expect(resolved({ board }, processorOf('pipelined-prime')).MHz).toBe(65);
    for (const change of ['multipliers=2', 'curve=P-224', 'task=ecdh']) {
      const { clockReason } = resolved({ board }, processorOf(`pipelined-prime ${change}`));
      expect(clockReason).toContain('The design’s 65 MHz is estimated to be out of reach');
    }
  });

  it('says when the board can only come near', () => {
    const { MHz, clockReason } = resolved({ board: 'hx8k', clock: 100 });
    expect([MHz, clockReason]).toEqual([99, expect.stringContaining('nearest below 100 MHz')]);
  });
});

describe('as people type it', () => {
  it.each([
    [' XC7A35T-1CPG236C ', 'xc7a35tcpg236-1'],
    ['XC7A35TICSG324-1l', 'xc7a35ticsg324-1L'],
    ['xc7z007sclg225-1', 'xc7z007sclg225-1'],
    ['lfe5um5g-85f-8bg381c', 'LFE5UM5G-85F-8BG381C'],
    ['gw1nr lv9 qn88p c6/i5', 'GW1NR-LV9QN88PC6/I5'],
    ['GW1N-UV9QN88C6I5', 'GW1N-UV9QN88C6/I5'],
    ['ice40hx8k ct256', 'iCE40HX8K-CT256'],
  ])('%j is the part %s', (typed, name) => expect(findPart(typed).name).toBe(name));

  it('a list of pins may have any separators', () => {
    expect(parsePins(' CLK = e3,rx:a9; led=!h5\r\n')).toEqual({
      clock: 'e3',
      rx: 'a9',
      led: '!h5',
    });
    expect(() => parsePins('rx=A9 rx=B9')).toThrow('given twice');
  });

  it('an untidy target gives the bytes of a tidy one', () => {
    const untidy = {
      prefix: ' acme_ ',
      board: ' Arty_A7 35',
      part: '',
      oscillator: 100,
      pins: { led: ' ~ j05', rx: 'a9', button: 'None' },
    };
    const tidy = { board: 'arty-a7-35', pins: { led: '!J5', button: 'none' }, prefix: 'acme' };
    expect(bundleOf(TOY, untidy)).toEqual(bundleOf(TOY, tidy));
  });
});

it.each<[Target, string]>([
  [{ board: 'de0' }, 'There is no board "de0"'],
  [{ board: 'zedboard', bus: 'uart' }, 'has no serial pins'],
  [{ board: 'hx8k', bus: 'axi-lite' }, 'can drive the axi-lite interface'],
  [{ board: 'hx8k', part: 'iCE40HX8K-CB132' }, 'does not have the package'],
  [{ board: 'hx8k', pins: { led: 'J3' } }, 'both clock and led'],
  [{ board: 'hx8k', pins: { rx: '!A1' } }, 'can be active low'],
  [{ board: 'hx8k', pins: { clock: 'none' } }, 'needs a clock pin'],
  [{ board: 'icebreaker', pins: { rx: 'A9' } }, 'names like 35'],
  [{ board: 'icebreaker', pins: { rx: '49' } }, 'whose 48 pins'],
  [{ board: 'tang-nano-9k', pins: { rx: '89' } }, 'whose 88 pins'],
  [{ board: 'tang-nano-9k', bus: 'wishbone' }, 'can drive the wishbone interface'],
  [{ part: 'GW1NR-UV9QN88PC7/I6' }, 'part that Ladderscope knows'],
  [{ board: 'basys3', pins: { rx: 'O9' } }, 'is not a pin'],
  [{ board: 'basys3', pins: { rx: 'AZ9' } }, 'is not a pin'],
  [{ board: 'basys3', pins: { rx: 'A40' } }, 'is not a pin'],
  [{ board: 'zedboard', pins: { rx: 'Y11' } }, 'rx pin has no use with the axi-lite'],
  [{ board: 'pynq-z2', pins: { clock: 'Y9' } }, 'frequency of its oscillator'],
  [{ board: 'hx8k', clock: 275 }, 'from 3 to 2'],
  [{ board: 'hx8k', clock: 2 }, 'from 3 to 2'],
  [{ bus: 'uart', clock: 1 }, 'from 3 to 450 MHz'],
  [{ part: 'LFE5U-25F-6BG756C' }, 'part that Ladderscope knows'],
  [{ part: 'LFE5UM-12F-6BG381C' }, 'part that Ladderscope knows'],
  [{ part: 'xc7a35t' }, 'Give its package and speed'],
  [{ pins: { clock: 'E3' } }, 'need a board or a part'],
  [{ ...OWN, oscillator: undefined }, 'frequency of its oscillator'],
  [{ ...OWN, oscillator: 4, clock: 3 }, 'too slow for 115200 baud'],
  [{ board: 'zedboard', pins: { clock: 'Y9' }, oscillator: 8 }, 'of 10 MHz or more'],
  [{ board: 'zedboard', oscillator: 33 }, 'FCLK_CLK0, which can be 20, 25'],
  [{ prefix: '2fast' }, 'must be a letter'],
  [{ prefix: 'a'.repeat(33) }, '32 characters at most'],
])('refuses %j', (target, cause) => {
  expect(() => resolved(target)).toThrow(InputError);
  expect(() => resolved(target)).toThrow(cause);
});

it.each<[string, Target, RegExp]>([
  ['sasdrich-multi', { board: 'basys3' }, /does not fit the xc7a35t.* DSPs .* has 90/],
  ['sasdrich-single', { part: 'iCE40HX8K-CT256' }, /no true dual-port RAM.*another part/],
  ['saqib', { board: 'icebreaker' }, /does not fit the iCE40UP5K/],
  ['saqib', { board: 'arty-a7-100', clock: 300 }, /clock must be from 3 to 1\d\d MHz/],
  [`${TOY} clock=1`, { board: 'hx8k' }, /clock must be from 3/],
])('%s is not exported for %j', (setup, target, cause) => {
  expect(() => bundleOf(setup, target)).toThrow(InputError);
  expect(() => bundleOf(setup, target)).toThrow(cause);
});

it('does without a PLL in the package that has none', () => {
  const pins = { clock: 'D7', rx: 'A1', tx: 'A2' };
  const { clocking } = resolved({ part: 'iCE40LP1K-CM49', pins, oscillator: 48, clock: 20 });
  expect(clocking).toEqual({ sourceMHz: 48, divide: 3, MHz: 16 });
});

it.each<[Target, string]>([
  [{ board: 'pynq-z2' }, 'get_bd_pins ps/FCLK_CLK0'],
  [{ board: 'zedboard' }, 'get_bd_pins ps/FCLK_CLK0'],
  [{ board: 'zedboard', pins: { clock: 'Y9' } }, 'get_bd_ports clock_i'],
])('the block design for %j is clocked by [%s]', (target, source) => {
  const files = bundleOf(TOY, target);
  expect(files['boards/block_design.tcl']).toContain(`[${source}] [get_bd_pins clocks/clk_in1]`);
  expect(Object.values(files).join()).not.toContain('H16');
});

it('refuses a bus or a board for one instruction’s unit', () => {
  const unit = processorOf('puttmann-ncore curve=toy-2m ise=3');
  expect(() => resolved({ bus: 'apb' }, unit)).toThrow('only the native interface, not apb');
  expect(() => resolved({ board: 'hx8k' }, unit)).toThrow('cannot stand alone on a board');
});

it.each(['$(X)', '[x]', '; x', '\nx', '"', '}', ' #', ': x', '*/', '@TOP@', '/..', '\\'])(
  'no text with %j in it reaches a script',
  (syntax) => {
    const board = 'basys3';
    for (const target of [
      { board: board + syntax },
      { part: `xc7a35tcpg236-1${syntax}` },
      { board, pins: { led: `A1${syntax}` } },
      { prefix: `acme${syntax}` },
    ]) {
      expect(() => resolved(target)).toThrow(InputError);
    }
  },
);

it.each<[string, Target]>([
  [TOY, {}],
  [TOY, { ...OWN, clock: 16.5, prefix: 'Acme' }],
  ['laue-huss curve=toy-p clock=80', { board: 'PYNQ-Z2', prefix: 'ls' }],
  ['pontow-3 curve=toy-2m', { board: 'ulx3s-85', part: 'LFE5U-25F-6BG381C' }],
  [TOY, { board: 'pynq-z2', pins: { clock: 'Y9' }, oscillator: 100 }],
  [TOY, { board: 'zedboard', pins: { clock: 'Y9' } }],
  [TOY, { part: 'xc7z010clg400-1', oscillator: 100 }],
  ['sasdrich-multi cores=2', { board: 'arty-a7-100' }],
  ['puttmann-ncore curve=toy-2m ise=2', { prefix: 'acme' }],
])('%s for %j comes again, byte for byte, from its ladderscope.json', (setup, target) => {
  const files = bundleOf(setup, target);
  const saved = parseConfiguration(Buffer.from(files['ladderscope.json']));
  expect(Object.entries(buildBundle(core, buildProcessor(saved)))).toEqual(Object.entries(files));
  expect(Object.values(files).join()).not.toMatch(/@[A-Z_]+@|\bundefined\b|\bNaN\b/);
});

it('a target of version 1 opens whole, from a file and from a link', () => {
  const { saved, link } = JSON.parse(readFileSync('tests/fixtures/target-v1.json', 'utf8'));
  const configuration = parseConfiguration(Buffer.from(JSON.stringify(saved)));
  expect(resolved(configuration.target!).stored).toEqual(saved.target);
  expect(parseLink(link).configuration.target).toEqual(saved.target);
  expect(parseLink(formatLink({ configuration, view: {} })).configuration.target).toEqual(
    saved.target,
  );
});
