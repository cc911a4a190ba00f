// Flips one bit of a core's state in one cycle of a run, on the netlist of its Verilog, and sees what the host gets.
import { seededRandom, type Random } from '../../sim-engine/base';
import { buildProcessor, type Choice } from '../../sim-engine/designs';
import { modelSources } from '../../sim-engine/hardware';
import { CHUNK_CYCLES, RtlCore } from '../../sim-engine/hardware/lockstep/rtl-core';
import { compileNetlist, type NetlistModel } from '../../sim-engine/hardware/netlist/compile';
import { probeNetlist } from '../../sim-engine/hardware/netlist/model';
import { isRegister } from '../../sim-engine/hardware/netlist/state';
import { isOnCurve, referenceMultiply, referenceResult, sameResult } from '../../sim-engine/math';

export const SITES = ['arithmetic units', 'data RAM', 'scalar shifter', 'sequencer'] as const;
export const EFFECTS = ['right', 'refused', 'no end', 'off the curve', 'on the curve'] as const;
export type Tally = Record<(typeof SITES)[number], Record<(typeof EFFECTS)[number], number>>;

/** Faults share a job, so that its right run is simulated once for all of them. */
const FAULTS_IN_A_JOB = 25;

const range = (length: number) => Array.from({ length }, (_, i) => i);

const below = (limit: bigint, random: Random) =>
  range(20).reduce((sum) => (sum << 30n) + BigInt(random(2 ** 30)), 0n) % limit;

/** Each site's bits, by their places in the model's memory. The host's port and the program stay whole. */
function sitesOf({ units }, netlist, { registers, memories }): Record<string, number[]> {
  const siteOf = (path: string) => {
    const name = path.replace(/^u_core\.u_/, '');
    if (/^ram\d*\./.test(name)) return 'data RAM';
    if (name.startsWith('sequencer.')) return name.endsWith('program_q') ? undefined : 'sequencer';
    const unit = units.find(({ id }) => name.startsWith(`${id}.`) || name.startsWith(`${id}_`));
    return unit && (unit.purpose === 'shifter' ? 'scalar shifter' : 'arithmetic units');
  };
  const sites = Object.fromEntries(SITES.map((site) => [site, []]));
  const add = (path: string, { address, bits, size = 1 }) => {
    for (const word of range(size))
      sites[siteOf(path)]?.push(
        ...range(bits).map((bit) => 8 * address + 64 * Math.ceil(bits / 64) * word + bit),
      );
  };
  for (const [path, cell] of Object.entries(netlist.cells)) {
    const place = isRegister(cell) && registers.get(cell.connections.Q[0]);
    if (place) add(path, place);
  }
  for (const [path, memory] of memories) add(path, memory);
  return sites;
}

/** `count` faults at each site. Their bits, cycles, scalars and points follow from the seed. */
export async function injectFaults(choice: Choice, count: number, seed: number) {
  const processor = buildProcessor(choice);
  const { curve, machine } = processor;
  const netlist = await probeNetlist(modelSources(processor).files);
  const compiled = compileNetlist(netlist, 'clk_i');
  const sites = sitesOf(machine, netlist, compiled);
  const rtl = await RtlCore.load(compiled.bytes, processor);
  const model = rtl.pins.model as NetlistModel;
  const state = () => new Uint8Array(model.memory.buffer, 0, model.recorded());
  const advance = (cycles: number): number => {
    let passed = 0;
    while (passed < cycles && rtl.pins.observe('busy'))
      passed += model.record(Math.min(CHUNK_CYCLES, cycles - passed));
    return passed;
  };

  const random = seededRandom(seed);
  const tally = Object.fromEntries(
    SITES.map((site) => [site, Object.fromEntries(EFFECTS.map((effect) => [effect, 0]))]),
  ) as Tally;
  const idle = state().slice();
  for (let done = 0; done < count; done += FAULTS_IN_A_JOB) {
    const [scalar, multiple] = range(2).map(() => 1n + below(curve.order! - 1n, random));
    const job = { scalar, point: referenceMultiply(curve, multiple, curve.base) };
    const right = referenceResult(curve, job);
    state().set(idle);
    rtl.begin(job);
    let clean = state().slice();
    const length = advance(Infinity);
    const effect = () => {
      if (rtl.pins.observe('busy') || !rtl.pins.observe('done')) return 'no end';
      const result = rtl.result();
      if (result === 'refused') return result;
      if (sameResult(result, right)) return 'right';
      return result === 'infinity' || isOnCurve(curve, result) ? 'on the curve' : 'off the curve';
    };
    if (effect() !== 'right') throw new Error('The core is wrong without any fault.');

    const faults = SITES.flatMap((site) =>
      range(Math.min(FAULTS_IN_A_JOB, count - done)).map(() => ({
        site,
        bit: sites[site][random(sites[site].length)],
        cycle: random(length),
      })),
    ).sort((a, b) => a.cycle - b.cycle);
    let now = 0;
    for (const { site, bit, cycle } of faults) {
      state().set(clean);
      now += advance(cycle - now);
      clean = state().slice();
      state()[bit >> 3] ^= 1 << (bit & 7);
      model.settle();
      advance(2 * length);
      tally[site][effect()]++;
    }
  }
  return { tally, bits: Object.fromEntries(SITES.map((site) => [site, sites[site].length])) };
}
