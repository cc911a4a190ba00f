import { CURVES, findCurve } from '../../math';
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

/** With a curve, only the designs that take it, and their parameters' ranges on it. */
export function catalogue(curve?: string): Catalogue {
  const chosen = curve === undefined ? undefined : findCurve(curve);
  const designs = DESIGNS.filter((design) => !chosen || curvesOf(design).includes(chosen)).map(
    (design) => ({
      id: design.id,
      name: design.name,
      paper: design.paper.id,
      hardware: !resolve({ design: design.id }).noHardware,
      defaultCurve: design.defaultCurve,
      curves: curvesOf(design).map(({ id }) => id),
      parameters: design.parameters(chosen ?? findCurve(design.defaultCurve)),
    }),
  );
  const curves = CURVES.map(({ id, aliases = [], kind, field, scalarBits }) => ({
    id,
    aliases,
    kind,
    fieldBits: field.bits,
    scalarBits,
  }));
  return { designs, curves, boards };
}
