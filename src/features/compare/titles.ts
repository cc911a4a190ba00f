import { findDesign } from '../../../sim-engine/designs';
import { LETTERS } from '../../../sim-engine/studies';
import type { Shown } from './comparison';
import { distinctions } from './names';

/** Each design's name, with what sets it apart from the others. */
export function titlesOf({ designs }: Shown): string[] {
  return distinctions(designs).map((detail, i) =>
    [findDesign(designs[i].design).shortName, detail].filter(Boolean).join(' · '),
  );
}

/** A saved figure has no cards beside it to say which design has which letter. */
export function captionOf(shown: Shown, note: string): string {
  return [...titlesOf(shown).map((title, i) => `${LETTERS[i]}: ${title}`), note].join('; ');
}
