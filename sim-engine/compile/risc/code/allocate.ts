// Fits a kernel into the registers. All of its future is known, so when they run out, the word that
// is needed last gives way (Belady's rule).
import { RISC_INSTRUCTIONS, LINK, REGISTERS, type Mnemonic } from '../isa';
import type { Kernel, KernelLine, Word } from './kernel';
import { line, type CodeLine } from './line';

/** Where a caller puts the addresses. A routine may change every register. */
export const ARGUMENTS = { result: 0, a: 1, b: 2 };
export const SPILL_AREA = 'spill';

export interface Routine {
  lines: CodeLine[];
  spillWords: number;
}

const COMMUTATIVE: Mnemonic[] = ['xor', 'and', 'or', 'add'];

/** Drops the steps whose results nothing needs, and passes their headings on. */
function liveSteps(steps: KernelLine[]): KernelLine[] {
  const needed = new Set<Word>();
  const kept: KernelLine[] = [];
  for (const step of steps.toReversed()) {
    if (step.outputs.length === 0 || step.outputs.some((word) => needed.has(word))) {
      for (const word of step.inputs) needed.add(word);
      kept.push({ ...step });
    } else kept.at(-1)!.heading ??= step.heading;
  }
  return kept.reverse();
}

class Allocator {
  readonly lines: CodeLine[] = [];
  readonly spilled: (Word | undefined)[] = [];
  private readonly held: (Word | undefined)[] = Array(REGISTERS).fill(undefined);
  /** The steps that are still to read each word, soonest last. */
  private readonly uses = new Map<Word, number[]>();
  /** The registers that the current step has claimed. */
  private readonly locked = new Set<number>();

  constructor({ given }: Kernel, steps: KernelLine[]) {
    for (let i = steps.length - 1; i >= 0; i--) {
      for (const word of steps[i].inputs) {
        if (!this.uses.has(word)) this.uses.set(word, []);
        this.uses.get(word)!.push(i);
      }
    }
    this.held[LINK] = given.link;
    for (const role of ['result', 'a', 'b'] as const) this.held[ARGUMENTS[role]] = given[role];
    for (const step of steps) {
      const first = this.lines.length;
      this.place(step);
      this.lines[first].heading = step.heading;
    }
  }

  private nextUse(word: Word | undefined): number {
    return (word && this.uses.get(word)?.at(-1)) ?? Infinity;
  }

  private place(step: KernelLine): void {
    const { mnemonic, outputs, overwrites, implicit = [], immediate, comment, touch } = step;
    const inputs = [...step.inputs];
    this.locked.clear();
    implicit.forEach((register, i) => this.fetchInto(inputs.at(i - implicit.length)!, register));
    for (const word of inputs) if (this.held.includes(word)) this.fetch(word);
    for (const word of inputs) this.fetch(word);
    for (const word of inputs) this.uses.get(word)!.pop();
    if (COMMUTATIVE.includes(mnemonic) && this.nextUse(inputs[1]) > this.nextUse(inputs[0])) {
      inputs.reverse();
    }
    const sources = inputs.map((word) => this.held.indexOf(word));
    for (let i = 0; i < overwrites; i++) {
      sources[i] = this.expendable(sources[i], sources.slice(i + 1, overwrites));
    }
    // An instruction reads before it writes, so a fresh result may replace an input.
    if (overwrites === 0) this.locked.clear();
    const fresh = outputs.length > overwrites ? [this.vacate(this.leastNeeded())] : [];
    const [rd, rs] = [...fresh, ...sources];
    outputs.forEach((word, i) => (this.held[[rd, rs][i]] = word));
    const operands = RISC_INSTRUCTIONS[mnemonic].format.operands.map((kind) => {
      if (kind === 'rd' || kind === 'rs') return `r${kind === 'rd' ? rd : rs}`;
      return kind === 'offset(rs)' ? `${immediate}(r${rs})` : immediate;
    });
    this.lines.push({ mnemonic, operands: operands.join(', '), comment, touch });
  }

  private leastNeeded(): number {
    let best = 0;
    for (let register = 0, latest = -1; register < REGISTERS && latest < Infinity; register++) {
      const use = this.locked.has(register) ? -1 : this.nextUse(this.held[register]);
      if (use <= latest) continue;
      best = register;
      latest = use;
    }
    return best;
  }

  /** Saves what a register holds, if that is needed again and is nowhere else. */
  private vacate(register: number): number {
    const word = this.held[register];
    this.held[register] = undefined;
    const needed = word && this.nextUse(word) < Infinity;
    if (needed && word.constant === undefined && !this.spilled.includes(word)) {
      const free = this.spilled.findIndex(
        (old) => this.nextUse(old) === Infinity && !this.held.includes(old),
      );
      const cell = free < 0 ? this.spilled.length : free;
      this.spilled[cell] = word;
      this.lines.push(line('sta', `r${register}, ${SPILL_AREA}+${4 * cell}`));
    }
    return register;
  }

  private fetch(word: Word): void {
    this.fetchInto(word, this.held.includes(word) ? this.held.indexOf(word) : this.leastNeeded());
  }

  private fetchInto(word: Word, register: number): void {
    this.locked.add(register);
    const from = this.held.indexOf(word);
    if (from === register) return;
    this.vacate(register);
    this.held[register] = word;
    const { constant } = word;
    const emit = (mnemonic: Mnemonic, source: string): void =>
      void this.lines.push(line(mnemonic, `r${register}, ${source}`));
    if (from >= 0) {
      this.held[from] = undefined;
      emit('mov', `r${from}`);
    } else if (constant === undefined) {
      emit('lda', `${SPILL_AREA}+${4 * this.spilled.indexOf(word)}`);
    } else if (typeof constant === 'string') emit('lda', `=${constant}`);
    else if (constant < 256) emit('movi', `${constant}`);
    else emit('lda', `=0x${constant.toString(16)}`);
  }

  /** A register with the same word as `register`, which the step may overwrite. */
  private expendable(register: number, overwrittenToo: number[]): number {
    const spare = this.leastNeeded();
    const [own, other] = [register, spare].map((each) => this.nextUse(this.held[each]));
    if (own >= other && !overwrittenToo.includes(register)) return this.vacate(register);
    this.locked.add(this.vacate(spare));
    this.lines.push(line('mov', `r${spare}, r${register}`));
    return spare;
  }
}

/** Ends a kernel with its return, and gives it registers. */
export function allocate(kernel: Kernel): Routine {
  kernel.effect('jr', [kernel.given.link]);
  const { lines, spilled } = new Allocator(kernel, liveSteps(kernel.steps));
  return { lines, spillWords: spilled.length };
}
