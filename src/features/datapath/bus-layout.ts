// Places a machine on the page: memories above, units below, and their wires in the channel between.
import {
  isBus,
  isPipelined,
  netlistOf,
  type LinkEnd,
  type Machine,
  type Net,
} from '../../../sim-engine/model';
import type { Size } from '../../ui/use-size';
import {
  CELL,
  FRAME_HEIGHT,
  MARGIN,
  mean,
  sequencerBox,
  type Box,
  type Layout,
  type Position,
  type Wire,
} from './geometry';

const [GAP, CONTROL_GAP] = [10, 6];
const [WIDEST_UNIT, WIDEST_MEMORY] = [210, 720];
/** How far a port's label hangs below its memory. */
const PIN_DROP = 4;
/** The least for a word to lie clear of the ports' labels, for a unit's name, and for a memory's title and ports. */
const [LEAST_CHANNEL, LEAST_UNIT_WIDTH, MEMORY_TRIM] = [52, 58, 31];
/** Beyond this, slots lose their names until they are magnified. */
const MOST_ROWS = 6;
/** The width that a diagram can count on, beside the inspector. */
const USUAL_WIDTH = 600;

const leastUnitHeight = ({ units }: Machine): number => (units.some(isPipelined) ? 52 : 44);

function leastMemoryHeight({ memories }: Machine, width: number, slots: number): number {
  const inside = (width - 2 * MARGIN + GAP) / memories.length - 2 * GAP;
  const rows = Math.ceil(slots / Math.max(1, Math.floor(inside / CELL.width)));
  return MEMORY_TRIM + CELL.height * Math.min(MOST_ROWS, rows);
}

/** A pipeline needs room for its stages, and a shifter beside one needs little. */
function sharesOf({ units }: Machine): number[] {
  const roomy = units.some(isPipelined);
  return units.map((unit) =>
    isPipelined(unit) ? 2.4 : roomy && unit.purpose === 'shifter' ? 0.6 : 1,
  );
}

export function leastForBuses(machine: Machine, slots: number): Size {
  // Several pipelines give up their stages' names, or nothing else could be read.
  const pipeline = Math.max(2, 6 / machine.units.filter(isPipelined).length);
  const units = machine.units.reduce((sum, unit) => sum + (isPipelined(unit) ? pipeline : 1), 0);
  const width = Math.max(340, 2 * MARGIN + LEAST_UNIT_WIDTH * units);
  const memory = leastMemoryHeight(machine, Math.max(width, USUAL_WIDTH), slots);
  return {
    width,
    height: FRAME_HEIGHT + CONTROL_GAP + leastUnitHeight(machine) + LEAST_CHANNEL + memory,
  };
}

/** Boxes side by side, each in its share of the width. */
function row(shares: number[], width: number, widest: number, y: number, height: number): Box[] {
  const gap = shares.length > 6 ? GAP / 2 : GAP;
  const pitch = (width - 2 * MARGIN + gap) / shares.reduce((sum, share) => sum + share);
  let left = MARGIN;
  return shares.map((share) => {
    const room = share * pitch - gap;
    const each = Math.min(share * widest, room);
    const x = left + (room - each) / 2;
    left += room + gap;
    return { x, y, width: each, height };
  });
}

const centre = ({ x, width }: Box): number => x + width / 2;

/** Units stand under the memories that they use; ties keep the machine's own order. */
function unitOrder(machine: Machine, memories: Box[]): number[] {
  const pull = machine.units.map(({ links }) =>
    Math.round(
      mean(
        links.flatMap(({ ports }) =>
          ports.map((port) => centre(memories[machine.ports[port].memory])),
        ),
      ),
    ),
  );
  return [...machine.units.keys()].sort((a, b) => pull[a] - pull[b]);
}

/** The part of a unit's upper edge that belongs to one of its links. */
function edgeOf(machine: Machine, units: Box[], { unit, link }: LinkEnd): [number, number] {
  const share = units[unit].width / machine.units[unit].links.length;
  return [units[unit].x + link * share, units[unit].x + (link + 1) * share];
}

/**
 * A port that serves one link sits straight above it where it can, and one that only reads or only writes
 * above the first or the last of its links. The others take the middle of
 * the widest stretch of their memory's edge that is still free, those of a bus first.
 */
function placePins(machine: Machine, nets: Net[], memories: Box[], units: Box[]): number[] {
  const pins = new Map<number, number>();
  const boxOf = (port: number): Box => memories[machine.ports[port].memory];
  for (const { ports, links } of nets) {
    const { only } = machine.ports[ports[0]];
    if ((links.length > 1 && !only) || ports.length > 1) continue;
    const [left, right] = edgeOf(machine, units, links.at(only === 'write' ? -1 : 0)!);
    const { x, width } = boxOf(ports[0]);
    const [from, to] = [Math.max(left, x), Math.min(right, x + width)];
    if (to - from > 6) pins.set(ports[0], (from + to) / 2);
  }
  for (const port of new Set([...nets.flatMap(({ ports }) => ports), ...machine.ports.keys()])) {
    if (pins.has(port)) continue;
    const box = boxOf(port);
    const taken = [...pins].flatMap(([other, x]) => (boxOf(other) === box ? x : []));
    const stops = [box.x, ...taken.sort((a, b) => a - b), box.x + box.width];
    const gaps = stops.slice(1).map((x, i) => [stops[i], x]);
    const [from, to] = gaps.reduce((widest, gap) =>
      gap[1] - gap[0] > widest[1] - widest[0] + 1 ? gap : widest,
    );
    const waiting = [...machine.ports.keys()].filter(
      (other) => boxOf(other) === box && !pins.has(other),
    );
    pins.set(port, from + (to - from) / (taken.length > 0 ? 2 : waiting.length + 1));
  }
  return machine.ports.map((_, port) => pins.get(port)!);
}

/** Gives each horizontal run the lowest level on which it overlaps no other. */
function assignLevels(runs: [number, number][]): number[] {
  const levels: [number, number][][] = [];
  return runs.map(([left, right]) => {
    if (right - left < 1) return 0;
    let level = levels.findIndex((taken) =>
      taken.every(([from, to]) => right + 6 < from || to + 6 < left),
    );
    if (level < 0) level = levels.push([]) - 1;
    levels[level].push([left, right]);
    return level;
  });
}

export function layOutBuses(machine: Machine, { width, height }: Size, slots: number): Layout {
  const sequencer = sequencerBox({ width, height });
  const room = sequencer.y - MARGIN - CONTROL_GAP;
  const unitHeight = Math.max(
    leastUnitHeight(machine),
    Math.min(72, 0.22 * room, room - LEAST_CHANNEL - leastMemoryHeight(machine, width, slots)),
  );
  const rest = room - unitHeight;
  const memoryHeight = Math.min(
    rest - LEAST_CHANNEL,
    Math.max(leastMemoryHeight(machine, width, slots), Math.min(210, 0.6 * rest)),
  );
  const [channelTop, channelBottom] = [
    MARGIN + memoryHeight + PIN_DROP,
    MARGIN + room - unitHeight,
  ];

  const nets = netlistOf(machine).nets.toSorted((a, b) => Number(isBus(a)) - Number(isBus(b)));
  const memories = row(
    machine.memories.map(() => 1),
    width,
    WIDEST_MEMORY,
    MARGIN,
    memoryHeight,
  );
  const order = unitOrder(machine, memories);
  const shares = sharesOf(machine);
  const places = row(
    order.map((unit) => shares[unit]),
    width,
    WIDEST_UNIT,
    channelBottom,
    unitHeight,
  );
  const units = machine.units.map((_, unit) => places[order.indexOf(unit)]);
  const pins = placePins(machine, nets, memories, units).map((x): Position => [x, channelTop]);

  /** A link meets its unit straight under a port of its own where it can. */
  const entry = (net: Net, end: LinkEnd): number => {
    const [left, right] = edgeOf(machine, units, end);
    const inset = isBus(net) ? (right - left) / 6 : 0;
    const above = net.ports
      .map((port) => pins[port][0])
      .find((x) => x >= left + inset && x <= right - inset);
    return above ?? (left + right) / 2;
  };
  const stops = nets.map((net) => [
    ...net.ports.map((port) => pins[port][0]),
    ...net.links.map((link) => entry(net, link)),
  ]);
  const runs = stops.map((xs): [number, number] => [Math.min(...xs), Math.max(...xs)]);
  const levels = assignLevels(runs);
  const pitch = (channelBottom - channelTop) / (Math.max(...levels) + 2);
  const trunk = (net: number): number => channelTop + pitch * (levels[net] + 1);

  const wires = nets.flatMap((net, i) =>
    net.links.flatMap((end) =>
      machine.units[end.unit].links[end.link].ports.map((port): Wire => {
        const x = entry(net, end);
        const points: Position[] = [
          pins[port],
          [pins[port][0], trunk(i)],
          [x, trunk(i)],
          [x, channelBottom],
        ];
        return { ...end, port, style: isBus(net) ? 'bus' : 'plain', points };
      }),
    ),
  );
  const junctions = stops.flatMap((xs, i) =>
    xs
      .filter((x, n) => (x > runs[i][0] && x < runs[i][1]) || (xs.length > 2 && xs.indexOf(x) < n))
      .map((x): Position => [x, trunk(i)]),
  );
  const controls = units.map((box): [Position, Position] => [
    [centre(box), box.y + box.height],
    [centre(box), sequencer.y],
  ]);
  return {
    memories,
    pins: pins.map(([x, y]) => [x, y - 7]),
    units,
    sequencer,
    wires,
    junctions,
    controls,
  };
}
