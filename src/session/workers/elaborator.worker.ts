// All that needs Yosys but no bundle: a model of a datapath, and a person's own module. It never
// yields, so it is stopped by ending the worker.
import { expose } from 'comlink';
import type { Field } from '../../../sim-engine/math';
import type { Findings, Processor, UnitSource } from '../../../sim-engine/designs';
import {
  buildNetlistModel,
  examineUnit,
  unitArea,
  type ToolProgress,
  type Watcher,
} from '../../../sim-engine/hardware';
import { watched } from './tool-fetch';

type Report = (progress: ToolProgress) => void;

const run = <T>(work: (watcher: Watcher) => Promise<T>, report: Report): Promise<T> =>
  watched(work, { progress: report });

const elaborator = {
  model: (processor: Processor, report: Report) =>
    run((watcher) => buildNetlistModel(processor, watcher), report),
  examine: (source: UnitSource, field: Field, report: Report) =>
    run((watcher) => examineUnit(source, field, watcher), report),
  area: (source: UnitSource, found: Findings, field: Field, report: Report) =>
    run((watcher) => unitArea(source, found, field, watcher), report),
};

export type Elaborator = typeof elaborator;
expose(elaborator);
