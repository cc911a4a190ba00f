// The wiper, which comes to the memories by the host's way and takes the place of the units' reset.
import type { Machine } from '../../model';
import type { Encoding } from '../../compile';
import { heading, instance, wire, type ModuleBody } from './verilog';

function rinseCycles({ units, words }: Machine): number {
  return Math.max(words, ...units.map(({ timings }) => timings[0].latency)) + 1;
}

/** The longest that a wipe takes: if every slot is marked. */
export function wipeCycles(machine: Machine): number {
  return machine.slots * (1 + machine.words) + rinseCycles(machine) + 3;
}

/** Each is a Verilog expression. */
export interface WiperInputs {
  secret: string;
  order: string;
  /** Whether a host's write in the cycle of the order stays. */
  keep: string;
  /** Whether `wipe_slot` is to be wiped. */
  marked: string;
  host: { en: string; we: string; addr: string; wdata: string };
}

/** They come first, since the wiper's inputs and the sequencer may use them. */
export function declareWiper({ slotBits, addressBits }: Encoding): ModuleBody {
  return [
    'wire wiping, unmark, wipe_write, rinsing, rinse;',
    wire('wipe_slot', slotBits),
    wire('wipe_addr', addressBits),
  ];
}

export function wireWiper(
  machine: Machine,
  { slotBits, offsetBits, addressBits }: Encoding,
  { secret, order, keep, marked, host }: WiperInputs,
): ModuleBody {
  const { wordBits, words } = machine;
  return [
    ...heading('Wiping'),
    instance(
      'ls_wiper',
      'u_wiper',
      {
        SLOT_BITS: slotBits,
        OFFSET_BITS: offsetBits,
        WORDS: words,
        RINSE_CYCLES: rinseCycles(machine),
      },
      {
        clk_i: 'clk_i',
        secret_i: secret,
        order_i: order,
        keep_i: keep,
        keep_addr_i: host.addr,
        busy_o: 'wiping',
        slot_o: 'wipe_slot',
        marked_i: marked,
        unmark_o: 'unmark',
        write_o: 'wipe_write',
        addr_o: 'wipe_addr',
        rinsing_o: 'rinsing',
        rinse_o: 'rinse',
      },
    ),
    wire('unit_rst', 1, `wiping ? !rinsing : ${order}`),
    '',
    '// What the memories see of the host, or of the wiper.',
    wire('host_en', 1, `${host.en} || wipe_write`),
    wire('host_gives', 1, `${host.en} && ${host.we}`),
    wire('host_we', 1, 'host_gives || wipe_write'),
    wire('host_addr', addressBits, `wiping ? wipe_addr : ${host.addr}`),
    wire('host_wdata', wordBits, host.wdata),
  ];
}
