// The simulator: a WebAssembly instance of core.cpp, and the host that drives it.
import { instantiate } from '../../../wasm/instantiate';
import { readLimbs, writeLimbs, type Field, type Point } from '../../math';
import { slotBits, type Inputs } from '../../model';
import type { Processor } from '../../designs';
import type { CpuExports } from '../risc/cpu';
import { execute, requireAgreement, type Execution } from '../risc/execute';
import { Replay } from '../risc/replay';
import { jobLength } from '../system/multi-core';
import { COLUMN_TYPES, type Trace } from '../trace/trace';
import { faultError, MOST_WRITTEN_STEPS, ProgramFault } from './faults';
import {
  afterDivider,
  constantSlots,
  inputSlots,
  namePhases,
  outputSlots,
  readResult,
  type Outcome,
} from './host';
import { packImage } from './pack';

interface CoreExports extends CpuExports {
  room(words: number): number;
  load(): number;
  empty(): void;
  fill(index: number): void;
  filled(index: number): number;
  run(reuse: boolean, traced: boolean, stepLimit: number): number;
  columns(): number;
  divider(): number;
  divide(bits: number): void;
}

const NO_STEP_LIMIT = 2 ** 32 - 1;
/** Where the phases' cycles begin in an `Outcome` of executor.hpp. */
const FIRST_PHASE_WORD = 6;
/** The size of an `Element` of element.hpp. */
const CELL_WORDS = 20;
const COLUMNS = Object.entries(COLUMN_TYPES);

/** The processor whose image the core holds. */
interface Loaded {
  processor: Processor;
  /** The address of the first cell. */
  cells: number;
  /** The first cell of each memory that the host writes. It reads from the first of these. */
  hostCells: number[];
  constants: { slot: number; limbs: Uint32Array }[];
}

export class Core {
  private loaded?: Loaded;

  private constructor(private readonly wasm: CoreExports) {}

  static async load(bytes: BufferSource): Promise<Core> {
    return new Core(await instantiate<CoreExports>(bytes));
  }

  run(processor: Processor, inputs: Inputs): Outcome {
    return this.complete(processor, this.runAlone(processor, inputs));
  }

  /** The machine's own part of a job, without what a system around it adds. */
  runAlone(processor: Processor, inputs: Inputs): Outcome {
    if (processor.firmware) return execute(this.wasm, processor, inputs).outcome;
    this.prepare(processor, inputs);
    try {
      return this.execute(processor, processor.warm, false);
    } catch (error) {
      // An export or a vector file tries integers that the person did not type.
      const typed: Inputs = processor.job;
      for (const { name, bits } of processor.image.inputs) {
        if (error instanceof ProgramFault && bits && inputs[name] !== typed[name])
          error.message += ` The ${name} was 0x${(inputs[name] as bigint).toString(16)}.`;
      }
      throw error;
    }
  }

  complete(processor: Processor, alone: Outcome): Outcome {
    const { system } = processor;
    if (system?.kind !== 'multi-core') return alone;
    const { X, Z } = alone.result as Point;
    const result = afterDivider(processor, this.divide(X, Z, processor.curve.field));
    return { result, ...jobLength(processor, system, alone) };
  }

  /** x / z in a prime field, on the divider of divider.hpp. */
  divide(x: bigint, z: bigint, { modulus, bits }: Pick<Field, 'modulus' | 'bits'>): bigint {
    const operands = [x, z, modulus];
    const ports = this.words(this.wasm.divider(), (operands.length + 1) * CELL_WORDS);
    operands.forEach((value, i) => writeLimbs(value, ports, i * CELL_WORDS, CELL_WORDS));
    this.wasm.divide(bits);
    return readLimbs(ports, operands.length * CELL_WORDS, CELL_WORDS);
  }

  /** For a processor with firmware: its run, to go through instruction by instruction. */
  replay(processor: Processor, inputs: Inputs): { outcome: Outcome; replay: Replay } {
    const { outcome, execution } = execute(this.wasm, processor, inputs);
    return { outcome, replay: new Replay(this.wasm, processor.firmware!, execution) };
  }

  trace(
    processor: Processor,
    inputs: Inputs,
  ): { outcome: Outcome; trace: Trace; execution?: Execution } {
    const traced = this.traceImage(processor, inputs);
    if (!processor.firmware) return traced;
    const executed = execute(this.wasm, processor, inputs);
    requireAgreement(traced.trace, executed.execution);
    return { ...traced, ...executed };
  }

  private traceImage(processor: Processor, inputs: Inputs): { outcome: Outcome; trace: Trace } {
    // A written program must show that it ends before any memory is spent on its trace.
    if (processor.image.lines) this.runAlone(processor, inputs);
    this.prepare(processor, inputs);
    const { slots, memories } = processor.machine;
    const limbs = limbsOf(processor);
    const initial = new Uint32Array(memories.length * slots * limbs);
    const cells = this.cells();
    for (let cell = 0; cell < memories.length * slots; cell++) {
      for (let i = 0; i < limbs; i++) initial[cell * limbs + i] = cells[cell * CELL_WORDS + i];
    }
    const outcome = this.execute(processor, processor.warm, true);
    const extents = this.words(this.wasm.columns(), 2 * COLUMNS.length);
    const columns = COLUMNS.map(([name, Type], i) => {
      const length = extents[2 * i + 1] / Type.BYTES_PER_ELEMENT;
      return [name, new Type(new Type(this.wasm.memory.buffer, extents[2 * i], length))];
    });
    return {
      outcome: this.complete(processor, outcome),
      trace: { ...Object.fromEntries(columns), limbs, initial, cycles: outcome.cycles },
    };
  }

  private words(address: number, count: number): Uint32Array {
    return new Uint32Array(this.wasm.memory.buffer, address, count);
  }

  /** Valid until the core is next called. */
  private cells(): Uint32Array {
    const { processor, cells } = this.loaded!;
    const { memories, slots } = processor.machine;
    return this.words(cells, memories.length * slots * CELL_WORDS);
  }

  private loadImage(processor: Processor): Loaded {
    const { machine, image } = processor;
    const words = packImage(machine, image);
    const constants = constantSlots(processor).map(({ slot, value }) => {
      const limbs = new Uint32Array(limbsOf(processor));
      writeLimbs(value, limbs, 0, limbs.length);
      return { slot, limbs };
    });
    const hostMemories = new Set(machine.hostPorts.map((port) => machine.ports[port].memory));
    const hostCells = [...hostMemories].map((memory) => memory * machine.slots);
    this.words(this.wasm.room(words.length), words.length).set(words);
    return { processor, cells: this.wasm.load(), hostCells, constants };
  }

  private prepare(processor: Processor, inputs: Inputs): void {
    if (this.loaded?.processor !== processor) this.loaded = this.loadImage(processor);
    const { hostCells, constants } = this.loaded;
    this.wasm.empty();
    const cells = this.cells();
    const store = (slot: number, limbs: Uint32Array): void => {
      for (const first of hostCells) {
        cells.set(limbs, (first + slot) * CELL_WORDS);
        this.wasm.fill(first + slot);
      }
    };
    for (const { slot, limbs } of constants) store(slot, limbs);
    const input = new Uint32Array(limbsOf(processor));
    for (const { slot, value } of inputSlots(processor, inputs)) {
      writeLimbs(value, input, 0, input.length);
      store(slot, input);
    }
    if (processor.warm) this.execute(processor, false, false);
  }

  private execute(processor: Processor, reuse: boolean, traced: boolean): Outcome {
    const { machine, image } = processor;
    const stepLimit = image.lines ? MOST_WRITTEN_STEPS : NO_STEP_LIMIT;
    const report = this.words(
      this.wasm.run(reuse, traced, stepLimit),
      FIRST_PHASE_WORD + image.phases.length,
    );
    const [fault, , address, cycles, zero, refused] = report;
    if (fault) throw faultError(machine, image, report);
    const limbs = limbsOf(processor);
    const [firstCell] = this.loaded!.hostCells;
    if (image.lines && !zero && !refused) {
      const empty = outputSlots(processor).find(({ slot }) => !this.wasm.filled(firstCell + slot));
      if (empty)
        throw new ProgramFault(
          image.lines[address],
          `The run ends before ${empty.name} is written.`,
        );
    }
    const cells = this.cells();
    const read = (slot: number): bigint => readLimbs(cells, (firstCell + slot) * CELL_WORDS, limbs);
    return {
      result: readResult(processor, { infinity: zero !== 0, refused: refused !== 0 }, read),
      cycles,
      phases: namePhases(image, report.subarray(FIRST_PHASE_WORD)),
    };
  }
}

function limbsOf({ machine }: Processor): number {
  return Math.ceil(slotBits(machine) / 32);
}
