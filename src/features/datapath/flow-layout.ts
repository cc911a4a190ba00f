// Places a machine whose units are wired straight to registers: the memories on the left, the units
// in the order in which values flow, and the results returning along the bottom.
import { chainLevels, netlistOf, type Connection, type Machine } from '../../../sim-engine/model';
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

/** Between neighbouring write buses, and between the memories and the first units. */
const [BUS_PITCH, READ_CHANNEL] = [5, 68];
const [TALLEST_UNIT, WIDEST_UNIT] = [64, 220];
const CURVE_POINTS = 14;
/** With the gap after it, the least for a unit's two lines, and for a memory's title and two rows of slots. */
const [UNIT_PITCH, MEMORY_PITCH] = [32, 27 + 2 * CELL.height];
const [LEAST_COLUMN, LEAST_PIN_PITCH] = [66, 19];
/** Between the units and the write buses under them, and between those and the sequencer. */
const FLOOR = 13;

const writeBuses = ({ ports }: Machine): string[] => [
  ...new Set(ports.flatMap(({ name, only }) => (only === 'write' ? name : []))),
];

/** The most units in one column. */
const fullestOf = (levels: number[]): number =>
  Math.max(...levels.map((level) => levels.filter((other) => other === level).length));

export function leastForFlow(machine: Machine): Size {
  const levels = chainLevels(machine);
  const band = (writeBuses(machine).length + 1) * BUS_PITCH;
  const inside = Math.max(
    fullestOf(levels) * UNIT_PITCH - 4,
    machine.memories.length * MEMORY_PITCH - 6,
    machine.ports.filter(({ only }) => only === 'read').length * LEAST_PIN_PITCH,
  );
  return {
    width: Math.max(
      460,
      2 * (MARGIN + band) + 146 + READ_CHANNEL + LEAST_COLUMN * (Math.max(...levels) + 1),
    ),
    height: FRAME_HEIGHT + band + FLOOR + inside,
  };
}

/** An S-curve from left to right. A long one keeps its height until it is `bend` from its end. */
function curve([x0, y0]: Position, [x1, y1]: Position, bend: number): Position[] {
  const from = Math.max(x0, x1 - bend);
  const points = Array.from({ length: CURVE_POINTS + 1 }, (_, i): Position => {
    const t = i / CURVE_POINTS;
    return [from + (x1 - from) * t, y0 + (y1 - y0) * t * t * (3 - 2 * t)];
  });
  return [[x0, y0], ...points];
}

/** The tops of boxes of one height, each as near its wanted middle as the others allow. */
function stack(wanted: number[], height: number, top: number, bottom: number): number[] {
  const pitch = Math.min(height + 6, (bottom - top - height) / Math.max(1, wanted.length - 1));
  const order = [...wanted.keys()].sort((a, b) => wanted[a] - wanted[b]);
  const tops: number[] = [];
  order.forEach((box, i) => {
    const least = i === 0 ? top : tops[order[i - 1]] + pitch;
    const most = bottom - height - (order.length - 1 - i) * pitch;
    tops[box] = Math.min(most, Math.max(least, wanted[box] - height / 2));
  });
  return tops;
}

export function layOutFlow(machine: Machine, size: Size): Layout {
  const { units, ports } = machine;
  const sequencer = sequencerBox(size);
  const buses = writeBuses(machine);
  const band = (buses.length + 1) * BUS_PITCH;
  const [left, right, top, bottom] = [
    MARGIN + band,
    size.width - MARGIN - band,
    MARGIN,
    sequencer.y - band - FLOOR,
  ];
  const levels = chainLevels(machine);
  const columns = Math.max(...levels) + 1;

  const memoryWidth = (right - left) * (columns > 1 ? 0.23 : 0.46);
  const memoryPitch = (bottom - top + 6) / machine.memories.length;
  const memories = machine.memories.map((_, i) => ({
    x: left,
    y: top + i * memoryPitch,
    width: memoryWidth,
    height: memoryPitch - 6,
  }));
  const pins = ports.map((port): Position => {
    const peers = ports.filter(({ memory, only }) => memory === port.memory && only === port.only);
    const { x, y, width, height } = memories[port.memory];
    return [
      port.only === 'read' ? x + width : x,
      y + (height * (peers.indexOf(port) + 0.5)) / peers.length,
    ];
  });

  const first = left + memoryWidth + READ_CHANNEL * (columns > 1 ? 1 : 1.5);
  const gap = columns > 1 ? Math.max(14, (right - first) / (5 * columns)) : 0;
  const pitch = (right - 8 - first + gap) / columns;
  const boxes: Box[] = [];
  const outlet = (unit: number): Position => [
    boxes[unit].x + boxes[unit].width,
    boxes[unit].y + boxes[unit].height / 2,
  ];
  const { connections } = netlistOf(machine);
  const inputs = connections.filter(({ operands }) => operands.length > 0);
  const sourceOf = ({ port, from }: Connection): Position =>
    from === undefined ? pins[port!] : outlet(from);
  for (let column = 0; column < columns; column++) {
    const members = [...units.keys()].filter((unit) => levels[unit] === column);
    const height = Math.min(TALLEST_UNIT, (bottom - top + 4) / fullestOf(levels) - 4);
    const tops = stack(
      members.map((unit) =>
        mean(inputs.flatMap((each) => (each.unit === unit ? sourceOf(each)[1] : []))),
      ),
      height,
      top,
      bottom,
    );
    members.forEach(
      (unit, i) =>
        (boxes[unit] = {
          x: first + column * pitch,
          y: tops[i],
          width: Math.min(WIDEST_UNIT, pitch - gap),
          height,
        }),
    );
  }

  const reads = inputs.map((input): Wire => {
    const { unit, link, port, operands } = input;
    const [{ x, y, height }, at] = [boxes[unit], sourceOf(input)];
    const entry: Position = [
      x,
      y + (height * (mean(operands) + 1)) / (units[unit].timings[0].reads.length + 1),
    ];
    const points = curve(at, entry, levels[unit] > 0 ? gap + 6 : READ_CHANNEL / 2);
    return { unit, link, port, style: 'fine', points, rest: [at[0] + READ_CHANNEL / 2 + 4, at[1]] };
  });
  const writes = connections
    .filter((each) => each.writes)
    .map(({ unit, link, port }): Wire => {
      const bus = buses.indexOf(ports[port!].name);
      const out = (bus + 1) * BUS_PITCH;
      const [[x, y], pin, floor] = [outlet(unit), pins[port!], bottom + FLOOR / 2 + out];
      const points: Position[] = [
        pin,
        [left - out, pin[1]],
        [left - out, floor],
        [right + out, floor],
        [right + out, y],
        [x, y],
      ];
      const rest: Position = [first + ((bus + 0.5) * (right - first)) / buses.length, floor];
      return { unit, link, port, style: 'fine', points, rest };
    });
  return {
    memories,
    pins,
    units: boxes,
    sequencer,
    wires: [...reads, ...writes],
    junctions: [],
    controls: [],
  };
}
