// The rows of the table of differences: the results always, and of the settings those that differ.
import { formatCount, formatTime } from '../../../sim-engine/base';
import { securityBits } from '../../../sim-engine/math';
import { isConstantTime } from '../../../sim-engine/compile';
import { resolveChoice, taskIn, TECHNOLOGIES, verifies } from '../../../sim-engine/designs';
import { LETTERS, tableMemoryOf } from '../../../sim-engine/studies';
import type { Compared, Shown } from './shared-axis';
import type { TermName } from '../../session/glossary/glossary';
import { ownPartsOf, valueText } from './names';

export interface Row {
  label: string;
  term?: TermName;
  /** A setting is chosen, and so has no other source. */
  source: 'simulated' | 'published' | 'estimated' | 'setting';
  /** `ratio` is against the first design. */
  cells: { text: string; ratio?: number }[];
}

const NONE = '–';

/** "bit 12", unless the pass goes on into the bits below that. */
function digitOf({ pass: { digit, index }, outline }: Compared): string | undefined {
  const next = outline.iterations[index + 1]?.digit?.position ?? -1;
  return digit && digit.position - next <= 1 ? `${digit.kind} ${digit.position}` : undefined;
}

function resultRows({ runs }: Shown): Row[] {
  const row = (
    label: string,
    measure: (each: Compared) => number | undefined,
    format: (value: number) => string = formatCount,
  ): Row => {
    const values = runs.map(measure);
    const cells = values.map((value) => ({
      text: value === undefined ? NONE : format(value),
      ratio: value && values[0] && value !== values[0] ? value / values[0] : undefined,
    }));
    return { label, source: 'simulated', cells };
  };
  const digits = runs.map(digitOf);
  const pass = (new Set(digits).size === 1 && digits[0]) || 'the iteration';
  const tables = new Map(runs.map((each) => [each, tableMemoryOf(each.processor)]));
  const tableRows: Row[] = [
    {
      ...row(
        'Table memory',
        (each) => tables.get(each)?.bytes,
        (bytes) => `${formatCount(bytes)} B`,
      ),
      term: 'table',
    },
    row('Cycles to fill it', ({ outcome }) => outcome.phases.precompute ?? 0),
  ];
  const products = ({ run }: Compared): number =>
    run.between(0, run.cycles).filter(({ timing }) => timing.opcode === 'mul').length;
  const streams = runs.some(({ system }) => system);
  return [
    { ...row('Cycles', ({ outcome }) => outcome.cycles), term: 'cycle' },
    ...([...tables.values()].some((table) => table?.slots) ? tableRows : []),
    row(
      'Time',
      ({ outcome, processor }) => outcome.cycles / processor.clockMHz,
      (microseconds) => formatTime(microseconds, 1),
    ),
    { ...row(`Cycles for ${pass}`, ({ pass: { from, to } }) => to - from), term: 'iteration' },
    row('Multiplications', products),
    ...(streams ? [row('Results a second', ({ system }) => system?.throughput)] : []),
    {
      label: 'Constant time',
      term: 'constant time',
      source: 'simulated',
      cells: runs.map(({ processor }) => ({
        text: verifies(taskIn(processor.configuration))
          ? 'no secret'
          : isConstantTime(processor.image)
            ? 'yes'
            : 'no',
      })),
    },
  ];
}

function settingRows({ designs }: Shown): Row[] {
  const all = designs
    .map((design) => ({ ...resolveChoice(design), parts: ownPartsOf(design) }))
    .map((each) => ({ ...each, parameters: each.design.parameters(each.curve) }));
  const row = (
    label: string,
    source: Row['source'],
    text: (each: (typeof all)[number]) => string,
  ): Row => ({ label, source, cells: all.map((each) => ({ text: text(each) })) });
  const named = new Map(all.flatMap(({ parameters }) => parameters.map((p) => [p.name, p.label])));
  const settings = [...named].flatMap(([name, label]) => {
    // A parameter that only one design has is no difference between them.
    if (new Set(all.flatMap(({ values }) => values[name] ?? [])).size < 2) return [];
    const own = all.map(({ parameters }) => parameters.find((each) => each.name === name));
    const papers =
      name === 'clock' &&
      all.every(({ design, values }, i) => !design.paper.ours && values[name] === own[i]!.default);
    return row(label, papers ? 'published' : 'setting', (each) => {
      const parameter = own[all.indexOf(each)];
      return parameter ? valueText(parameter, each.values[name]) : NONE;
    });
  });
  const differs = ({ cells }: Row): boolean => new Set(cells.map(({ text }) => text)).size > 1;
  return [
    row('Curve', 'setting', ({ curve }) => curve.id),
    row('Your own', 'setting', ({ parts }) => parts.join(', ').replaceAll('own ', '') || NONE),
    row('Security', 'estimated', ({ curve }) => `${securityBits(curve)} bits`),
    row(
      'Technology',
      all.some(({ design }) => design.paper.ours) ? 'setting' : 'published',
      ({ design }) => TECHNOLOGIES[design.paper.id],
    ),
    ...settings,
  ].filter(differs);
}

export function differenceRows(shown: Shown): Row[] {
  return [...resultRows(shown), ...settingRows(shown)];
}

/** For a design whose core is only part of it, the charts and the figures differ in what they cover. */
export function footnotes({ runs }: Shown): string[] {
  return runs.flatMap(({ system, outcome, run }, i) => {
    if (!system) return [];
    const stream = `Design ${LETTERS[i]} runs a stream of jobs. Its cycles and time are those of one job alone.`;
    if (outcome.cycles === run.cycles) return stream;
    const [core, around] = [run.cycles, outcome.cycles - run.cycles].map(formatCount);
    return `${stream} The timeline and the breakdown show the ${core} cycles on its core; the other ${around} are spent in the system around it.`;
  });
}
