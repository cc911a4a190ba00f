// A host for the model of a multi-core, with its second clock at exactly half the first.
import { CheckError } from '../../base';
import type { Job } from '../../math';
import type { MultiCore } from '../../model';
import { phaseNumber } from '../../compile';
import type { Processor } from '../../designs';
import { afterDivider, namePhases, type Outcome } from '../../simulate';
import { busesOf, frameSources, probeModule, tap, type FrameSource } from '../verilog/probe';
import type { Files } from '../verilog/rtl-files';
import { SYSTEM_MODULE, systemFiles, systemPorts } from '../verilog/system-module';
import { wipeCycles } from '../verilog/wire-wiper';
import { Pins } from './pins';
import { CHUNK_CYCLES, type Chunk } from './rtl-core';

/** A gated copy of the clock rises in the same instant as the clock, which a divided one would not. */
const SLOW_CLOCK = [
  'reg second_q, gate_q;',
  'always @(posedge clk_i) second_q <= !second_q;',
  'always @(negedge clk_i) gate_q <= second_q;',
  'wire sys_clk_i = clk_i && gate_q;',
];
const RESET_CYCLES = 10;

/** The system's own signals, and then all that lockstep sees of one core, for the first. */
function sourcesOf({ machine }: Processor, { cores }: MultiCore): FrameSource[] {
  return [
    ['nothing_moves', 1, '!(second_q && (u_core.job_send || result_valid_o))'],
    ['second', 1, 'second_q'],
    ['job_offer', 2, '{job_ready_o, u_core.job_valid_i}'],
    ['job_send', 1, 'u_core.job_send'],
    ['cores_busy', cores, tap('u_core.busy', cores)],
    ['pair_taken', 1, 'u_core.pair_taken'],
    ['result_valid_o', 1, 'result_valid_o'],
    ['result_o', machine.field.bits, 'result_o'],
    ...frameSources(machine, 'u_core.g_core[0].u_core'),
  ];
}

export function systemModelFiles(processor: Processor, system: MultiCore): Files {
  const probe = probeModule(
    SYSTEM_MODULE,
    systemPorts(processor),
    sourcesOf(processor, system),
    SLOW_CLOCK,
  );
  return { ...systemFiles(processor, system), 'probe.v': probe };
}

/** How far a stream has come. */
export interface StreamCount {
  sent: number;
  received: number;
}

export class RtlSystem {
  private constructor(
    readonly pins: Pins,
    private readonly processor: Processor,
  ) {}

  static async load(
    bytes: BufferSource,
    processor: Processor,
    system: MultiCore,
  ): Promise<RtlSystem> {
    return new RtlSystem(
      await Pins.load(bytes, busesOf(systemPorts(processor), sourcesOf(processor, system))),
      processor,
    );
  }

  /** Resets it and offers the first job, which leaves it in cycle 0. */
  begin(jobs: Job[]): StreamCount {
    const { pins } = this;
    for (let i = 0; i < RESET_CYCLES; i++) pins.cycle({ rst_i: 1 });
    pins.upload(this.processor);
    for (let i = wipeCycles(this.processor.machine); i > 0; i--) pins.cycle();
    do pins.cycle();
    while (!pins.observe('second'));
    this.offer(jobs[0]);
    return { sent: 0, received: 0 };
  }

  /** Ends a cycle in which a job or a result changes hands. */
  shake(jobs: Job[], before: StreamCount): StreamCount {
    const sent = before.sent + Number(this.pins.observe('job_send'));
    const received = before.received + Number(this.pins.observe('result_valid_o'));
    this.offer(jobs[sent]);
    return { sent, received };
  }

  /** Offers the jobs as fast as it takes them, and yields every frame up to the last result's. */
  *stream(jobs: Job[], cycleLimit: number): Generator<Chunk> {
    const { pins } = this;
    for (let tally = this.begin(jobs), from = 0; tally.received < jobs.length;) {
      if (from > cycleLimit) throw new CheckError(`The RTL has not finished after ${from} cycles.`);
      const handshake = !pins.observe('nothing_moves');
      const frames = handshake ? pins.now() : pins.record(CHUNK_CYCLES);
      const cycles = frames.length / pins.frame.words;
      yield { from, cycles, frames };
      from += cycles;
      if (handshake) tally = this.shake(jobs, tally);
    }
  }

  /** One job alone. Loading its core counts towards the first phase, and all after the core is done towards the last. */
  run(job: Job): Outcome {
    const { pins, processor } = this;
    const { image } = processor;
    const { instructions, phases } = image;
    const { words, signals } = pins.frame;
    const limit =
      instructions.reduce((sum, { cycles }) => sum + cycles, 0) *
      2 *
      processor.machine.shifter.bits;
    const phaseCycles = phases.map(() => 0);
    let [phase, x] = [0, 0n];
    for (const { frames } of this.stream([job], limit)) {
      for (let at = 0; at < frames.length; at += words) {
        if (frames[at + signals.busy.at])
          phase = phaseNumber(image, instructions[frames[at + signals.pc.at]].phase);
        else if (phase > 0) phase = phases.length - 1;
        if (frames[at + signals.result_valid_o.at])
          x = pins.observe('result_o', frames.subarray(at));
        else phaseCycles[phase]++;
      }
    }
    return {
      result: afterDivider(processor, x),
      cycles: phaseCycles.reduce((sum, cycles) => sum + cycles),
      phases: namePhases(image, phaseCycles),
    };
  }

  private offer(job?: Job): void {
    this.pins.cycle({
      result_ready_i: 1,
      ...(job && { job_valid_i: 1, job_scalar_i: job.scalar, job_x_i: job.point.x }),
    });
  }
}
