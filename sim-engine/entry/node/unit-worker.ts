// A thread that examines or synthesises a person's module, which may never end.
import { parentPort } from 'node:worker_threads';
import { examineUnit, unitArea } from '../../hardware';
import type { UnitTask } from './examiner';
import { translate } from './ghdl';

parentPort!.on('message', async ({ source, field, found }: UnitTask) =>
  parentPort!.postMessage(
    await (found ? unitArea(source, found, field) : examineUnit(source, field, { translate })),
  ),
);
