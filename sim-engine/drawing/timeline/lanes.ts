// Which lanes a machine has, and where each lies.
import type { Notation } from '../../math';
import { isBus, isDirect, isPipelined, netlistOf, portName } from '../../model';
import type { Recording } from '../../simulate';
import { portNames } from '../part-names';
import { riscTracks } from './risc-tracks';
import { busTrack, hostTrack } from './host-tracks';
import { outlineTracks } from './outline-tracks';
import type { Track } from './track';
import { trafficTrack } from './traffic-track';
import { fetchTrack, unitTrack } from './unit-track';

export interface Lane {
  track: Track;
  top: number;
  height: number;
  /** A walk-through is pointing at it. */
  lit?: boolean;
}

export const AXIS_HEIGHT = 20;
export const GUTTER = 148;
const GROUP_GAP = 4;
/** In pixels at the smallest page size: the least that a lane can have, and what it would like. */
const HEIGHTS = {
  outline: { least: 16, wanted: 17 },
  unit: { least: 16, wanted: 23 },
  memory: { least: 13, wanted: 16 },
  quiet: { least: 13, wanted: 13.5 },
  slim: { least: 6, wanted: 9 },
};

const heightsOf = ({ group, quiet, slim }: Track): (typeof HEIGHTS)['unit'] =>
  HEIGHTS[slim ? 'slim' : quiet ? 'quiet' : group];

/** Registers have a lane for each read port, and one for each write port and all its mirrors. */
function registerTracks(recording: Recording, notation: Notation): Track[] {
  const { machine, activities } = recording;
  const all = machine.memories.length > 2 ? 'All' : 'Both';
  return (['read', 'write'] as const).flatMap((way) =>
    machine.ports.flatMap(({ name, memory, only }, port) => {
      if (only !== way || (way === 'write' && memory > 0)) return [];
      const owner = way === 'write' ? all : machine.memories[memory].name;
      const label = `${machine.memories.length > 1 ? `${owner} ` : ''}${name} ${way}`;
      const track = trafficTrack(
        recording,
        label,
        activities.ports[port],
        [port],
        [`${way}s`],
        notation,
      );
      if (way === 'read') return track;
      const mirrors = machine.ports.flatMap((other, i) =>
        other.only === way && other.name === name ? portNames(machine, i) : [],
      );
      return { ...track, parts: mirrors };
    }),
  );
}

function ramTracks(recording: Recording, notation: Notation): Track[] {
  const { machine, activities } = recording;
  const nets = netlistOf(machine).nets;
  // Of a host's own memory only its processor's port has a lane: the other is the bus.
  const shown = machine.ports.slice(0, machine.memories[0].kind === 'software' ? 1 : undefined);
  // Where there are many, or each goes one way, each is one port and has its lane already.
  const shared = nets.filter((net) => isBus(net) && !machine.ports[net.ports[0]].only);
  const buses = shared.length > 2 || shown.length < machine.ports.length ? [] : shared;

  const ports = shown.map(({ only }, port) => {
    const hostOnly = !nets.some((net) => net.ports.includes(port));
    const label = portName(machine, port) + (hostOnly ? ' (host)' : '');
    return {
      ...trafficTrack(
        recording,
        label,
        activities.ports[port],
        [port],
        only ? [`${only}s`] : ['reads', 'writes'],
        notation,
      ),
      quiet: hostOnly,
    };
  });
  const busTracks = buses.flatMap((bus, i) =>
    (['reads', 'writes'] as const).map((direction) => {
      const label = `${direction === 'reads' ? 'Read' : 'Write'} bus${buses.length > 1 ? ` ${i + 1}` : ''}`;
      const traffic = activities.nets[nets.indexOf(bus)];
      return {
        ...trafficTrack(recording, label, traffic, bus.ports, [direction], notation),
        parts: ['bus'],
      };
    }),
  );
  return [...ports, ...busTracks];
}

export function tracksOf(recording: Recording, notation: Notation = 'hex'): Track[] {
  const { machine, replay } = recording;
  if (replay) {
    const operations = { ...unitTrack(recording, 0), label: 'Field operation', load: undefined };
    return [...outlineTracks(recording), operations, ...riscTracks(replay)];
  }
  return [
    ...outlineTracks(recording),
    ...(machine.sequencer.fetch > 0 ? [fetchTrack(recording)] : []),
    ...machine.units.flatMap((each, unit) =>
      isPipelined(each)
        ? each.timings[0].stages.map((stage) => unitTrack(recording, unit, stage))
        : each.purpose === 'host'
          ? hostTrack(recording, unit)
          : unitTrack(recording, unit),
    ),
    ...(machine.host?.peripheral ? [busTrack(recording, notation)] : []),
    ...(isDirect(machine) ? registerTracks(recording, notation) : ramTracks(recording, notation)),
  ];
}

export function totalHeight(tracks: Track[], which: 'least' | 'wanted'): number {
  return tracks.reduce((sum, track) => sum + heightsOf(track)[which], AXIS_HEIGHT + 3 * GROUP_GAP);
}

/** Shares out `height`, which is at least the lanes' least, in proportion to what each could use. */
export function layOutLanes(tracks: Track[], height: number, zoom: number): Lane[] {
  const [least, wanted] = [totalHeight(tracks, 'least'), totalHeight(tracks, 'wanted')];
  const share = Math.min(5, (height / zoom - least) / (wanted - least));
  let y = AXIS_HEIGHT * zoom;
  return tracks.map((track, i) => {
    const sizes = heightsOf(track);
    if (i > 0 && track.group !== tracks[i - 1].group) y += GROUP_GAP * zoom;
    const top = Math.round(y);
    y += zoom * (sizes.least + share * (sizes.wanted - sizes.least));
    return { track, top, height: Math.round(y) - top };
  });
}
