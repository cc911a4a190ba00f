// Any part of a run, executed again from the checkpoint before it.
import { decode, MULTIPLY_CYCLES, registersUsed, type Decoded, type Firmware } from '../../compile';
import { countUpTo } from '../trace/run';
import { Cpu, type CpuExports, type Profile, type Snapshot } from './cpu';
import type { Execution } from './execute';
import { Log, type Retired } from './log';

const LONGEST_INSTRUCTION = Math.max(...Object.values(MULTIPLY_CYCLES));

export class Replay {
  /** By address. */
  readonly decoded: Decoded[];

  constructor(
    private readonly wasm: CpuExports,
    readonly firmware: Firmware,
    readonly execution: Execution,
  ) {
    this.decoded = Array.from(firmware.code, decode);
  }

  /**
   * The instructions that take up some cycle from `from` up to, but not including, `to`. Like any
   * log it must be copied if it is to be kept.
   */
  between(from: number, to: number): Log {
    const { start } = this.at(from);
    return this.reach(start).run(Math.ceil(to), this.decoded.length);
  }

  /** The instruction that takes up `cycle`; outside the run, the first or the last. */
  at(cycle: number): Retired {
    const now = Math.max(0, Math.min(Math.floor(cycle), this.execution.cycles - 1));
    const log = this.reach(Math.max(0, now - LONGEST_INSTRUCTION)).run(
      now + 1,
      this.decoded.length,
    );
    return log.row(log.length - 1);
  }

  /** The registers and the memory as an instruction finds them. */
  before({ start }: Retired): Snapshot {
    return this.reach(start).snapshot();
  }

  /** The tallies of the instructions that start from `from` up to, but not including, `to`. */
  profile(from: number, to: number): Profile {
    if (from <= 0 && to >= this.execution.cycles) return this.execution.profile;
    const cpu = this.restore(this.checkpointAt(from));
    const [before, after] = [from, to].map((until) => {
      cpu.run(until);
      return cpu.profile();
    });
    return {
      counts: after.counts.map((count, pc) => count - before.counts[pc]),
      cycles: after.cycles.map((cycles, pc) => cycles - before.cycles[pc]),
    };
  }

  /** An execution of the instruction at `pc` that is close to `cycle`, if the run has any. */
  nearest(pc: number, cycle: number): Retired | undefined {
    const here = this.checkpointAt(cycle);
    const outward = [...this.execution.checkpoints.keys()].sort(
      (a, b) => Math.abs(a - here) - Math.abs(b - here),
    );
    const found: Retired[] = [];
    for (const [searched, index] of outward.entries()) {
      // The cycle may lie at the edge of its stretch, so both neighbours get their turn.
      if (found.length > 0 && searched > 2) break;
      found.push(
        ...this.stretch(index, pc + 1)
          .rows()
          .filter((row) => row.pc === pc),
      );
    }
    return found.sort((a, b) => Math.abs(a.start - cycle) - Math.abs(b.start - cycle))[0];
  }

  /** Every instruction of the run, with the registers as it finds them; they change in place. */
  *all(): Generator<[Retired, Uint32Array]> {
    const writes = this.decoded.map((each) => registersUsed(each).writes);
    const registers = this.execution.checkpoints[0].registers.slice();
    const log = new Log();
    for (const index of this.execution.checkpoints.keys()) {
      log.copy(this.stretch(index));
      for (let i = 0; i < log.length; i++) {
        const row = log.row(i);
        yield [row, registers];
        const { mnemonic } = this.decoded[row.pc];
        const [first, second] = writes[row.pc];
        if (first !== undefined) registers[first] = mnemonic === 'call' ? row.pc + 1 : row.rdAfter;
        if (second !== undefined) registers[second] = row.rsAfter;
      }
    }
  }

  private checkpointAt(cycle: number): number {
    const { checkpoints } = this.execution;
    return Math.max(0, countUpTo(checkpoints.length, (i) => checkpoints[i].cycle, cycle) - 1);
  }

  private restore(index: number): Cpu {
    const { extension, code } = this.firmware;
    return new Cpu(this.wasm, extension, code, this.execution.checkpoints[index]);
  }

  /** The processor before the first instruction that starts in `cycle` or later. */
  private reach(cycle: number): Cpu {
    const cpu = this.restore(this.checkpointAt(cycle));
    cpu.run(cycle);
    return cpu;
  }

  private stretch(index: number, logBelow = this.decoded.length): Log {
    const { checkpoints, cycles } = this.execution;
    return this.restore(index).run(checkpoints[index + 1]?.cycle ?? cycles, logBelow);
  }
}
