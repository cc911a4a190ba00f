// The waves of one operation on a person's module: its ports, and its registers.
import { isInput } from '../../model';
import type { CompiledNetlist, NetlistModel } from '../netlist/compile';
import type { CellNetlist } from '../netlist/netlist';
import type { Place } from '../netlist/state';
import type { Samples } from '../waves/samples';
import type { WaveLayout } from '../waves/signals';
import type { Trial } from './mistakes';
import type { UnitRig } from './rig';

export interface UnitWaves {
  layout: WaveLayout;
  samples: Samples;
  /** The cycle in which the result is taken. */
  ends: number;
}

const MOST_REGISTERS = 24;
const MOST_CYCLES = 4096;

function registersOf(
  { netnames, ports }: CellNetlist,
  { registers }: CompiledNetlist,
): [string, Place][] {
  const seen = new Set(Object.values(ports).map(({ bits }) => bits[0]));
  return Object.entries(netnames)
    .sort(([a], [b]) => a.split('.').length - b.split('.').length || a.length - b.length)
    .flatMap(([name, { bits, hide_name }]): [string, Place][] => {
      const place = registers.get(bits[0]);
      return !hide_name && place?.bits === bits.length && !seen.has(bits[0]) && seen.add(bits[0])
        ? [[name, place]]
        : [];
    })
    .slice(0, MOST_REGISTERS);
}

/** From reset. If the trial goes as it did only after those `before` it, the last of them are shown too. */
export function recordWaves(
  rig: UnitRig,
  model: NetlistModel,
  netlist: CellNetlist,
  compiled: CompiledNetlist,
  trial: Trial,
  before: Trial[],
  limit: number,
): UnitWaves {
  const ports = rig.wiring.ports.filter(({ role }) => role !== 'clock');
  const placed = (input: boolean): [string, Place][] =>
    ports.filter((port) => isInput(port) === input).map(({ name }) => [name, compiled.ports[name]]);
  const shown = {
    Inputs: placed(true),
    Outputs: placed(false),
    Registers: registersOf(netlist, compiled),
  };
  const sources: number[] = [];
  const groups = Object.entries(shown).map(([title, members]) => ({
    id: title.toLowerCase(),
    title,
    signals: members.map(([name, { address, bits }]) => {
      const at = sources.length;
      for (let word = 0; 32 * word < bits; word++) sources.push(address / 4 + word);
      return { name, at, shift: 0, bits };
    }),
  }));
  const memory = new Uint32Array(model.memory.buffer);
  const wait = trial.got === undefined ? Math.min(limit, MOST_CYCLES / 2) : limit;
  rig.reset();
  const isRepeatable = rig.alone(trial.operands, wait).got === trial.got;
  const frames: number[][] = [];
  rig.watch = () =>
    void (
      frames.push(sources.map((word) => memory[word])) > 2 * MOST_CYCLES &&
      frames.splice(0, MOST_CYCLES)
    );
  rig.reset();
  if (!isRepeatable) for (const { operands } of before) rig.alone(operands, limit);
  const { latency } = rig.alone(trial.operands, wait);
  rig.watch = undefined;
  const kept = frames.slice(-MOST_CYCLES);
  return {
    layout: { groups: groups.filter(({ signals }) => signals.length > 0), words: sources.length },
    samples: {
      from: 0,
      to: kept.length,
      words: sources.length,
      frames: Uint32Array.from(kept.flat()),
    },
    ends: Math.max(0, kept.length - (rig.hasDone ? 2 : 1 + wait - latency)),
  };
}
