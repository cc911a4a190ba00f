// Drives the instruction-level simulator of core/risc.hpp.
import type { Reactor } from '../../../wasm/instantiate';
import { CheckError } from '../../base';
import {
  MEMORY_CYCLES,
  MULTIPLY_CYCLES,
  REGISTERS,
  TAKEN_PENALTY,
  type Extension,
} from '../../compile';
import { Log } from './log';

export interface CpuExports extends Reactor {
  riscPrepare(instructions: number, dataWords: number): number;
  riscRun(until: number, logBelow: number): number;
}

/** The processor between two instructions. */
export interface Snapshot {
  pc: number;
  cycle: number;
  registers: Uint32Array;
  data: Uint32Array;
}

/** For each instruction of a program, how often it ran and how many cycles that took. */
export type Profile = Record<'counts' | 'cycles', Uint32Array>;

const [PC, CYCLE, STATUS, FIRST_REGISTER] = [0, 1, 2, 3];
const HALTED = 1;
/** By `Status` in risc.hpp. */
const FAULTS: Record<number, string> = {
  2: 'this processor has no such instruction',
  3: 'its address is not that of a word of the data memory',
};

/** An instance of the core holds one processor, so a new `Cpu` ends the use of the one before. */
export class Cpu {
  private readonly at: Record<'state' | 'data' | 'profile', number>;

  constructor(
    private readonly wasm: CpuExports,
    extension: Extension,
    private readonly code: Uint16Array,
    private readonly start: Snapshot,
  ) {
    const parts = wasm.riscPrepare(code.length, start.data.length);
    const [model, state, instructions, data, profile] = this.words(parts, 5);
    this.at = { state, data, profile };
    const fused = Number(extension === 'fused');
    this.words(model, 4).set([MEMORY_CYCLES, TAKEN_PENALTY, MULTIPLY_CYCLES[extension], fused]);
    new Uint16Array(wasm.memory.buffer, instructions, code.length).set(code);
    this.words(data, start.data.length).set(start.data);
    this.state.set([start.pc, start.cycle, 0, ...start.registers]);
  }

  get halted(): boolean {
    return this.state[STATUS] === HALTED;
  }

  /**
   * Executes every instruction that starts before `until`, and returns those below the address
   * `logBelow`. The log lies in the core's memory, and lasts only until the core is used again.
   */
  run(until: number, logBelow = 0): Log {
    const [log, bytes] = this.words(this.wasm.riscRun(until, logBelow), 2);
    const { [PC]: pc, [CYCLE]: cycle, [STATUS]: status } = this.state;
    if (status in FAULTS) {
      throw new CheckError(`Fault in cycle ${cycle}, at instruction ${pc}: ${FAULTS[status]}.`);
    }
    return new Log(this.words(log, bytes / 4));
  }

  snapshot(): Snapshot {
    const { state } = this;
    return {
      pc: state[PC],
      cycle: state[CYCLE],
      registers: state.slice(FIRST_REGISTER),
      data: this.words(this.at.data, this.start.data.length).slice(),
    };
  }

  profile(): Profile {
    const tallies = this.words(this.at.profile, 2 * this.code.length);
    return {
      counts: tallies.filter((_, i) => i % 2 === 0),
      cycles: tallies.filter((_, i) => i % 2 === 1),
    };
  }

  private get state(): Uint32Array {
    return this.words(this.at.state, FIRST_REGISTER + REGISTERS);
  }

  private words(address: number, count: number): Uint32Array {
    return new Uint32Array(this.wasm.memory.buffer, address, count);
  }
}

export function atReset(data: Uint32Array): Snapshot {
  return { pc: 0, cycle: 0, registers: new Uint32Array(REGISTERS), data };
}
