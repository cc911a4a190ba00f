// A datapath whose every operation is started by a command on a host's bus.
// The tables describe ls_apb_commands.v and the host that drives it.
import {
  isSerial,
  unitName,
  type Blueprint,
  type Machine,
  type PairPart,
  type Peripheral,
  type Timing,
  type Unit,
} from '../../model';
import { insist } from '../insist';
import { besideHost, type Controller } from './controller';
import { Driver, shifted, type HostBus } from './driver';

/** A pair's second product is written to PARTNER, and then its first to PAIR or SHARED_PAIR. */
export const COMMAND_MAP = {
  COMMAND: 0x000,
  PARTNER: 0x004,
  PAIR: 0x008,
  SHARED_PAIR: 0x00c,
  RAM: 0x1000,
  SLOT_BYTES: 0x40,
};
/** From reading the status to a jump that the zero flag steers. */
const FLAG_CYCLES = 2;

type Delays = Extract<Peripheral, { kind: 'datapath' }>['delays'];

/** A command's top byte: the unit's code in its field, and above that its operation. */
export function commandCode({ sequencer }: Machine, unit: number, timing: number): number {
  return (
    (sequencer.fields.find((members) => members.includes(unit))!.indexOf(unit) + 1) | (timing << 4)
  );
}

/** The second product reads as soon as it can without meeting the first one's write on the bus. */
function pairDelays({ reads: [, second], write, latency }: Timing): Delays {
  const fits = (delay: number): number => (delay + second.to <= write!.from ? delay : latency);
  return { follow: fits(second.to), followShared: fits(second.from) };
}

function delayed(timing: Timing, by: number, latency: number): Timing {
  const { holds, reads, write, accesses, stages } = timing;
  const end = by + timing.latency;
  return {
    ...timing,
    latency,
    initiationInterval: latency,
    holds: holds.map((each) => shifted(each, by)),
    reads: reads.map((each) => shifted(each, by)),
    write: write && shifted(write, by),
    accesses: accesses.map((each) => ({ ...each, offset: each.offset + by })),
    stages: [
      { kind: 'command', from: 0, to: by },
      ...stages.map((each) => shifted(each, by)),
      ...(end < latency ? [{ kind: 'command' as const, from: end, to: latency }] : []),
    ],
    busy: { from: by, to: end },
  };
}

function single(bus: HostBus, timing: Timing, code: number): Timing {
  const driver = new Driver(bus);
  const test = timing.opcode === 'test';
  driver.command(COMMAND_MAP.COMMAND, code);
  const begins = driver.now;
  // A test's flag is stored a cycle before its table ends.
  driver.ready[0] = begins + timing.latency - Number(test);
  driver.await(0, test);
  return {
    ...delayed(timing, begins, driver.now + (test ? FLAG_CYCLES : 0)),
    ...driver.shareOf(0, 0),
  };
}

function pair(bus: HostBus, timing: Timing, code: number, shared: boolean): Timing[] {
  const parts = shared ? (['leadShared', 'followShared'] as const) : (['lead', 'follow'] as const);
  const delay = pairDelays(timing)[parts[1]];
  const driver = new Driver(bus);
  driver.owner = 1;
  driver.command(COMMAND_MAP.PARTNER, code);
  driver.owner = 0;
  driver.command(shared ? COMMAND_MAP.SHARED_PAIR : COMMAND_MAP.PAIR, code);
  const begins = driver.now;
  driver.owner = 1;
  driver.ready[0] = begins + delay + timing.latency;
  driver.await(0);
  const tables = [
    delayed(timing, begins, begins + timing.latency),
    delayed(timing, begins + delay, driver.now),
  ];
  return tables.map((table, owner) => ({
    ...table,
    ...driver.shareOf(owner, 0),
    part: parts[owner] as PairPart,
    partnerAt: 0,
  }));
}

/** The datapath's units as the host sees them. Its multipliers come first. */
function commandedUnits(datapath: Machine, bus: HostBus): Unit[] {
  const { units } = datapath;
  const paired = units[1].purpose === 'multiplier';
  const pairs = paired
    ? [false, true].map((shared) =>
        pair(bus, units[0].timings[0], commandCode(datapath, 0, 0), shared),
      )
    : [];
  return units.map((unit, index) => {
    const alone =
      paired && index === 1
        ? []
        : unit.timings.map((timing, i) => single(bus, timing, commandCode(datapath, index, i)));
    return { ...unit, timings: [...alone, ...pairs.flatMap((tables) => tables[index] ?? [])] };
  });
}

/** The commands' address map has room for no more. */
const MOST_SLOTS = 64;

function check({ memories, units, slots, issue, fetch }: Blueprint, datapath: Machine): void {
  const why = 'The commands on the host’s bus';
  const purposes = datapath.units.map(({ purpose }) => purpose);
  const multipliers = purposes.filter((purpose) => purpose === 'multiplier').length;
  insist(
    memories.length === 1 && memories[0].kind === 'ram' && slots <= MOST_SLOTS,
    `${why} address one RAM of at most ${MOST_SLOTS} slots.`,
  );
  insist(fetch === 0, 'The host sends the instructions, so the machine fetches none.');
  insist(isSerial(datapath.sequencer), `${why} run one at a time: choose serial or paired issue.`);
  insist(
    multipliers === 1 || issue === 'paired',
    `${why} reach a second multiplier only as one of a pair: choose paired issue.`,
  );
  units.forEach((unit, i) => {
    const [name, purpose] = [unitName(unit.id), purposes[i]];
    insist(
      purpose !== 'shifter',
      'The host holds the scalar, so the machine has no shifter.',
      unit,
    );
    insist(
      unit.idle === undefined,
      `${name} cannot have "idle": its host sees when it writes.`,
      unit,
    );
    insist(unit.ports?.join() === '1B', `Port 1A is the host’s, so ${name} must be on 1B.`, unit);
    insist(
      i < multipliers === (purpose === 'multiplier'),
      'The multipliers must come first.',
      unit,
    );
    insist(
      i < multipliers || purposes.indexOf(purpose) === i || datapath.units[i].own,
      `${why} run one at a time, and name only one ${purpose}.`,
      unit,
    );
    insist(
      (i === 1 && multipliers > 1) || unit.field === units[0].field,
      `${why} are one field: all units but a pair’s second must share it.`,
      unit,
    );
  });
}

/** `host` holds the scalar. It spends `overhead` cycles between commands. */
export function commandingHost(host: Unit, bus: HostBus, overhead: number): Controller {
  return {
    does: ['load'],
    bus,
    check,
    drive: (datapath) => ({
      ...datapath,
      units: [host, ...commandedUnits(datapath, bus)],
      sequencer: { ...datapath.sequencer, fields: besideHost(datapath), fetch: overhead },
      host: {
        peripheral: {
          kind: 'datapath',
          datapath,
          delays: pairDelays(datapath.units[0].timings[0]),
        },
        wait: bus.wait,
      },
    }),
  };
}
