// The one list of features. Screens, tabs and panes appear in this order.
import { byHand } from '../features/by-hand/feature';
import { compare } from '../features/compare/feature';
import { datapath } from '../features/datapath/feature';
import { edit } from '../features/edit/feature';
import { explore } from '../features/explore/feature';
import { exporting } from '../features/export/feature';
import { find } from '../features/find/feature';
import { gallery } from '../features/gallery/feature';
import { inside } from '../features/inside/feature';
import { inspector } from '../features/inspector/feature';
import { leakage } from '../features/leakage/feature';
import { lessons } from '../features/lessons/feature';
import { papers } from '../features/papers/feature';
import { python } from '../features/python/feature';
import { risc } from '../features/risc/feature';
import { search } from '../features/search/feature';
import { sweep } from '../features/sweep/feature';
import { waves } from '../features/waves/feature';
import { work } from '../features/work/feature';
import type { Feature } from '../session/features';

export const FEATURES: Feature[] = [
  gallery,
  work,
  explore,
  edit,
  byHand,
  compare,
  sweep,
  search,
  papers,
  find,
  exporting,
  python,
  lessons,
  datapath,
  inspector,
  risc,
  inside,
  waves,
  leakage,
];
