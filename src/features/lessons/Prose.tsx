import type { ReactNode } from 'react';
import { fillText, TERM, type Figures } from '../../../sim-engine/studies';
import { GLOSSARY, type TermName } from '../../session/glossary/glossary';
import { Term } from '../../session/glossary/Term';

const markedUp = (text: string): ReactNode =>
  text
    .split(/(\*\*.+?\*\*|`.+?`|\[\[.+?\]\])/)
    .map((piece, i) => (i % 2 === 0 ? piece : marked(piece, i)));

function marked(piece: string, key: number): ReactNode {
  if (piece[0] === '`') return <code key={key}>{piece.slice(1, -1)}</code>;
  if (piece[0] === '*') return <strong key={key}>{markedUp(piece.slice(2, -2))}</strong>;
  const [[, term, words] = []] = piece.matchAll(TERM);
  if (!term || !Object.hasOwn(GLOSSARY, term)) return piece;
  return (
    <Term key={key} of={term as TermName}>
      {words}
    </Term>
  );
}

/** A lesson's text: its figures filled in, with **bold**, `code` and [[terms]], and no other markup. */
export function Prose({ text, figures }: { text: string; figures: Figures }): ReactNode {
  return markedUp(fillText(text, figures));
}
