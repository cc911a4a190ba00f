// The signals in a model's frame, each under its name in the Verilog.
import { isDirect, KIND_OF, portName, type Machine, type OperationKind } from '../../model';
import { busRequests, type ProbeBus } from '../verilog/probe';
import { portSignal } from '../verilog/signals';
import { FRAME_WORDS, OUTPUTS, SEEN } from '../extension/pins';
import { INPUTS } from '../extension/uses';

export interface WaveSignal {
  name: string;
  /** Its first word in a frame, and its first bit in that. Only a signal with no shift has several words. */
  at: number;
  shift: number;
  bits: number;
  /** It counts something, so it reads best in decimal. */
  decimal?: boolean;
  kind?: OperationKind;
  /** It means something only if, `delay` cycles before, these bits of a word had this value. */
  when?: { at: number; mask: number; value: number; delay: number };
}

export interface SignalGroup {
  /** A Verilog identifier. */
  id: string;
  title: string;
  signals: WaveSignal[];
}

export interface WaveLayout {
  groups: SignalGroup[];
  /** In a frame. */
  words: number;
}

/** The low bits of a port's `access` word. */
const [ENABLED, WRITING] = [1, 2];

/** A signal that is the bits of a frame's signal from `shift` on. */
function field(
  bus: ProbeBus,
  source: string,
  name: string,
  more: Partial<WaveSignal> = {},
): WaveSignal {
  const { at, bits } = bus.signals[source];
  const { shift = 0 } = more;
  const place = { at: at + (shift >> 5), shift: shift & 31 };
  return { name, bits: bits - shift, ...more, ...place };
}

const flag = (bus: ProbeBus, source: string, name: string, shift: number): WaveSignal =>
  field(bus, source, name, { shift, bits: 1 });

/** A port's write enable, address and data, given their names. */
function transferOf(
  bus: ProbeBus,
  port: string,
  names: Record<'we' | 'addr' | 'wdata' | 'rdata', string>,
  readDelay: number,
): WaveSignal[] {
  const access = `${port}_access`;
  const { at } = bus.signals[access];
  const mask = ENABLED | WRITING;
  const data = (['wdata', 'rdata'] as const).filter((each) => `${port}_${each}` in bus.signals);
  const when = {
    addr: { at, mask: ENABLED, value: ENABLED, delay: 0 },
    wdata: { at, mask, value: ENABLED | WRITING, delay: 0 },
    rdata: { at, mask, value: ENABLED, delay: readDelay },
  };
  return [
    ...(data.length > 1 ? [flag(bus, access, names.we, 1)] : []),
    field(bus, access, names.addr, { shift: 2, when: when.addr }),
    ...data.map((each) => field(bus, `${port}_${each}`, names[each], { when: when[each] })),
  ];
}

function portGroup(machine: Machine, bus: ProbeBus, port: number): SignalGroup | [] {
  const id = portSignal(machine, port);
  if (!(`${id}_access` in bus.signals)) return [];
  const names = { we: `${id}_we`, addr: `${id}_addr`, wdata: `${id}_wdata`, rdata: `${id}_rdata` };
  const signals = [
    flag(bus, `${id}_access`, `${id}_en`, 0),
    ...transferOf(bus, id, names, isDirect(machine) ? 0 : 1),
  ];
  return { id, title: portName(machine, port), signals };
}

function apbGroup(bus: ProbeBus): SignalGroup {
  const names = { we: 'pwrite', addr: 'paddr', wdata: 'pwdata', rdata: 'prdata' };
  const phase = ['psel', 'penable'].map((name, bit) => flag(bus, 'apb_phase', name, bit));
  return { id: 'apb', title: 'APB', signals: [...phase, ...transferOf(bus, 'apb', names, 0)] };
}

export function coreLayout(machine: Machine, bus: ProbeBus): WaveLayout {
  const sequencer = [
    field(bus, 'pc', 'pc_q', { decimal: true }),
    flag(bus, 'control', 'issue', 0),
    field(bus, 'control', 'counter_q', { shift: 2, decimal: true }),
    flag(bus, 'control', 'scalar_bit', 1),
  ];
  const status = [
    field(bus, 'infinity', 'zero'),
    field(bus, 'busy', 'busy_o'),
    field(bus, 'done', 'done_o'),
  ];
  const starts = machine.units.map(({ id, timings }, unit) => ({
    ...flag(bus, 'starts', `${id}_start`, unit),
    kind: KIND_OF[timings[0].opcode],
  }));
  const requests = busRequests(machine).map(({ name }, bit) => flag(bus, 'requests', name, bit));
  const groups = [
    { id: 'sequencer', title: machine.host ? 'Host program' : 'Sequencer', signals: sequencer },
    { id: 'units', title: 'Units', signals: starts },
    ...(machine.host ? [apbGroup(bus)] : []),
    ...machine.ports.flatMap((_, port) => portGroup(machine, bus, port)),
    { id: 'bus', title: 'Bus requests', signals: requests },
    { id: 'status', title: 'Status', signals: status },
  ];
  return { groups: groups.filter(({ signals }) => signals.length > 0), words: bus.words };
}

/** The first core's signals, and those of the system around it. */
export function systemLayout(machine: Machine, bus: ProbeBus): WaveLayout {
  const valid = { at: bus.signals.result_valid_o.at, mask: 1, value: 1, delay: 0 };
  const signals = [
    flag(bus, 'job_offer', 'job_valid_i', 0),
    flag(bus, 'job_offer', 'job_ready_o', 1),
    field(bus, 'job_send', 'job_send'),
    field(bus, 'cores_busy', 'busy'),
    field(bus, 'pair_taken', 'pair_taken'),
    field(bus, 'result_valid_o', 'result_valid_o'),
    field(bus, 'result_o', 'result_o', { when: valid }),
  ];
  const { groups, words } = coreLayout(machine, bus);
  return { groups: [...groups, { id: 'system', title: 'System', signals }], words };
}

/** The ports of an extension's unit. */
export function unitLayout(): WaveLayout {
  const port = (name: string, at: number, bits: number): WaveSignal => ({
    name,
    at,
    shift: 0,
    bits,
  });
  const when = { at: SEEN.start, mask: 1, value: 1, delay: 0 };
  const inputs = INPUTS.map((name, i) => ({
    ...port(`${name}_i`, SEEN.firstInput + i, name === 'instruction' ? 16 : 32),
    when,
  }));
  const outputs = Object.entries(OUTPUTS).map(([name, at]) =>
    port(name, at, at === OUTPUTS.result_o ? 32 : 1),
  );
  return {
    groups: [
      {
        id: 'inputs',
        title: 'Into the unit',
        signals: [port('start_i', SEEN.start, 1), ...inputs],
      },
      { id: 'outputs', title: 'Out of the unit', signals: outputs },
    ],
    words: FRAME_WORDS,
  };
}
