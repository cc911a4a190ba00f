// Why an operation waited, in words.
import { formatCycles } from '../../base';
import type { Recording } from './recording';

export interface WaitText {
  before: string;
  /** The operation that it waited for, named between `before` and `after`. */
  row?: number;
  after: string;
}

export function waitText({ run, machine }: Recording, row: number): WaitText {
  const { operation, firstRow, schedule } = run.executed(row);
  const { wait, start } = operation;
  const chained = operation.producers.findLast(
    (each) => schedule.operations[each]?.start === start,
  );
  if (chained !== undefined) {
    const { name } = machine.units[schedule.operations[chained].unit];
    return {
      before: 'It takes ',
      row: firstRow + chained,
      after: ` straight from ${name}, within the same cycle.`,
    };
  }
  if (!wait) return { before: 'It starts with its block.', after: '' };
  const other = firstRow + wait.on;
  const unit = machine.units[schedule.operations[wait.on].unit].name;
  const delay = start - wait.operandsReady;
  const held = delay > 0 ? `Ready ${formatCycles(delay)} earlier, it` : 'It';
  const { issue, fetch } = machine.sequencer;
  const gap =
    fetch === 0 ? '' : `, and ${formatCycles(fetch)} ${machine.host ? 'of overhead' : 'to fetch'}`;
  const turn = {
    serial: `: one operation at a time${gap}.`,
    paired: `: one command at a time${gap}.`,
    chained: '.',
    simd: ': the units multiply together or add together.',
    free: ', the instruction before it.',
  };
  const phrases = {
    operand: ['It waited for its operand ', ` from ${unit}.`],
    unit: [`${held} waited for ${unit}, busy with `, '.'],
    port: [`${held} waited for ${wait.resource}, in use by `, '.'],
    overwrite: [`${held} waited for `, ' to read the value that it replaces.'],
    issue: [`${held} waited for `, turn[issue]],
  };
  const [before, after] = phrases[wait.kind];
  return { before, row: other, after };
}

export function waitSentence(recording: Recording, row: number): string {
  const { before, row: other, after } = waitText(recording, row);
  return before + (other === undefined ? '' : recording.run.executed(other).operation.name) + after;
}
