// Puts a testbench together from its parts: the vectors' checker, a host, and that host's bus.
import { UART, type Bus, type Machine, type RegisterBus } from '../../model';
import type { Processor } from '../../designs';
import type { Core } from '../../simulate';
import type { Front } from '../bus/apb-top';
import { definitionsOf, WINDOW_BYTES } from '../bus/register-map';
import { busTop } from '../bus/tops';
import { MICROCODE_FILE } from '../verilog/core-module';
import { LICENCE_LINE, simulatedTop, type Files } from '../verilog/rtl-files';
import { indent, instance } from '../verilog/verilog';
import { wipeCycles } from '../verilog/wire-wiper';
import { localParameters } from './common';
import {
  benchParameters,
  bundleVectors,
  constantFile,
  furtherArguments,
  vectorFile,
} from './vectors';

export interface Testbench {
  /** Of its first vector. */
  cycles: number;
  testbench: string;
  /** What else goes in tb/. */
  files: Files;
}

const PARTS = import.meta.glob<string>('./testbench/*', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** One part, with each of its `@NAME@` filled in. */
export function testbenchPart(name: string, values: Record<string, string | number> = {}): string {
  return PARTS[`./testbench/${name}`].replace(/@([A-Z_]+)@/g, (_, key) =>
    `${values[key]}`.trimEnd(),
  );
}

/** How many cycles of the cores pass in one of the bus. */
const clockRatio = ({ clocks }: Front): number => (clocks.length ? 2 : 1);

function busHostFiles(machine: Machine, front: Front, bus: RegisterBus): Files {
  const { module, ports } = busTop(front, bus);
  const special: Record<string, string> = {
    aclk: 'clk',
    aresetn: '!rst',
    wb_dat_i: 'wb_dat_w',
    wb_dat_o: 'wb_dat_r',
  };
  const hardware = instance(
    module,
    'u_hardware',
    {
      ...(bus === 'uart' && { CLOCK_HZ: '1000 * BIT_CYCLES', BAUD: 1000 }),
      ...(front.programmed && { PROGRAM_FILE: `"rtl/${MICROCODE_FILE}"` }),
    },
    Object.fromEntries(
      ports.map(({ name }) => [name, special[name] ?? name.replace(/^s_axi_|_[io]$/g, '')]),
    ),
  );
  // A serial line has no interrupt, and polling it all through a run would only slow Icarus down.
  const ended = bus === 'uart' ? 'u_hardware.unused_irq' : 'irq';
  const text = testbenchPart('bus-host.v', {
    CLOCK_RATIO: clockRatio(front),
    BUS: [
      testbenchPart(`${bus}.v`, { ...UART, WIPE_CYCLES: wipeCycles(machine) }),
      ...indent([`assign ended = ${ended};`, '', hardware]),
    ].join('\n'),
  });
  return { 'bus_host.v': `// ${LICENCE_LINE}\n${text}` };
}

/** The testbench's names for the registers. What a map lacks is zero. */
function registerParameters(front: Front): Record<string, number | string> {
  const all = definitionsOf(front.registers);
  const first = (prefix: string): number =>
    front.registers.find(({ name }) => name.startsWith(prefix))!.offset;
  const absent = {
    INDEX: 0,
    CONSTANT: 0,
    LAMBDA: 0,
    BLIND: 0,
    CONTROL_REUSE: 0,
    STATUS_INFINITY: 0,
    STATUS_REFUSED: 0,
  };
  const named = { ...absent, ...all, RESULT: first('RESULT') };
  return {
    WINDOW: WINDOW_BYTES,
    CLOCK_RATIO: clockRatio(front),
    ...Object.fromEntries(
      Object.entries(named).map(([name, value]) => [`R_${name}`, `32'h${value.toString(16)}`]),
    ),
  };
}

/** Runs tb/vectors.hex through the registers, or else through the native ports of a core or a modelled host. */
function vectorTestbench(processor: Processor, bus: Bus): string {
  const { machine } = processor;
  const host =
    bus !== 'native' && !machine.host
      ? testbenchPart('register-host.v')
      : testbenchPart('native-host.v', {
          TOP: simulatedTop(machine),
          FOLDER: machine.host ? 'tb' : 'rtl',
          CLOCK: bus === 'native' ? '  always #1 clk = !clk;' : testbenchPart('relay-clock.v'),
        });
  return testbenchPart('vectors.v', { HOST: host, ARGUMENTS: furtherArguments(processor) });
}

export function vectorBench(
  core: Core,
  processor: Processor,
  front: Front,
  bus: Bus,
  overrides: Record<string, number> = {},
): Testbench {
  const { machine } = processor;
  const vectors = bundleVectors(core, processor, bus);
  const parameters = {
    ...benchParameters(processor, vectors),
    ...(bus !== 'native' && !machine.host && registerParameters(front)),
    ...overrides,
  };
  return {
    cycles: vectors[0].cycles,
    testbench: vectorTestbench(processor, bus),
    files: {
      ...(bus !== 'native' && busHostFiles(machine, front, bus)),
      'parameters.vh': localParameters(parameters),
      ...(parameters.CONSTANTS !== 0 && { 'constants.hex': constantFile(processor) }),
      'vectors.hex': vectorFile(processor, vectors),
    },
  };
}
