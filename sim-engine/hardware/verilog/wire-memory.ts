// The core's memories, and the multiplexer before each of their ports.
import { netlistOf, slotBits, writesTwins, type Machine, type Memory } from '../../model';
import type { Encoding } from '../../compile';
import { isSinglePort } from './ram-ports';
import { linkSignal, portSignal } from './signals';
import { choose, concatenate, heading, instance, slice, wire, type ModuleBody } from './verilog';

interface Requester {
  en: string;
  addr: string;
  /** Its data counts while `gives`, which is `en` unless it is stated. */
  write?: { we: string; wdata: string; gives?: string };
}

function linksAt(machine: Machine, port: number): Requester[] {
  return netlistOf(machine).ports[port].connections.map(({ unit, link, writes }) => {
    const own = machine.units[unit].links[link];
    const name = linkSignal(machine.units[unit], own);
    const route = own.ports.length > 1 ? `[${own.ports.indexOf(port)}]` : '';
    const write = writes ? { we: `${name}_we`, wdata: `${name}_wdata` } : undefined;
    return { en: `${name}_en${route}`, addr: `${name}_addr`, write };
  });
}

/** The host, by whose way the wiper comes too. */
function hostAt(machine: Machine, port: number): Requester[] {
  const { host } = netlistOf(machine).ports[port];
  if (!host) return [];
  const en = { read: 'host_en && !host_we', write: 'host_we', both: 'host_en' }[host];
  return [
    { en, addr: 'host_addr', write: { we: 'host_we', wdata: 'host_wdata', gives: 'host_gives' } },
  ];
}

/** The schedule gives a port to one address at a time, so the order of the choices is free. */
function wirePort(machine: Machine, encoding: Encoding, port: number): ModuleBody {
  const name = portSignal(machine, port);
  const { only, memory } = machine.ports[port];
  const links = linksAt(machine, port);
  const all = [...links, ...hostAt(machine, port)];
  const writers = all.flatMap(({ en, write }) =>
    write && only !== 'read' ? { en, ...write } : [],
  );
  const writing = writers
    .map(({ en, we }) => (en === we ? en : `(${en} && ${we})`))
    .join('\n      || ');
  // With no writer chosen the data is zero, which is all that the wiper needs.
  const alone = writers.length === 1 && !writers[0].gives && !isSinglePort(machine, memory);
  const terms = writers.map(({ en, gives = en, wdata }) =>
    alone ? wdata : `({${machine.wordBits}{${gives}}} & ${wdata})`,
  );
  const data = terms.join('\n      | ') || `${machine.wordBits}'d0`;
  const unread = !only && links.length === 0 && port !== machine.hostPorts[0];
  const asked = all.map(({ en }) => en).join(' || ');
  // While the units are rinsed nothing is written, and a RAM reads, to replace the last word that it read.
  const enables = { read: asked, write: `!rinsing && (${asked})`, both: `${asked} || rinsing` };
  return [
    ...(unread ? [wire(`${name}_unused_rdata`, 1, `^${name}_rdata`)] : []),
    wire(`${name}_en`, 1, enables[only ?? 'both']),
    ...(only ? [] : [wire(`${name}_we`, 1, writing ? `!rinsing && (${writing})` : "1'b0")]),
    wire(`${name}_addr`, encoding.addressBits, choose(all.map(({ en, addr }) => [en, addr]))),
    ...(only === 'read' ? [] : [wire(`${name}_wdata`, machine.wordBits, data)]),
  ];
}

/** Marks the slots that a run writes. Of ports that always write together, one is enough to watch. */
export function wireMarks(machine: Machine, { slotBits, offsetBits }: Encoding): ModuleBody {
  const byWriters = new Map(
    [...machine.ports.keys()].map((port) => {
      const writers = linksAt(machine, port).flatMap(({ addr, write }) => (write ? addr : []));
      return [writers.join(), port];
    }),
  );
  byWriters.delete('');
  const watched = [...byWriters.values()].map((port) => ({
    name: portSignal(machine, port),
    writes: machine.ports[port].only ? 'en' : 'we',
  }));
  return [
    ...heading('Which slots to wipe'),
    ...watched.flatMap(({ name, writes }) => [
      wire(`${name}_marked`),
      instance(
        'ls_slot_marks',
        `u_${name}_marks`,
        { SLOT_BITS: slotBits },
        {
          clk_i: 'clk_i',
          written_i: `running && ${name}_${writes}`,
          written_slot_i: slice(`${name}_addr`, offsetBits, slotBits),
          slot_i: 'wipe_slot',
          marked_o: `${name}_marked`,
          unmark_i: 'unmark',
        },
      ),
    ]),
    `assign marked = ${watched.map(({ name }) => `${name}_marked`).join(' || ')};`,
  ];
}

function registerFile(
  machine: Machine,
  encoding: Encoding,
  id: string,
  ports: number[],
): ModuleBody {
  const [reads, writes] = ['read', 'write'].map((way) =>
    ports.filter((port) => machine.ports[port].only === way),
  );
  const gather = (group: number[], signal: string): string =>
    concatenate(group.map((port) => `${portSignal(machine, port)}_${signal}`));
  return [
    '// Registers are read all the time; the enables only tell lockstep when it matters.',
    wire(`${id}_unused_enables`, reads.length, gather(reads, 'en')),
    instance(
      'ls_register_file',
      `u_${id}`,
      {
        WIDTH: machine.wordBits,
        ADDR_BITS: encoding.addressBits,
        READS: reads.length,
        WRITES: writes.length,
      },
      {
        clk_i: 'clk_i',
        raddr_i: gather(reads, 'addr'),
        rdata_o: gather(reads, 'rdata'),
        we_i: gather(writes, 'en'),
        waddr_i: gather(writes, 'addr'),
        wdata_i: gather(writes, 'wdata'),
      },
    ),
  ];
}

const RAM_PINS = {
  read: ['en_i', 'addr_i', 'rdata_o'],
  write: ['en_i', 'addr_i', 'wdata_i'],
  both: ['en_i', 'we_i', 'addr_i', 'wdata_i', 'rdata_o'],
};

function blockRam(
  machine: Machine,
  encoding: Encoding,
  { id, kind }: Memory,
  ports: number[],
): ModuleBody {
  const connections = ports.flatMap((port) =>
    RAM_PINS[machine.ports[port].only ?? 'both'].map((pin) => [
      `${machine.ports[port].name.toLowerCase()}_${pin}`,
      `${portSignal(machine, port)}_${pin.slice(0, -2)}`,
    ]),
  );
  const twin = kind === 'twin';
  const others = (port: number): boolean =>
    netlistOf(machine).ports[port].connections.some(
      ({ unit, writes }) => writes && !writesTwins(machine.units[unit]),
    );
  const ram = instance(
    kind === 'ram' ? 'ls_ram' : `ls_${kind}_ram`,
    `u_${id}`,
    {
      WIDTH: machine.wordBits,
      ADDR_BITS: encoding.addressBits,
      ...(twin && { SLOT_BITS: encoding.slotBits }),
      ...(twin && ports.every(others) && { TWO_WRITERS: 1 }),
    },
    {
      clk_i: 'clk_i',
      ...(twin && {
        b_is_right_i: `${machine.units.find(writesTwins)!.id}_is_corrected && running`,
      }),
      ...Object.fromEntries(connections),
    },
  );
  return [ram];
}

/** The ports of the description take turns at one port of the hardware. */
function singlePortRam(
  machine: Machine,
  encoding: Encoding,
  { id }: Memory,
  ports: number[],
): ModuleBody {
  const names = ports.map((port) => portSignal(machine, port));
  const chosen = (signal: string): string =>
    choose(names.map((name) => [`${name}_en`, `${name}_${signal}`]));
  return [
    '// The host has its port only while the units are idle, so one port of the RAM serves both.',
    wire(`${id}_rdata`, machine.wordBits),
    ...names.map((name) => `assign ${name}_rdata = ${id}_rdata;`),
    instance(
      'ls_single_port_ram',
      `u_${id}`,
      { WIDTH: machine.wordBits, ADDR_BITS: encoding.addressBits },
      {
        clk_i: 'clk_i',
        en_i: names.map((name) => `${name}_en`).join(' || '),
        we_i: names.map((name) => `${name}_we`).join(' || '),
        addr_i: chosen('addr'),
        wdata_i: names.map((name) => `${name}_wdata`).join(' | '),
        rdata_o: `${id}_rdata`,
      },
    ),
  ];
}

export function wireMemory(machine: Machine, encoding: Encoding, index: number): ModuleBody {
  const memory = machine.memories[index];
  const ports = [...machine.ports.keys()].filter((port) => machine.ports[port].memory === index);
  return [
    ...heading(memory.name),
    ...ports.flatMap((port) => wirePort(machine, encoding, port)),
    ...(memory.kind === 'registers'
      ? registerFile(machine, encoding, memory.id, ports)
      : (isSinglePort(machine, index) ? singlePortRam : blockRam)(
          machine,
          encoding,
          memory,
          ports,
        )),
  ];
}

/** Units behind registers cannot stream p and −1/p from memory, so they share a copy of each. */
export function wireHeldConstants(machine: Machine, encoding: Encoding): ModuleBody {
  const staged = machine.units.flatMap(({ links }) => links).find((link) => link.buffer);
  if (!staged) return [];
  const widths = { modulus: slotBits(machine), inverse: staged.wordBits };
  const hold = (role: string, bits: number, name: string, ofOrder = false): ModuleBody => {
    const slices = machine.reserved.filter(
      (each) => each.role === role && !!each.ofOrder === ofOrder,
    );
    const holders = slices.map(({ slot }, i) => {
      const from = i * slotBits(machine);
      const own = Math.min(slotBits(machine), bits - from);
      return instance(
        'ls_held_constant',
        `u_${name}${i || ''}`,
        {
          WORD: machine.wordBits,
          ADDR_BITS: encoding.addressBits,
          FIRST: slot << encoding.offsetBits,
          BITS: own,
        },
        {
          clk_i: 'clk_i',
          we_i: 'host_gives',
          addr_i: 'host_addr',
          wdata_i: 'host_wdata',
          value_o: own === bits ? name : slice(name, from, own),
        },
      );
    });
    return slices.length > 0 ? [wire(name, bits), ...holders] : [];
  };
  const held = Object.entries(widths).flatMap(([role, bits]) => {
    if (!machine.order) return hold(role, bits, role);
    const both = [...hold(role, bits, `p_${role}`), ...hold(role, bits, `n_${role}`, true)];
    return both.length > 0
      ? [...both, wire(role, bits, `modulo_order ? n_${role} : p_${role}`)]
      : [];
  });
  return [...heading('Constants that the units share'), ...held];
}
