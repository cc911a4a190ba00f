import { BOARDS, SIGNALS } from '../../hardware/board/boards';
import { formatPin } from '../../hardware/board/own-board';
import { busesOn } from '../../hardware/board/resolve-target';
import { describeRange } from '../../designs/config/parameters';
import { resolve } from '../../designs/config/resolve';
import { curvesOf, DESIGNS } from '../../designs/registry';
import type { Catalogue } from '../library/api';
import { CURVES, findCurve } from '../../math/curves';
import { describeField } from '../../math/fields';
import type { CommonOptions } from './arguments';
import { command } from './command';
import { printJson, printTable } from './print';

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

function list(options: CommonOptions): void {
  const all = catalogue(options.curve);
  if (options.json) return printJson(all);
  for (const { id, name, defaultCurve, curves, parameters } of all.designs) {
    console.log(`${id}: ${name}`);
    printTable(
      [
        ['curve', defaultCurve, `one of ${curves.join(', ')}`],
        ...parameters.map((each) => [each.name, String(each.default), describeRange(each)]),
      ],
      '  ',
    );
    console.log();
  }
  console.log('Curves');
  printTable(
    CURVES.map(({ id, aliases = [], kind, field, generated }) => [
      id,
      kind,
      describeField(field),
      generated ? 'not for real use' : aliases.join(', '),
    ]),
    '  ',
  );
  console.log('\nBoards');
  printTable(
    [
      ['id', 'name', 'part', 'interfaces', 'MHz', 'LUTs', 'DSPs', 'BRAMs'],
      ...boards.map(({ id, name, part, buses, oscillatorMHz, capacity: { luts, dsps, brams } }) => [
        ...[id, name, part, buses.join(', ')],
        ...[oscillatorMHz, luts, dsps, brams],
      ]),
    ],
    '  ',
  );
}

export function declareList(): void {
  command('list', 'list designs, their parameters, and curves', ['curve']).action(list);
}
