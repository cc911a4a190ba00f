import { CURVES, describeField } from '../../math';
import { describeRange } from '../../designs';
import { catalogue } from '../api/catalogue';
import type { CommonOptions } from './arguments';
import { command } from './command';
import { printJson, printTable } from './print';

function list(options: CommonOptions): void {
  const all = catalogue(options);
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
      ...all.boards.map(
        ({ id, name, part, buses, oscillatorMHz, capacity: { luts, dsps, brams } }) => [
          ...[id, name, part, buses.join(', ')],
          ...[oscillatorMHz, luts, dsps, brams],
        ],
      ),
    ],
    '  ',
  );
}

export function declareList(): void {
  command('list', 'list designs, their parameters, and curves', ['curve', 'task']).action(list);
}
