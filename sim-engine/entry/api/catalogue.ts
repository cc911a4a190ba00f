import { CURVES, findCurve, findTask, requireTask, TASKS } from '../../math';
import { curvesOf, DESIGNS, resolve } from '../../designs';
import { BOARDS, busesOn, formatPin, SIGNALS } from '../../hardware';
import type { Catalogue } from './public';

const boards = BOARDS.map((board) => ({
  id: board.id,
  name: board.name,
  part: board.part.name,
  family: board.part.family,
  capacity: board.part.capacity!,
  oscillatorMHz: board.oscillatorMHz,
  buses: busesOn(board),
  pins: Object.fromEntries(
    SIGNALS.filter((signal) => board.pins[signal]).map((signal) => [
      signal,
      formatPin(board.pins[signal]),
    ]),
  ),
}));

/** With a curve or a task, only the designs that take it, and their parameters for it. */
export function catalogue(asked: { curve?: string; task?: string } = {}): Catalogue {
  const task = findTask(asked.task ?? 'multiply');
  const chosen = asked.curve === undefined ? undefined : findCurve(asked.curve);
  if (chosen) requireTask(task, chosen);
  const designs = DESIGNS.flatMap((design) => {
    const curves = curvesOf(design).filter((curve) => !TASKS[task].whyNot(curve));
    const usual = curves.find(({ id }) => id === design.defaultCurve) ?? curves[0];
    if (!curves.includes(chosen ?? usual)) return [];
    return {
      id: design.id,
      name: design.name,
      paper: design.paper.id,
      hardware: !resolve({ design: design.id }).noHardware,
      defaultCurve: usual.id,
      curves: curves.map(({ id }) => id),
      parameters: design.parameters(chosen ?? usual, task),
    };
  });
  const curves = CURVES.map(({ id, aliases = [], kind, field, scalarBits }) => ({
    id,
    aliases,
    kind,
    fieldBits: field.bits,
    scalarBits,
  }));
  return { designs, curves, boards };
}
