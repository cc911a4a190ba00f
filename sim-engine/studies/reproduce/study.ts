// Questions about all that one paper reports.
import { InputError, quote } from '../../base';
import { sameName } from '../../math';
import type { Premise } from '../../model';
import { DESIGNS, resolve, type Choice, type PublishedFigure, type Study } from '../../designs';

/** By its paper's id, or by that of one of its designs. */
export function findStudy(studies: Study[], id: string): Study {
  const paperId = DESIGNS.find((design) => sameName(design.id, id))?.paper.id ?? id;
  const study = studies.find(({ paper }) => sameName(paper.id, paperId));
  if (study) return study;
  const known = studies.map(({ paper }) => paper.id).join(', ');
  throw new InputError(`There is no paper ${quote(id)}. The papers are ${known}.`);
}

export function figuresOf({ groups }: Study): PublishedFigure[] {
  return groups.flatMap(({ figures }) => figures);
}

/** Runs of neighbours that have one reason, so that it is said once. */
export function byReason(figures: PublishedFigure[]): PublishedFigure[][] {
  const runs: PublishedFigure[][] = [];
  for (const figure of figures) {
    const last = runs.at(-1);
    if (last?.[0].reason === figure.reason && last[0].basis === figure.basis) last.push(figure);
    else runs.push([figure]);
  }
  return runs;
}

const SOURCES: Premise['source'][] = ['fitted', 'assumed', 'published'];

export interface ScopedPremise extends Premise {
  /** Where only some of the paper's runs rest on it: the designs or the setting that they share. */
  scope?: string;
}

interface Setup {
  design: string;
  /** Its curve, and each parameter as NAME=VALUE. */
  settings: string[];
  premises: Premise[];
}

function setupOf(choice: Choice): Setup {
  const { design, curve, values, premises } = resolve(choice);
  const settings = Object.entries(values).map(([name, value]) => `${name}=${value}`);
  return { design: design.id, settings: [curve.id, ...settings], premises };
}

function scopeOf({ text }: Premise, all: Setup[]): string | undefined {
  const has = ({ premises }: Setup): boolean => premises.some((other) => other.text === text);
  const designs = [...new Set(all.filter(has).map(({ design }) => design))];
  const related = all.filter(({ design }) => designs.includes(design));
  const decides = (setting: string): boolean =>
    related.every((setup) => setup.settings.includes(setting) === has(setup));
  const setting = related.every(has) ? undefined : all.find(has)!.settings.find(decides);
  const parts = [...(related.length < all.length ? designs : []), ...(setting ? [setting] : [])];
  return parts.join(', ') || undefined;
}

/** What the runs behind its figures take as given, the least certain first. */
export function premisesOf(study: Study): ScopedPremise[] {
  const choices = new Map(figuresOf(study).map(({ choice }) => [JSON.stringify(choice), choice]));
  const setups = [...choices.values()].map(setupOf);
  const byText = new Map(
    setups.flatMap(({ premises }) => premises).map((each) => [each.text, each]),
  );
  return [...byText.values()]
    .map((premise) => ({ ...premise, scope: scopeOf(premise, setups) }))
    .sort((a, b) => SOURCES.indexOf(a.source) - SOURCES.indexOf(b.source));
}
