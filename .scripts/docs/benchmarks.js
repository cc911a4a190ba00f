// One benchmark's lines as a section of docs/benchmarks.md. A line has a `measure` and a `value`,
// and if it has a `budget`, whether that `holds`.
import { table } from './sections.js';

const valueOf = ({ value, holds }) => (holds === false ? `**${value}**` : value);

/** A row for each design, and a column for each measure. Counts that differ by design become N. */
function byDesign(lines) {
  const shapeOf = ({ what }) => what.replace(/\d+/g, 'N');
  const columns = [...new Set(lines.map(shapeOf))].map((shape) =>
    lines.filter((line) => shapeOf(line) === shape),
  );
  const headingOf = (column) =>
    column.every(({ what }) => what === column[0].what) ? column[0].what : shapeOf(column[0]);
  const budgetOf = (column) => {
    const held = column.filter(({ budget }) => budget !== undefined);
    if (held.length === 0) return '';
    const designs = held.map(({ design }) => `\`${design}\``).join(', ');
    return held.length < column.length ? `${held[0].budget}, on ${designs}` : held[0].budget;
  };
  const rowOf = (design) => [
    `\`${design}\``,
    ...columns.map((column) => column.filter((line) => line.design === design).map(valueOf)),
  ];
  const designs = [...new Set(lines.map(({ design }) => design))];
  return table(
    ['design', ...columns.map(headingOf)],
    [...designs.map(rowOf), ['budget', ...columns.map(budgetOf)]],
  );
}

export function benchmarkSection(lines, designs, machine) {
  const split = lines.map((line) => {
    // A design's id may have a task after it.
    const [, named, id] = /^((\S+)(?: \S+)?): /.exec(line.measure) ?? [];
    const design = designs.includes(id) ? named : undefined;
    return { ...line, design, what: design && line.measure.slice(design.length + 2) };
  });
  const figures = split.every(({ design }) => design)
    ? byDesign(split)
    : table(
        ['measure', 'measured', 'budget'],
        lines.map((line) => [line.measure, valueOf(line), line.budget]),
      );
  return `${figures}\n\nMeasured on ${machine}.`;
}
