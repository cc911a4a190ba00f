// Explore's tracks for several runs: one run under another, or unit against unit.
import { isPipelined } from '../../../sim-engine/model';
import type { Activity } from '../../../sim-engine/simulate';
import {
  AXIS_HEIGHT,
  layOutLanes,
  totalHeight,
  tracksOf,
  type Lane,
  type Track,
} from '../../../sim-engine/drawing';
import type { Compared, Shown } from './shared-axis';

export interface OwnedTrack extends Track {
  /** Which of the runs it draws. */
  owner: number;
  /** Overlaid tracks of one name share a band. */
  band: string;
  /** For an overlaid unit: the work that shades its band. */
  shadow?: Activity;
}

export interface OwnedLane extends Lane {
  track: OwnedTrack;
}

const GROUPS: Track['group'][] = ['outline', 'unit', 'memory'];

/** A pipelined unit has a track for each stage, in their order. */
function workOf(
  { machine, activities }: Compared,
  track: Track,
  all: Track[],
): Activity | undefined {
  if (track.unit === undefined) return undefined;
  const [unit, work] = [machine.units[track.unit], activities.units[track.unit]];
  const stage = all.filter((other) => other.unit === track.unit).indexOf(track);
  return isPipelined(unit) ? work.moved(unit.timings[0].stages[stage]) : work;
}

/** Stacked, there is a section for each run. Overlaid, there is one for all. */
export function sectionsOf({ runs, layout, ports }: Shown): OwnedTrack[][] {
  const sections = runs.map((each, owner) =>
    tracksOf(each).flatMap((track, _, all): OwnedTrack | [] => {
      // The shifter is loaded once in a run, which is not worth a lane for each design.
      const shifter = each.machine.units[track.unit ?? -1]?.purpose === 'shifter';
      if (shifter || (track.group === 'memory' && !ports)) return [];
      const shadow = layout === 'overlaid' ? workOf(each, track, all) : undefined;
      // A lone multiplier lies against the first of several.
      return { ...track, owner, shadow, band: track.label.replace(/ 1\b/, '') };
    }),
  );
  if (layout === 'stacked') return sections;
  const all = sections.flat();
  const bands = [...new Set(all.map(({ band }) => band))];
  const family = (band: string): number =>
    bands.findIndex((other) => other.split(' ')[0] === band.split(' ')[0]);
  return [
    all.sort(
      (a, b) =>
        GROUPS.indexOf(a.group) - GROUPS.indexOf(b.group) ||
        family(a.band) - family(b.band) ||
        bands.indexOf(a.band) - bands.indexOf(b.band),
    ),
  ];
}

/** A section leaves room for an axis above its lanes. Stacked, its heading goes there instead. */
const axisRoom = (sections: OwnedTrack[][]): number => (sections.length > 1 ? AXIS_HEIGHT : 0);

export function heightOf(sections: OwnedTrack[][], which: 'least' | 'wanted'): number {
  return sections.reduce((sum, tracks) => sum + totalHeight(tracks, which), axisRoom(sections));
}

/** Shares out `height`, which is at least the lanes' least, so that like lanes are equally tall. */
export function layOutSections(
  sections: OwnedTrack[][],
  height: number,
  zoom: number,
): OwnedLane[][] {
  const [least, wanted] = [heightOf(sections, 'least'), heightOf(sections, 'wanted')];
  const share = (height / zoom - least) / (wanted - least);
  let y = axisRoom(sections) * zoom;
  return sections.map((tracks) => {
    const own = totalHeight(tracks, 'least');
    const tall = zoom * (own + share * (totalHeight(tracks, 'wanted') - own));
    const top = Math.round(y);
    y += tall;
    return layOutLanes(tracks, tall, zoom).map((lane, i) => ({
      ...lane,
      track: tracks[i],
      top: top + lane.top,
    }));
  });
}
