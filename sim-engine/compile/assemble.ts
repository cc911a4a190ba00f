// Lowers the control skeleton to instructions, folding control into a block's last instruction
// wherever the sequencer allows it.
import {
  isSerial,
  onlyRefuses,
  type Block,
  type Program,
  type Sequencer,
  type Statement,
} from '../model';
import type { Instruction, Jump, Opening } from './image';

type Control = Partial<Pick<Instruction, 'shift' | 'counter' | 'jump' | 'immediate' | 'steady'>>;
type Loop = Extract<Statement, { kind: 'repeat' | 'scan' }>;

/** A place in the program that jumps can name before it is known. */
interface Label {
  address?: number;
}

export interface BlockEmitter {
  emit(block: Block, entry: number): Instruction[];
  /** Tells that `block` is a loop's whole body, and what closing the loop costs. */
  closesLoop(block: Block, cycles: number): void;
}

export const NO_CONTROL = { shift: false, counter: 'hold', jump: 'next', immediate: 0 } as const;

const SKIP_UNLESS: Record<'bit' | 'zero', Jump> = { bit: 'noBit', zero: 'nonzero' };

class Assembler {
  private readonly code: Instruction[] = [];
  private readonly jumps: [Instruction, Label][] = [];
  private readonly routines = new Map<string, Label>();
  private phase?: string;
  private opening?: Opening;
  /** A jump lands on the next instruction, so it cannot be folded into the last one. */
  private landed = true;
  /** The end of the loop that is being written. */
  private exit?: Label;

  constructor(
    private readonly sequencer: Sequencer,
    private readonly blocks: BlockEmitter,
  ) {}

  assemble(program: Program): Instruction[] {
    for (const name of Object.keys(program.routines)) this.routines.set(name, {});
    for (const { name, body } of program.phases) {
      this.phase = name;
      this.open({ of: 'straight' });
      this.statements(body);
    }
    this.control({ jump: 'halt' });
    this.phase = undefined;
    for (const [name, body] of Object.entries(program.routines)) {
      this.land(this.routines.get(name)!);
      this.statements(body);
      this.control({ jump: 'return' });
    }
    for (const [instruction, label] of this.jumps) instruction.immediate = label.address!;
    return this.code;
  }

  private statements(statements: Statement[]): void {
    for (const statement of statements) {
      if (statement.kind === 'block') {
        for (const each of this.blocks.emit(statement.block, this.code.length)) this.append(each);
      } else if (statement.kind === 'call') {
        this.jump('call', this.routines.get(statement.routine)!);
      } else if (statement.kind === 'refuse' || statement.kind === 'stop') {
        this.control({ jump: statement.kind === 'stop' ? 'halt' : 'refuse' });
      } else if (statement.kind === 'shift') {
        this.control({ shift: true });
      } else if (statement.kind === 'next') {
        this.control({ counter: 'decrement' });
        this.jump('done', this.exit!);
      } else if (statement.kind === 'require') {
        const passed: Label = {};
        this.jump('zero', passed, !this.exit);
        this.control({ jump: 'refuse' });
        this.land(passed);
      } else if (statement.kind === 'if') {
        this.branch(statement);
      } else if (statement.count > 0) {
        this.loop(statement);
      }
    }
  }

  private branch(statement: Extract<Statement, { kind: 'if' }>): void {
    const { on, then, otherwise, depends } = statement;
    const [second, end]: Label[] = [{}, {}];
    const [jump, fallThrough, taken] =
      on === 'reuse' ? [on, otherwise, then] : [SKIP_UNLESS[on], then, otherwise];
    // In a loop, the time of a refusal would tell which pass it came in.
    this.jump(jump, second, depends === 'nothing' || (onlyRefuses(statement) && !this.exit));
    this.statements(fallThrough);
    if (taken.length > 0) this.jump('always', end);
    this.land(second);
    this.statements(taken);
    this.land(end);
  }

  private loop(loop: Loop): void {
    const scan = loop.kind === 'scan' ? loop : undefined;
    const opening: Opening = scan ? { of: scan.of, digit: scan.digit } : { of: 'repeat' };
    const [top, next, end]: Label[] = [{}, {}, {}];
    const close = (again: Label): void => {
      for (let i = 0; i < (scan?.shifts ?? 0); i++) this.control({ shift: true });
      this.control({ counter: 'decrement' });
      this.jump('more', again);
    };
    this.exit = end;
    this.control({ counter: 'load', immediate: loop.count });
    if (scan?.first) {
      const [seek, found]: Label[] = [{}, {}];
      this.land(seek);
      this.open(opening);
      this.jump('bit', found, scan.depends === 'nothing');
      close(seek);
      this.jump('always', end);
      this.land(found);
      this.statements(scan.first);
      this.jump('always', next);
    }
    this.land(top);
    this.open(opening);
    this.statements(loop.body);
    if (scan?.first) this.land(next);
    const bodyEnd = this.code.length;
    close(top);
    const [only] = loop.body;
    if (loop.body.length === 1 && only.kind === 'block') {
      const added = this.code.slice(bodyEnd).reduce((sum, { cycles }) => sum + cycles, 0);
      this.blocks.closesLoop(only.block, added);
    }
    this.exit = undefined;
    this.land(end);
    this.open({ of: 'straight' });
  }

  private open(opening: Opening): void {
    this.opening = opening;
    this.landed = true;
  }

  private land(label: Label): void {
    label.address = this.code.length;
    this.landed = true;
  }

  private append(instruction: Instruction): Instruction {
    this.code.push(Object.assign(instruction, { phase: this.phase, opens: this.opening }));
    this.opening = undefined;
    this.landed = false;
    return instruction;
  }

  private jump(jump: Jump, target: Label, steady = false): void {
    this.jumps.push([this.control({ jump, ...(steady && { steady }) }), target]);
  }

  private control(control: Control): Instruction {
    const last = this.code.at(-1)!;
    if (this.canFold(last, control)) return Object.assign(last, control);
    return this.append({ issues: [], cycles: 1 + this.sequencer.fetch, ...NO_CONTROL, ...control });
  }

  private canFold(last: Instruction, { shift, counter, jump }: Control): boolean {
    if (this.landed || isSerial(this.sequencer) || last.jump !== 'next') return false;
    if (shift) return !last.shift;
    if (counter) return last.counter === 'hold';
    // A load needs the immediate itself, and a jump sees the bit as it was before a shift.
    return last.counter !== 'load' && !(last.shift && (jump === 'bit' || jump === 'noBit'));
  }
}

export function assemble(
  program: Program,
  sequencer: Sequencer,
  blocks: BlockEmitter,
): Instruction[] {
  return new Assembler(sequencer, blocks).assemble(program);
}
