// Whether one cycle of a machine whose units are chained can be wired. The scheduler's packer
// decides; asking it about parts of the cycle finds what is at fault.
import { portName } from '../../model';
import { optionsOf, Packer, placementName, type Task } from '../../compile';
import type { Draft, Exercise } from './exercise';
import type { Findings, Violation } from './findings';

export class Wiring {
  constructor(
    private readonly exercise: Exercise,
    private readonly draft: Draft,
    private readonly producers: Findings['producers'],
  ) {}

  /** `members` are in the order of their units, and `kept` are those whose results outlive the cycle. */
  violations(members: number[], kept: number[]): Violation[] {
    if (this.packs(members, kept)) return [];
    const wired: number[] = [];
    const found = members.flatMap((step) => {
      const missing = this.feeders(step).filter((each) => !wired.includes(each));
      // Wires lead to later units only. What merely follows a fault is not at fault itself.
      const backwards = missing.some((each) => members.indexOf(each) > members.indexOf(step));
      if (missing.length > 0) return backwards ? this.noWire(step) : [];
      if (!this.packs([...wired, step], [])) return this.unfed(step, wired);
      wired.push(step);
      return [];
    });
    const stored: number[] = [];
    for (const step of wired.filter((each) => kept.includes(each))) {
      if (this.packs(wired, [...stored, step])) stored.push(step);
      else found.push(this.unstored(step, wired, stored));
    }
    return found;
  }

  private packs(members: number[], kept: number[]): boolean {
    const { machine, graph } = this.exercise;
    const inputs = [...graph.inputs, ...graph.tasks].map(({ name }) => ({ name, homes: 0 }));
    const tasks = members.map((step): Task => {
      const task = graph.tasks[this.draft[step].value - graph.inputs.length];
      const operands = task.operands.map((value, i) => {
        const member = members.indexOf(this.producers[step][i]!);
        return member < 0 ? value : inputs.length + member;
      });
      const output = kept.includes(step)
        ? { name: task.name, homes: 0, overwrites: [] }
        : undefined;
      return { ...task, operands, after: [], output };
    });
    const binding = machine.units.map((_, unit) => {
      const member = members.findIndex((step) => this.draft[step].option.unit === unit);
      return member < 0 ? undefined : member;
    });
    const packer = new Packer(machine.units.length, { inputs, tasks, copies: [] });
    return (
      packer.packings(
        members.map(() => false),
        binding,
      ).length > 0
    );
  }

  private name = (step: number): string => placementName(this.exercise.graph, this.draft[step]);

  private unit = (step: number): string =>
    this.exercise.machine.units[this.draft[step].option.unit].name;

  /** The steps of its own cycle whose results it takes. */
  private feeders(step: number): number[] {
    return this.producers[step].flatMap((each) =>
      each !== undefined && this.draft[each].start === this.draft[step].start ? each : [],
    );
  }

  private chain(step: number): number[] {
    return [...new Set([...this.feeders(step).flatMap((each) => this.chain(each)), step])];
  }

  private noWire(step: number): Violation {
    const { machine } = this.exercise;
    const { links, timings } = machine.units[this.draft[step].option.unit];
    const inputs = this.draft[step].option.table.reads.map((_, operand) => {
      const sources = timings.flatMap(({ reads }) =>
        reads[operand]
          ? (machine.units[links[reads[operand].link].from ?? -1]?.name ?? 'memory')
          : [],
      );
      return [...new Set(sources)].join(' or ');
    });
    const wiring =
      inputs.length > 1
        ? `one operand from ${inputs[0]}, and the other from ${inputs[1]}`
        : `its operand from ${inputs[0]}`;
    const feeders = [...new Set(this.feeders(step))];
    const other =
      feeders.find((each) => !links.some(({ from }) => from === this.draft[each].option.unit)) ??
      feeders[0];
    const needs =
      other === undefined
        ? 'its operands from memory'
        : `${this.name(other)} straight from ${this.unit(other)}, in the same cycle`;
    const message = `${this.name(step)} would take ${needs}. But ${this.unit(step)} takes ${wiring}.`;
    return { kind: 'wire', step, other, message };
  }

  private unfed(step: number, wired: number[]): Violation {
    const chain = this.chain(step);
    if (!this.isWired(step)) return this.noWire(step);
    const shares = (each: number): boolean =>
      this.portsOf(each, false).some((port) => this.portsOf(step, false).includes(port));
    const rival = this.packs(chain, [])
      ? wired.find((_, i) => !this.packs([...new Set([...wired.slice(0, i + 1), ...chain])], []))
      : chain.slice(0, -1).find(shares);
    return rival === undefined ? this.noWire(step) : this.portTaken(step, rival, false);
  }

  /** Whether its unit can take each operand from where that is, in one order or the other. */
  private isWired(step: number): boolean {
    const { option, start } = this.draft[step];
    const origins = this.producers[step].map((each) =>
      each !== undefined && this.draft[each].start === start
        ? this.draft[each].option.unit
        : undefined,
    );
    return optionsOf(this.exercise.graph, this.draft[step]).some(
      ({ unit, chainedFrom }) =>
        unit === option.unit &&
        [origins, origins.toReversed()].some((each) => each.join() === chainedFrom.join()),
    );
  }

  private unstored(step: number, wired: number[], stored: number[]): Violation {
    const other = stored.findLast((_, i) => this.packs(wired, [...stored.slice(0, i), step]));
    if (other !== undefined) return this.portTaken(step, other, true);
    const { machine } = this.exercise;
    const { unit } = this.draft[step].option;
    const fed = machine.units.filter(({ links }) => links.some(({ from }) => from === unit));
    const message = `${this.unit(step)} cannot write ${this.name(step)} to memory. Only ${fed.map(({ name }) => name).join(' or ')} can use it, within cycle ${this.draft[step].start}, and nothing later.`;
    return { kind: 'store', step, message };
  }

  private portsOf(step: number, write: boolean): number[] {
    const { links, timings } = this.exercise.machine.units[this.draft[step].option.unit];
    const used = timings.flatMap((timing) => (write ? (timing.write ?? []) : timing.reads));
    return [...new Set(used.flatMap(({ link }) => links[link].ports))];
  }

  private portTaken(step: number, other: number, write: boolean): Violation {
    const theirs = this.portsOf(other, write);
    const common = this.portsOf(step, write).filter((port) => theirs.includes(port));
    const port =
      common.length === 1
        ? portName(this.exercise.machine, common[0])
        : `a ${write ? 'write' : 'read'} port`;
    const message = `${this.name(step)} needs ${port} in cycle ${this.draft[step].start}, but ${this.name(other)} ${write ? 'writes' : 'reads'} another value through it.`;
    return { kind: 'port', step, other, message };
  }
}
