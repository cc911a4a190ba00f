// A cycle's blocks as WebAssembly functions. A word lives in a local where it can, and in memory
// if it is used beyond the block or the function that computes it.
import {
  I32,
  I64,
  IF,
  END,
  LOCAL,
  OPERATORS,
  i32,
  i64,
  load,
  store,
  unsigned,
  type Code,
  type WasmFunction,
} from './binary';
import type { Store } from './circuit';
import { isStore, type Block } from './order';
import type { Word } from './words';

/** Engines optimise a function at a time, and take far longer over a long one. */
const MOST_STATEMENTS = 1500;

class Writer {
  readonly functions: WasmFunction[] = [];
  private code: Code = [];
  private locals = new Map<Word, { index: number; block: Block }>();
  private open: Block[] = [];
  private written = 0;

  constructor(
    private readonly kept: Map<Word, number>,
    private readonly take: () => number,
  ) {}

  block(block: Block): void {
    this.enter(block);
    for (const { statements, blocks } of block.levels) {
      for (const statement of statements) {
        if (this.written++ >= MOST_STATEMENTS) this.finish();
        if (isStore(statement)) this.store(statement);
        else this.word(statement, block);
      }
      for (const inner of blocks.values()) this.block(inner);
    }
    if (this.open.pop()!.guard) this.code.push(END);
  }

  /** Ends the function. The next begins within the same blocks. */
  finish(): void {
    const { open } = this;
    const ends = open.flatMap(({ guard }) => (guard ? END : []));
    this.functions.push({ locals: [this.locals.size, I64.type], code: this.code.concat(ends) });
    [this.code, this.locals, this.open, this.written] = [[], new Map(), [], 0];
    for (const block of open) this.enter(block);
  }

  private enter(block: Block): void {
    if (block.guard) {
      this.get(block.guard.test);
      this.code.push(block.guard.when ? I32.wrap : I64.isZero, ...IF);
    }
    this.open.push(block);
  }

  private get(word: Word): void {
    const local = this.locals.get(word);
    if (word.op === 'constant') this.code.push(...i64(word.ones));
    else if (local && this.open.includes(local.block))
      this.code.push(LOCAL.get, ...unsigned(local.index));
    else {
      if (word.op !== 'load' && !this.kept.has(word)) this.kept.set(word, this.take());
      this.code.push(...i32(0), ...load(this.kept.get(word) ?? word.address!));
    }
  }

  private word(word: Word, block: Block): void {
    const { op, operands, address } = word;
    const [kept, index] = [this.kept.get(word), this.locals.size];
    if (kept !== undefined) this.code.push(...i32(0));
    const isUnary = op === 'leadingZeros' || op === 'countOnes';
    const pushed = op === 'select' ? [operands[1], operands[2], operands[0]] : operands;
    for (const operand of isUnary ? [operands[0]] : pushed) this.get(operand);
    this.code.push(...(op === 'lookup' ? [I32.wrap, ...load(address!)] : OPERATORS[op]));
    this.code.push(kept === undefined ? LOCAL.set : LOCAL.tee, ...unsigned(index));
    if (kept !== undefined) this.code.push(...store(kept));
    this.locals.set(word, { index, block });
  }

  private store({ address, value, offset, mask }: Store): void {
    const point = (): void => {
      if (offset) this.get(offset);
      this.code.push(...(offset ? [I32.wrap] : i32(0)));
    };
    const old = (): void => {
      point();
      this.code.push(...load(address));
    };
    point();
    this.get(value);
    if (mask) {
      // old ^ ((value ^ old) & mask)
      old();
      this.code.push(...OPERATORS.xor);
      this.get(mask);
      this.code.push(...OPERATORS.and);
      old();
      this.code.push(...OPERATORS.xor);
    }
    this.code.push(...store(address));
  }
}

/** The functions of each part of a cycle. `take` gives the address of a free word. */
export function functionsOf(parts: Block[], take: () => number): WasmFunction[][] {
  const kept = new Map<Word, number>();
  const write = (): WasmFunction[][] =>
    parts.map((part) => {
      const writer = new Writer(kept, take);
      writer.block(part);
      writer.finish();
      return writer.functions;
    });
  // The first writing finds out which words must be kept.
  write();
  return write();
}
