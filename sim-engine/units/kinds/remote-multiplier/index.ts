// Multipliers on a host's bus: every operand is sent to them, and every product fetched.
// The tables describe ls_apb_multipliers.v and the host that drives it.
import type { Access, PairPart, Stage, Timing, Window } from '../../../model';
import { BUS_BITS, Driver, shifted, type HostBus } from '../../controllers/driver';
import { PERIPHERAL_PORT } from '../../controllers/processor';
import { isBinaryField, type RequestingKind } from '../../kind';
import { DIGIT, fieldParameters } from '../../parts/binary-field';

/** A write of the last word at STARTS above B starts the first multiplier, and above A the second. */
export const MULTIPLIER_MAP = {
  A: 0x000,
  B: 0x080,
  STARTS: 0x100,
  PRODUCT: 0x200,
  SECOND_PRODUCT: 0x280,
};
/** One cycle to load the operands from their registers, and one to store the product. */
const REGISTER_CYCLES = 2;

interface Product {
  start: number;
  reads: Window[];
  busy: Window;
  fetch: Window;
}

function tableOf(
  driver: Driver,
  owner: number,
  { start, ...product }: Product,
  part?: PairPart,
): Timing {
  const [busy, fetch, ...reads] = [product.busy, product.fetch, ...product.reads].map((each) => ({
    ...shifted(each, -start),
    link: 0,
  }));
  const { host, transfers } = driver.shareOf(owner, start);
  const moved = transfers.flatMap(({ from, to, write, carries, detail }): Access[] =>
    carries === 'status' || carries === 'command'
      ? []
      : [
          {
            offset: to - 1,
            setup: to - 1 - from,
            link: 0,
            role: carries,
            word: detail,
            write: !write,
          },
        ],
  );
  const stages: Stage[] = [
    { kind: 'read', from: 0, to: busy.from },
    { kind: 'compute', from: busy.from, to: busy.to },
    { kind: 'write', from: busy.to, to: fetch.to },
  ];
  const holds = [{ link: 0, from: 0, to: busy.from }, fetch];
  return {
    opcode: 'mul',
    latency: fetch.to,
    initiationInterval: fetch.to,
    holds,
    reads,
    write: fetch,
    accesses: moved,
    stages,
    busy,
    host,
    transfers,
    part,
  };
}

/** The tables of one product, or of a pair: both are started before either is fetched. */
function tablesOf(
  bus: HostBus,
  words: number,
  digits: number,
  pair?: 'apart' | 'shared',
): Timing[] {
  const { A, B, STARTS, PRODUCT, SECOND_PRODUCT } = MULTIPLIER_MAP;
  const driver = new Driver(bus);
  const at =
    (base: number, starts = false) =>
    (word: number): number =>
      base + 4 * word + (starts && word === words - 1 ? STARTS : 0);
  const begin = (owner: number, send: () => Window[]): Omit<Product, 'fetch'> => {
    const start = driver.now;
    driver.owner = owner;
    const reads = send();
    driver.ready[owner] = driver.now + digits + REGISTER_CYCLES;
    return { start, reads, busy: { from: driver.now, to: driver.ready[owner] } };
  };
  const begun = [
    begin(0, () => [driver.move('a', words, at(A)), driver.move('b', words, at(B, true))]),
  ];
  if (pair) {
    // A shared operand is still in register B.
    const kept = { from: driver.now, to: driver.now };
    begun.push(
      begin(1, () => [
        pair === 'shared' ? kept : driver.move('a', words, at(B)),
        driver.move('b', words, at(A, true)),
      ]),
    );
  }
  const parts: PairPart[] =
    pair === 'shared' ? ['leadShared', 'followShared'] : pair ? ['lead', 'follow'] : [];
  return begun.map((product, owner) => {
    driver.owner = owner;
    driver.await(owner);
    const fetch = driver.move('result', words, at(owner === 0 ? PRODUCT : SECOND_PRODUCT));
    return {
      ...tableOf(driver, owner, { ...product, fetch }, parts[owner]),
      partnerAt: owner === 0 ? begun[1]?.start : undefined,
    };
  });
}

/** All of a machine's are one module, behind one pair of operand registers. */
export const remoteMultiplier: RequestingKind = {
  type: 'remote',
  label: 'Multiplier on a processor’s bus',
  purpose: 'multiplier',
  module: 'ls_apb_multipliers',
  suits: isBinaryField,
  protocol: 'requests',
  word: () => BUS_BITS,
  wires: [],
  settings: { digit: DIGIT },
  describe({ field, plan, settings, blueprint: { units }, words, bus }) {
    const digit = settings.digit as number;
    const shapes = units.length > 1 ? ([undefined, 'apart', 'shared'] as const) : [undefined];
    const tables = shapes.map((pair) => tablesOf(bus!, words, Math.ceil(field.bits / digit), pair));
    return {
      method: `digit-serial, D = ${digit}`,
      parameters: { ...fieldParameters(field), D: digit, COUNT: units.length },
      links: [{ id: 'bus', ports: [PERIPHERAL_PORT] }],
      timings: tables.flatMap((each) => each[units.findIndex(({ id }) => id === plan.id)] ?? []),
    };
  },
  cost: ({ M, D, COUNT }) => ({
    luts: [1, COUNT * M, COUNT * M * D],
    flipFlops: [1, COUNT * M, M],
    ns: [1, Math.log2(D), Math.log2(M)],
  }),
};
