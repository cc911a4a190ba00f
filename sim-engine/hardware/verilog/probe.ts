// The top of a model: the unchanged core between two buses of 32-bit words. One drives
// its inputs. The other, a frame, shows in each cycle what lockstep compares and waves draw.

import { isBus, isDirect, netlistOf, type Machine } from '../../model';
import { encodingOf } from '../../compile';
import { corePorts } from './core-module';
import { hostFiles, rtlFiles, simulatedTop, type Files } from './rtl-files';
import { concatenate, indent, instance, slice, wire, type PortDeclaration } from './verilog';
import { linkSignal, overruns, portSignal } from './signals';

export interface ProbeSignal {
  /** Its first word on its bus, and how many it takes. */
  at: number;
  words: number;
  bits: number;
}

export interface ProbeBus {
  signals: Record<string, ProbeSignal>;
  words: number;
}

function layOut(widths: [name: string, bits: number][]): ProbeBus {
  let words = 0;
  const signals = widths.map(([name, bits]) => {
    const signal = { at: words, words: Math.ceil(bits / 32), bits };
    words += signal.words;
    return [name, signal];
  });
  return { signals: Object.fromEntries(signals), words };
}

export type FrameSource = [name: string, bits: number, source: string];

/** A signal within the core. Its range tells its width to Yosys, which cannot look it up. */
export const tap = (path: string, bits: number): string =>
  bits > 1 ? `${path}[${bits - 1}:0]` : path;

const whole = (name: string, bits: number, path: string): FrameSource => [
  name,
  bits,
  tap(path, bits),
];

/** A transfer shows in its access cycle, in the form that a memory port's access has. */
const APB_SOURCES: FrameSource[] = [
  ['apb_access', 15, '{u_core.paddr[12:0], u_core.pwrite, u_core.psel && u_core.penable}'],
  ['apb_phase', 2, '{u_core.penable, u_core.psel}'],
  whole('apb_wdata', 32, 'u_core.pwdata'),
  whole('apb_rdata', 32, 'u_core.prdata'),
];

/** The enables of the links that take turns at a RAM's ports. */
export function busRequests(machine: Machine): { name: string; bits: number }[] {
  if (machine.host || isDirect(machine)) return [];
  return netlistOf(machine)
    .nets.filter(isBus)
    .flatMap(({ links }) => links)
    .map((end) => {
      const unit = machine.units[end.unit];
      const link = unit.links[end.link];
      return { name: `${linkSignal(unit, link)}_en`, bits: link.ports.length };
    });
}

/** Each frame signal, with its width and the Verilog that yields it. The harness reads the first. */
export function frameSources(machine: Machine, core = 'u_core'): FrameSource[] {
  const { pcBits, addressBits, immediateBits } = encodingOf(machine);
  const starts = machine.units.map(({ id }) => `${core}.${id}_start`);
  const late = overruns(machine).map(
    (name) => `${core}.${machine.host ? 'u_peripheral.' : ''}${name}`,
  );
  const control = ['issue', 'scalar_bit', tap('u_sequencer.counter_q', immediateBits)];
  const requests = busRequests(machine).map(({ name, bits }) => `|${tap(`${core}.${name}`, bits)}`);
  return [
    ['busy', 1, `${core}.busy_o`],
    ...(late.length > 0 ? [['overruns', late.length, concatenate(late)] as FrameSource] : []),
    ['done', 1, `${core}.done_o`],
    ['infinity', 1, `${core}.infinity_o`],
    ['refused', 1, `${core}.refused_o`],
    whole('host_rdata', machine.wordBits, `${core}.host_rdata_o`),
    whole('pc', pcBits, `${core}.u_sequencer.pc_q`),
    ['starts', starts.length, concatenate(starts)],
    ['control', immediateBits + 2, concatenate(control.map((name) => `${core}.${name}`))],
    ...(requests.length > 0
      ? [['requests', requests.length, concatenate(requests)] as FrameSource]
      : []),
    ...(machine.host ? APB_SOURCES : []),
    ...machine.ports.flatMap(({ only, memory }, port): FrameSource[] => {
      if (machine.memories[memory].kind === 'software') return [];
      const name = portSignal(machine, port);
      const inside = `${core}.${machine.host ? 'u_peripheral.' : ''}${name}`;
      const writing = only ? `1'b${Number(only === 'write')}` : `${inside}_we`;
      const data = only ? [`${only[0]}data`] : ['wdata', 'rdata'];
      return [
        // Bit 0 is the enable and bit 1 the write enable.
        [
          `${name}_access`,
          addressBits + 2,
          `{${tap(`${inside}_addr`, addressBits)}, ${writing}, ${inside}_en}`,
        ],
        ...data.map((each) => whole(`${name}_${each}`, machine.wordBits, `${inside}_${each}`)),
      ];
    }),
  ];
}

export interface ProbeBuses {
  drive: ProbeBus;
  frame: ProbeBus;
}

export function busesOf(ports: PortDeclaration[], sources: FrameSource[]): ProbeBuses {
  const inputs = ports.filter(
    ({ direction, name }) => direction === 'input' && !name.endsWith('clk_i'),
  );
  return {
    drive: layOut(inputs.map(({ name, bits }) => [name, bits])),
    frame: layOut(sources.map(([name, bits]) => [name, bits])),
  };
}

export function probeBuses(machine: Machine): ProbeBuses {
  return busesOf(corePorts(machine, encodingOf(machine)), frameSources(machine));
}

/** A clock other than `clk_i` must be made by `prelude`. */
export function probeModule(
  top: string,
  ports: PortDeclaration[],
  sources: FrameSource[],
  prelude: string[] = [],
): string {
  const { drive, frame } = busesOf(ports, sources);
  const connections = ports.map(({ name }) => {
    const signal = drive.signals[name];
    return [name, signal ? slice('drive_q', 32 * signal.at, signal.bits) : name];
  });
  const body = [
    '// Inputs pass through a register, so the model has no path to settle when they change.',
    `reg [${32 * drive.words - 1}:0] drive_q;`,
    'always @(posedge clk_i) drive_q <= drive_i;',
    ...prelude,
    ...ports.flatMap(({ direction, name, bits }) =>
      direction === 'output' ? wire(name, bits) : [],
    ),
    instance(
      top,
      'u_core',
      ports.some(({ name }) => name === 'program_we_i') ? { PROGRAM_FILE: '""' } : {},
      Object.fromEntries(connections),
    ),
    ...sources.map(([name, , source]) => {
      const { at, words } = frame.signals[name];
      return `assign ${slice('frame_o', 32 * at, 32 * words)} = ${source};`;
    }),
  ];
  return [
    '/* verilator lint_off WIDTH */',
    'module probe (',
    '    input wire clk_i,',
    `    input wire [${32 * drive.words - 1}:0] drive_i,`,
    `    output wire [${32 * frame.words - 1}:0] frame_o`,
    ');',
    ...indent(body),
    'endmodule',
    '',
  ].join('\n');
}

/** What Verilator compiles for a machine. */
export function modelFiles(machine: Machine): Files {
  const probe = probeModule(
    simulatedTop(machine),
    corePorts(machine, encodingOf(machine)),
    frameSources(machine),
  );
  return { ...rtlFiles(machine), ...hostFiles(machine), 'probe.v': probe };
}
