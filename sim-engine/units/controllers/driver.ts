// A host's side of one command to a peripheral, laid out cycle by cycle.
import type { HostWork, Timing, Transfer, Window } from '../../model';

export const BUS_BITS = 32;
/** At the same address on every peripheral. Bits 0 and 1 say busy, and bit 2 that a test found zero. */
export const STATUS_ADDRESS = 0x300;
export const ZERO_BIT = 2;

/** Assumed: a polling loop's test and branch, and entering an interrupt's handler and returning. */
export const [POLL_CYCLES, INTERRUPT_CYCLES] = [4, 30];

export type HostBus = {
  /** Cycles that the bus takes for one word. */
  transfer: number;
  /** Cycles of software around each word of an element. */
  driver: number;
  wait: 'nops' | 'polling' | 'interrupt';
};

export const shifted = <T extends Window>(window: T, by: number): T => ({
  ...window,
  from: window.from + by,
  to: window.to + by,
});

export class Driver {
  now = 0;
  /** The cycle from which each busy bit of the status is clear. */
  readonly ready = [0, 0];
  /** Which of a pair's two operations the work belongs to. */
  owner = 0;
  private readonly work: HostWork[][] = [[], []];
  private readonly transfers: Transfer[][] = [[], []];
  private seenBusy = 0b11;

  constructor(private readonly bus: HostBus) {}

  /** Moves an element, lowest word first. Software prepares a word that it sends, and stores one that it fetches. */
  move(carries: 'a' | 'b' | 'result', words: number, addressOf: (word: number) => number): Window {
    const { transfer, driver } = this.bus;
    const write = carries !== 'result';
    const edge = (word: number): number => this.now + Math.round(word * (transfer + driver));
    for (let word = 0; word < words; word++) {
      const from = write ? edge(word + 1) - transfer : edge(word);
      this.transfers[this.owner].push({
        from,
        to: from + transfer,
        write,
        address: addressOf(word),
        carries,
        detail: word,
      });
    }
    return this.spend('transfer', write ? 'send' : 'fetch', edge(words));
  }

  command(address: number, code: number): void {
    const { from, to } = this.spend('transfer', 'command', this.now + this.bus.transfer);
    this.transfers[this.owner].push({
      from,
      to,
      write: true,
      address,
      carries: 'command',
      detail: code,
    });
  }

  /** Waits until a busy bit is clear. With `always`, the status is read even where time alone would tell. */
  await(bit: number, always = false): void {
    const { wait } = this.bus;
    if (wait === 'nops') {
      this.spend('wait', 'no-ops', this.ready[bit]);
      if (always) this.readStatus();
    }
    while (wait !== 'nops' && this.seenBusy & (1 << bit)) {
      if (wait === 'interrupt') {
        this.spend('wait', 'sleep', this.ready[bit]);
        this.spend('wait', 'interrupt', this.now + INTERRUPT_CYCLES);
      }
      this.readStatus();
      if (wait === 'polling') this.spend('wait', 'poll', this.now + POLL_CYCLES);
    }
  }

  /** One operation's share, counted from its issue in cycle `start`. */
  shareOf(owner: number, start: number): Required<Pick<Timing, 'host' | 'transfers'>> {
    return {
      host: this.work[owner].map((each) => shifted(each, -start)),
      transfers: this.transfers[owner].map((each) => shifted(each, -start)),
    };
  }

  private readStatus(): void {
    const { from, to } = this.spend('transfer', 'status', this.now + this.bus.transfer);
    this.seenBusy = this.ready.reduce(
      (bits, ready, bit) => bits | (Number(to - 1 < ready) << bit),
      0,
    );
    this.transfers[this.owner].push({
      from,
      to,
      write: false,
      address: STATUS_ADDRESS,
      carries: 'status',
      detail: this.seenBusy,
    });
  }

  private spend(kind: HostWork['kind'], label: string, until: number): Window {
    const window = { from: this.now, to: Math.max(this.now, until) };
    if (window.from < window.to) this.work[this.owner].push({ ...window, kind, label });
    this.now = window.to;
    return window;
  }
}
