// Pins and clocks, in each tool's own language.
import type { Top } from '../bus/tops';
import { domainsOf, PIN_PORTS, clockSourceOf, wiredPins, type Domain } from './board-top';
import { BOARDS, type Board, type Pin, type BoardSignal } from './boards';
import { formatMHz } from './clocking';
import { isZynq, voltsOf } from './parts';
import type { ResolvedTarget } from './resolve-target';

const period = (MHz: number): string => (1000 / MHz).toFixed(3);

/** An input that nothing drives must rest at its idle level. */
function pullOf(signal: BoardSignal, { activeLow }: Pin): 'UP' | 'DOWN' | undefined {
  if (signal === 'button') return activeLow ? 'UP' : 'DOWN';
  return signal === 'rx' ? 'UP' : undefined;
}

/** The handshakes make any skew safe, so only the length of each crossing is limited. */
function crossings(clocks: string[], fasterMHz: number): string[] {
  if (clocks.length < 2) return [];
  return [
    '',
    '# Data stands still while the other clock reads it.',
    ...[clocks, clocks.toReversed()].map(
      ([from, to]) => `set_max_delay -datapath_only -from ${from} -to ${to} ${period(fasterMHz)}`,
    ),
  ];
}

function xdcClocks(domains: Domain[]): string[] {
  const buffer = (name: string): string => `[get_pins u_${name}_buffer/O]`;
  return [
    ...domains
      .filter(({ divide }) => divide > 1)
      .map(
        ({ name, divide }) =>
          `create_generated_clock -name ${name} -source ${buffer(clockSourceOf(domains))} -divide_by ${divide} ${buffer(name)}`,
      ),
    ...crossings(
      domains.map(({ name }) => `[get_clocks -of_objects ${buffer(name)}]`),
      domains[0].MHz,
    ),
  ];
}

function xdc(board: Board, pins: [BoardSignal, Pin][], domains: Domain[] | undefined): string[] {
  const portOf = (signal: BoardSignal): string => `[get_ports ${PIN_PORTS[signal]}]`;
  const source = board.pins.clock ? portOf('clock') : '[get_pins {u_processor/FCLKCLK[0]}]';
  const isOutput = (signal: BoardSignal): boolean => PIN_PORTS[signal].endsWith('_o');
  // The voltage of the configuration bank is known for the listed boards alone.
  const knownBank = !isZynq(board.part) && BOARDS.some(({ id }) => id === board.id);
  return [
    ...pins.flatMap(([signal, pin]) => [
      `set_property -dict {PACKAGE_PIN ${pin.site} IOSTANDARD LVCMOS33} ${portOf(signal)}`,
      ...(pullOf(signal, pin)
        ? [`set_property PULLTYPE PULL${pullOf(signal, pin)} ${portOf(signal)}`]
        : []),
    ]),
    ...(knownBank
      ? ['CFGBVS VCCO', 'CONFIG_VOLTAGE 3.3'].map((each) => `set_property ${each} [current_design]`)
      : []),
    '',
    '# The inputs are synchronised, and nothing samples the outputs with a clock.',
    ...pins
      .filter(([signal]) => signal !== 'clock')
      .map(([signal]) => `set_false_path ${isOutput(signal) ? '-to' : '-from'} ${portOf(signal)}`),
    '',
    ...(domains
      ? [
          `create_clock -name oscillator -period ${period(board.oscillatorMHz)} ${source}`,
          ...xdcClocks(domains),
        ]
      : [`# The Clocking Wizard constrains its input to ${formatMHz(board.oscillatorMHz)} MHz.`]),
  ];
}

/** nextpnr follows a clock through a PLL, but not through a counter. */
function nextpnrClocks(board: Board, domains: Domain[]): [net: string, MHz: string][] {
  return [
    [PIN_PORTS.clock, formatMHz(board.oscillatorMHz)],
    ...domains
      .filter(({ divide }) => divide > 1)
      .map(({ name, MHz }): [string, string] => [`${name}_clk`, formatMHz(MHz)]),
  ];
}

function lpf(board: Board, pins: [BoardSignal, Pin][], domains: Domain[]): string[] {
  return [
    ...pins.flatMap(([signal, pin]) => [
      `LOCATE COMP "${PIN_PORTS[signal]}" SITE "${pin.site}";`,
      `IOBUF PORT "${PIN_PORTS[signal]}" IO_TYPE=LVCMOS33 PULLMODE=${pullOf(signal, pin) ?? 'NONE'};`,
    ]),
    '',
    ...nextpnrClocks(board, domains).map(
      ([net, MHz], i) => `FREQUENCY ${i === 0 ? 'PORT' : 'NET'} "${net}" ${MHz} MHZ;`,
    ),
  ];
}

/** An iCE40 has no pull-down. */
function pcf(board: Board, pins: [BoardSignal, Pin][], domains: Domain[]): string[] {
  return [
    ...pins.map(
      ([signal, pin]) =>
        `set_io ${pullOf(signal, pin) === 'UP' ? '-pullup yes ' : ''}${PIN_PORTS[signal]} ${pin.site}`,
    ),
    '',
    ...nextpnrClocks(board, domains).map(([net, MHz]) => `set_frequency ${net} ${MHz}`),
  ];
}

/** It has no clocks, so nextpnr holds them all to the core's. */
function cst({ part }: Board, pins: [BoardSignal, Pin][]): string[] {
  return pins.flatMap(([signal, pin]) => [
    `IO_LOC "${PIN_PORTS[signal]}" ${pin.site};`,
    `IO_PORT "${PIN_PORTS[signal]}" IO_TYPE=LVCMOS${10 * voltsOf(part, pin.site)} PULL_MODE=${pullOf(signal, pin) ?? 'NONE'};`,
  ]);
}

export function boardConstraints(board: Board, target: ResolvedTarget, top: Top): string {
  const domains = target.clocking && domainsOf(target.clocking, top);
  const write = { xc7: xdc, ecp5: lpf, ice40: pcf, gowin: cst }[board.part.family];
  const lines = write(board, wiredPins(board, target), domains!);
  const comment = board.part.family === 'gowin' ? '//' : '#';
  return [`${comment} The ${board.name}: ${board.part.name}.`, ...lines, ''].join('\n');
}

/** The core's clock first. A multi-core's native ports call it clk_i, and its bus tops core_clk_i. */
function clockPorts({ ports }: Top): string[] {
  const names = ['core_clk_i', 'aclk', 'clk_i', 'sys_clk_i'];
  return names.filter((name) => ports.some((port) => port.name === name));
}

export function outOfContextConstraints(top: Top, MHz: number): string {
  const clocks = clockPorts(top);
  const lines = clocks.length
    ? clocks.map(
        (name, i) =>
          `create_clock -name ${name} -period ${period(MHz / 2 ** i)} [get_ports ${name}]`,
      )
    : [`set_max_delay -from [all_inputs] -to [all_outputs] ${period(MHz)}`];
  return [
    `# The clocks of ${top.module} on its own, at ${formatMHz(MHz)} MHz.`,
    ...lines,
    ...crossings(
      clocks.map((name) => `[get_clocks ${name}]`),
      MHz,
    ),
    '',
  ].join('\n');
}
