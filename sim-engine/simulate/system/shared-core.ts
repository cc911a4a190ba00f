// Hosts that share one core over a bus or a network. Requests are served in the order that they are made.
import { modelOf } from '../../math';
import type { JobInterval, SharedCore, SystemLane, Timeline } from '../../model';
import type { Processor } from '../../designs';

/** `runs` has each job's cycles on the core. */
export function sharedCoreTimeline(
  { curve, clockMHz }: Processor,
  { hosts, interconnect }: SharedCore,
  runs: number[],
): Timeline {
  const { name, MHz, wordBits, wordCycles, setupCycles, flightCycles, buffered } = interconnect;
  const inCoreCycles = (cycles: number): number => Math.ceil((cycles * clockMHz) / MHz);
  const message = (elements: number): number =>
    inCoreCycles(setupCycles + elements * Math.ceil(curve.field.bits / wordBits) * wordCycles);
  const coordinates = modelOf(curve).coordinates.length;
  const [request, response, flight] = [
    message(1 + coordinates),
    message(coordinates),
    inCoreCycles(flightCycles),
  ];

  const lane = (title: string, kind: SystemLane['kind']): SystemLane => ({
    name: title,
    kind,
    intervals: [],
  });
  const hostLanes = Array.from({ length: hosts }, (_, host) => lane(`Host ${host + 1}`, 'host'));
  // A network's port has a channel each way; a bus is one for both.
  const inward = lane(buffered ? `${name} in` : name, 'link');
  const outward = buffered ? lane(`${name} out`, 'link') : inward;
  const core = lane('Accelerator', 'core');
  const jobs: Timeline['jobs'] = [];
  const free = { input: 0, core: 0, output: 0 };
  runs.forEach((cycles, job) => {
    const record = (
      { intervals }: SystemLane,
      stage: JobInterval['stage'],
      from: number,
      to: number,
    ): void => void (from < to && intervals.push({ from, to, job, stage }));
    const asked = jobs[job - hosts]?.to ?? 0;
    const sent = Math.max(asked + flight, free.input);
    const started = Math.max(sent + request, free.core);
    const answered = Math.max(started + cycles, free.output);
    const arrived = answered + response + flight;
    free.output = answered + response;
    free.core = buffered ? answered : free.output;
    free.input = buffered ? started : free.output;

    record(inward, 'transfer', sent, sent + request);
    record(core, 'compute', started, started + cycles);
    record(outward, 'transfer', answered, free.output);
    const host = hostLanes[job % hosts];
    record(host, 'transfer', asked, asked + flight);
    record(host, 'wait', asked + flight, sent);
    record(host, 'transfer', sent, sent + request);
    record(host, 'wait', sent + request, started);
    record(host, 'compute', started, answered);
    record(host, 'transfer', answered, arrived);
    jobs.push({
      from: asked,
      to: arrived,
      queued: { from: asked + flight, to: started - request },
    });
  });
  return {
    lanes: [...hostLanes, ...new Set([inward, outward]), core],
    jobs,
    bottleneck: 'the accelerator',
  };
}
