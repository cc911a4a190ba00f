// How the compared designs and their axis are put into words.
import { formatCount } from '../../../sim-engine/base';
import {
  findDesign,
  resolveChoice,
  writtenParts,
  type Parameter,
  type Value,
} from '../../../sim-engine/designs';
import {
  LETTERS,
  savedSchedules,
  type ComparedDesign,
  type Comparison,
  type TimeAxis,
} from '../../../sim-engine/studies';

const list = new Intl.ListFormat('en-GB');

export const listed = (items: string[]): string => list.format(items);

/** What a person brought to a design, by name. */
export function ownPartsOf(design: ComparedDesign): string[] {
  return [
    ...writtenParts(design).map((part) => (part.startsWith('own ') ? part : `own ${part}`)),
    ...(savedSchedules(design) ? ['saved schedule'] : []),
  ];
}

export function valueText(parameter: Parameter, value: Value): string {
  if (parameter.kind !== 'choice') return `${value} ${parameter.unit ?? ''}`.trim();
  return parameter.choices.find((choice) => choice.value === value)!.label;
}

/** For each design, what sets it apart from the others of its kind, or else from its defaults. */
export function distinctions(choices: ComparedDesign[]): string[] {
  const all = choices.map(resolveChoice);
  return all.map(({ design, curve, values }, i) => {
    const kin = all.filter((other) => other.design.id === design.id);
    const settings = design
      .parameters(curve)
      .filter(({ name, default: usual }) =>
        kin.length > 1
          ? kin.some((other) => (other.values[name] ?? values[name]) !== values[name])
          : values[name] !== usual,
      )
      .map((each) => `${each.label}: ${valueText(each, values[each.name])}`);
    const curves = all.some((other) => other.curve.id !== curve.id) ? [curve.id] : [];
    return [...ownPartsOf(choices[i]), ...curves, ...settings].join(' · ');
  });
}

/** A position on the axis, with the digits that it takes to tell it from one `resolution` away. */
export function formatPosition(at: number, axis: TimeAxis, resolution: number): string {
  const sign = at < 0 ? '−' : '';
  if (axis === 'cycles') return sign + formatCount(Math.abs(Math.floor(at)));
  if (at === 0) return '0';
  const power = Math.max(0, Math.min(3, Math.floor(Math.log10(Math.abs(at)) / 3)));
  const decimals = Math.max(0, Math.ceil(3 * power - Math.log10(resolution) - 1e-9));
  const digits = (Math.abs(at) / 1000 ** power).toFixed(decimals);
  return `${sign}${digits} ${['ns', 'µs', 'ms', 's'][power]}`;
}
/** Each design's name, with what sets it apart from the others. */
export function titlesOf({ designs }: Comparison): string[] {
  return distinctions(designs).map((detail, i) =>
    [findDesign(designs[i].design).shortName, detail].filter(Boolean).join(' · '),
  );
}

/** A saved figure has no cards beside it to say which design has which letter. */
export function captionOf(comparison: Comparison, note: string): string {
  return [...titlesOf(comparison).map((title, i) => `${LETTERS[i]}: ${title}`), note].join('; ');
}
