// What a core lets its host do: which writes wipe, when a run may start, and what can be read.
import { isDirect, slotBits, takesAnyPrime, type Machine } from '../../model';
import type { Encoding } from '../../compile';
import type { HostSlots } from './host-slots';
import { portSignal } from './signals';
import { heading, instance, range, slice, wire, type ModuleBody } from './verilog';
import { wireWiper } from './wire-wiper';

function guard(machine: Machine, encoding: Encoding, name: string, slot: number): ModuleBody {
  const { field, wordBits, words } = machine;
  const builtIn = field.kind === 'prime' && !takesAnyPrime(machine);
  return [
    wire(`has_${name}`),
    instance(
      'ls_lambda_guard',
      `u_${name}_guard`,
      {
        WORD: wordBits,
        WORDS: words,
        ADDR_BITS: encoding.addressBits,
        FIRST: slot << encoding.offsetBits,
        BITS: field.bits,
        ...(builtIn && { MODULUS: `${slotBits(machine)}'h${field.modulus.toString(16)}` }),
      },
      {
        clk_i: 'clk_i',
        spend_i: 'forget || running',
        we_i: 'host_writes',
        addr_i: 'host_addr_i',
        wdata_i: 'host_wdata_i',
        fresh_o: `has_${name}`,
      },
    ),
  ];
}

export function wireHostWrites(machine: Machine, encoding: Encoding, slots: HostSlots): ModuleBody {
  const { scalar, inputs, result, lambda, blind } = slots;
  const drawn = Object.entries({ lambda, blind }).filter(
    (each): each is [string, number] => each[1] !== undefined,
  );
  const count = 2 ** encoding.slotBits;
  const mask = (name: string, members: number[], comment: string): string => {
    const bits = members.reduce((all, slot) => all | (1n << BigInt(slot)), 0n);
    return `localparam ${range(count)}${name} = ${count}'h${bits.toString(16)};  // ${comment}`;
  };
  // In an open model, only what a run has written is told from the constants.
  const secret =
    scalar.length === machine.slots ? [] : [...scalar, ...drawn.map(([, slot]) => slot)];
  return [
    ...heading('What the host may do'),
    '// A bit for each slot.',
    mask('INPUT', inputs, 'written for each run; a write to any other slot wipes'),
    mask('SCALAR', scalar, 'a run needs a write to one of these since the last wipe'),
    mask('SECRET', secret, 'wiped, as is every slot that a run has written'),
    mask('READABLE', result, 'the result'),
    wire('running'),
    wire('marked'),
    'assign busy_o = running || wiping;',
    wire(
      'host_slot',
      encoding.slotBits,
      slice('host_addr_i', encoding.offsetBits, encoding.slotBits),
    ),
    wire('host_asks', 1, 'host_en_i && !busy_o'),
    wire('host_writes', 1, 'host_asks && host_we_i'),
    wire('takes_scalar', 1, 'host_writes && SCALAR[host_slot]'),
    wire('takes_constant', 1, 'host_writes && !INPUT[host_slot]'),
    wire('forget', 1, 'rst_i || takes_constant || (program_we_i && !running)'),
    'reg has_scalar_q;',
    'always @(posedge clk_i) has_scalar_q <= !forget && (takes_scalar || has_scalar_q);',
    ...drawn.flatMap(([name, slot]) => guard(machine, encoding, name, slot)),
    wire('ready', 1, ['has_scalar_q', ...drawn.map(([name]) => `has_${name}`)].join(' && ')),
    ...wireWiper(machine, encoding, {
      secret: 'takes_scalar || running',
      order: 'forget',
      keep: 'takes_constant',
      marked: 'marked || SECRET[wipe_slot]',
      host: { en: 'host_asks', we: 'host_we_i', addr: 'host_addr_i', wdata: 'host_wdata_i' },
    }),
  ];
}

/** The host's port carries the scalar and all that follows from it, so only a result gets out. */
export function wireHostReads(machine: Machine): ModuleBody {
  const source = `${portSignal(machine, machine.hostPorts[0])}_rdata`;
  const [bits, zero] = [range(machine.wordBits), `${machine.wordBits}'d0`];
  return [
    '',
    '// The host reads the result of a run that has ended with one, and nothing else.',
    'reg ended_q;',
    'always @(posedge clk_i) ended_q <= !forget && !busy_o && (done_o || ended_q);',
    wire(
      'shows',
      1,
      'host_asks && !host_we_i && (done_o || ended_q) && !refused_o && READABLE[host_slot]',
    ),
    // The host gets its word a cycle after it asks, from registers as from a RAM.
    ...(isDirect(machine)
      ? [
          `reg ${bits}host_rdata_q;`,
          `always @(posedge clk_i) host_rdata_q <= shows ? ${source} : ${zero};`,
          'assign host_rdata_o = host_rdata_q;',
        ]
      : [
          'reg shown_q;',
          'always @(posedge clk_i) shown_q <= shows;',
          `assign host_rdata_o = shown_q ? ${source} : ${zero};`,
        ]),
  ];
}
