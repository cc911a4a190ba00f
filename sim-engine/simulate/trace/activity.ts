// How busy each unit, port and bus is over any stretch, at a cost that does not grow with it.
import { busyWindow, netlistOf, type Window } from '../../model';
import type { Issue } from '../../compile';
import { countUpTo, type Executed, type Run } from './run';
import { accessPorts } from './traffic';

/** Stretches of work that do not overlap, each with its weight spread evenly over it. */
export class Activity {
  readonly from: number[] = [];
  readonly to: number[] = [];
  /** The operation behind each stretch. */
  readonly row: number[] = [];
  private readonly sums = [0];

  add(from: number, to: number, weight: number, row: number): void {
    let at = this.from.length;
    // Several operations may share one read. The first stands for all.
    if ((at > 0 && this.from[at - 1] === from) || (at > 1 && this.from[at - 2] === from)) return;
    // Rows arrive in order of issue, so a stretch belongs at most a few places from the end.
    for (; at > 0 && this.from[at - 1] > from; at--) {
      this.from[at] = this.from[at - 1];
      this.to[at] = this.to[at - 1];
      this.row[at] = this.row[at - 1];
      this.sums[at + 1] = this.sums[at] + weight;
    }
    this.from[at] = from;
    this.to[at] = to;
    this.row[at] = row;
    this.sums[at + 1] = this.sums[at] + weight;
  }

  /** The same operations, each in a window counted from its own start. */
  moved({ from, to }: Window): Activity {
    const moved = new Activity();
    this.from.forEach((start, i) => {
      // A stage that is itself a pipeline is shown with the operation that came last.
      const end = Math.min(start + to, (this.from[i + 1] ?? Infinity) + from);
      moved.add(start + from, end, end - start - from, this.row[i]);
    });
    return moved;
  }

  /** The index of the first stretch that ends after `cycle`. */
  firstAfter(cycle: number): number {
    return countUpTo(this.to.length, (i) => this.to[i], cycle);
  }

  /** The weight of a stretch for each of its cycles. */
  density(index: number): number {
    return (this.sums[index + 1] - this.sums[index]) / (this.to[index] - this.from[index]);
  }

  /** All the weight before `cycle`. */
  before(cycle: number): number {
    const index = this.firstAfter(cycle);
    const begun = cycle - (this.from[index] ?? cycle);
    return this.sums[index] + (begun > 0 ? begun * this.density(index) : 0);
  }
}

export interface Traffic {
  reads: Activity;
  writes: Activity;
}

export interface Activities {
  units: Activity[];
  ports: Traffic[];
  /** In the order of `netlistOf`. A word written to several ports crosses its net once. */
  nets: Traffic[];
  /** A host's transfers: the bus's own cycles, and those with the software around them. */
  bus: Activity;
  driving: Activity;
}

interface Burst {
  activity: Activity;
  from: number;
  to: number;
  /** The cycles of it in which the port is in use. */
  busy: number;
}

export function activitiesOf(run: Run): Activities {
  const { machine } = run.processor;
  const nets = netlistOf(machine).nets;
  const traffic = (): Traffic => ({ reads: new Activity(), writes: new Activity() });
  const all = {
    units: machine.units.map(() => new Activity()),
    ports: machine.ports.map(traffic),
    nets: nets.map(traffic),
    bus: new Activity(),
    driving: new Activity(),
  };

  /** One burst for each direction through each port and net, in each window that the link is held. */
  const burstsOf = (executed: Executed): Burst[] =>
    executed.timing.holds.flatMap((hold) => {
      const bursts = new Map<Activity, Burst>();
      for (const access of executed.timing.accesses) {
        const { offset, link, write, setup = 0 } = access;
        if (link !== hold.link || offset < hold.from || offset >= hold.to) continue;
        const ports = accessPorts(machine, executed, access);
        const net = all.nets[nets.findIndex((each) => each.ports.includes(ports[0]))];
        for (const { reads, writes } of [net, ...ports.map((port) => all.ports[port])]) {
          const activity = write ? writes : reads;
          const burst = bursts.get(activity) ?? { activity, from: offset - setup, to: 0, busy: 0 };
          burst.to = offset + 1;
          burst.busy += 1 + setup;
          bursts.set(activity, burst);
        }
      }
      return [...bursts.values()];
    });

  /** All that an operation adds, counted from its start. */
  const workOf = (executed: Executed): Burst[] => {
    const { issue, timing } = executed;
    const filling = (activity: Activity, windows: Window[] = []): Burst[] =>
      windows.map(({ from, to }) => ({ activity, from, to, busy: to - from }));
    const driven = timing.host?.filter(({ kind }) => kind === 'transfer');
    return [
      ...filling(all.units[issue.unit], [busyWindow(timing)]),
      ...filling(all.bus, timing.transfers),
      ...filling(all.driving, driven),
      ...burstsOf(executed),
    ];
  };

  const byIssue = new Map<Issue, Burst[]>();
  const byRoutes = new Map<string, Burst[]>();
  for (let row = 0; row < run.rows; row++) {
    const executed = run.executed(row);
    const { issue, start } = executed;
    let work = byIssue.get(issue);
    if (!work) {
      const routes = [issue.unit, issue.timing, ...issue.sources.map(({ route }) => route)].join();
      work = byRoutes.get(routes) ?? workOf(executed);
      byRoutes.set(routes, work);
      byIssue.set(issue, work);
    }
    for (const { activity, from, to, busy } of work)
      activity.add(start + from, start + to, busy, row);
  }
  return all;
}
