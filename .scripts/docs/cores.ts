// The page of cores, from the same table as the app's.
import type {
  CoreFigure,
  CoreRow,
  Protection,
} from '../../sim-engine/designs/across-papers/cores/core';
import { coreTable } from '../../sim-engine/designs/across-papers/cores/table';
import { table } from './sections.js';

const WORDS = { yes: 'yes', no: 'no', needless: '–' };

const figure = (each?: CoreFigure): string =>
  each ? `${each.text}<br>_${[each.source, each.on ?? []].flat().join(', ')}_` : '';

function nameOf({ name, whose, detail }: CoreRow): string {
  const own = whose === 'ours';
  return [own ? `**${name}**` : name, detail ? (own ? `\`${detail}\`` : detail) : []]
    .flat()
    .join('<br>');
}

export function cores(): string {
  const { groups, protections, remarks, sources } = coreTable();
  const kinds = Object.keys(protections) as Protection[];
  const headings = [
    'core',
    'cycles:',
    'area',
    'clock:',
    ...kinds.map((kind) => protections[kind].name),
  ];
  const list = (items: string[]): string => items.map((item) => `- ${item}`).join('\n');
  return [
    ...groups.flatMap(({ title, rows }) => [
      `## ${title}`,
      table(
        headings,
        rows.map((row) => [
          nameOf(row),
          ...[row.cycles, row.area, row.clock].map(figure),
          ...kinds.map((kind) => (row.protections[kind] ? WORDS[row.protections[kind]] : '?')),
        ]),
      ),
    ]),
    '## What each measure protects against',
    list(Object.values(protections).map(({ name, against }) => `**${name}:** ${against}.`)),
    'A ? means that the source we read does not say. A – means that the task or the curve has no use for it.',
    '## Reading the figures',
    list(remarks),
    '## Sources',
    list(sources.map(({ name, note }) => `**${name}:** ${note}`)),
  ].join('\n\n');
}
