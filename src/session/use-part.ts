import { useState } from 'react';
import { resolveChoice } from '../../sim-engine/designs';
import { useStore } from '../ui/store';
import { session, showTab } from './session';
import { drafts } from './workspace/draft-pieces';
import { splitTab } from './workspace/draft-places';

/** Where the person left off in this editor, on this design and curve. */
function partWithDraft(editor: string): string | undefined {
  const { design, curve } = resolveChoice(session.get().configuration!);
  const [latest] = drafts
    .all()
    .map(({ content }) => content)
    .filter(({ tab, over }) => splitTab(tab)[0] === editor && over !== '')
    .filter(({ configuration }) => configuration.design === design.id)
    .filter(({ configuration }) => (configuration.curve ?? design.defaultCurve) === curve.id);
  return latest && splitTab(latest.tab)[1];
}

/** Which part of an editor is shown, such as a formula's role. A choice goes into the link. */
export function usePart<Part extends string>(
  editor: string,
  parts: readonly Part[],
  usual: Part,
): [part: Part, show: (part: Part) => void] {
  const [, named] = splitTab(useStore(session, ({ tab }) => tab));
  // It stays when an edit changes which part is the usual one.
  const [last, setLast] = useState(() => partWithDraft(editor));
  const part = parts.find((each) => each === named) ?? parts.find((each) => each === last) ?? usual;
  if (part !== last) setLast(part);
  return [part, (next) => showTab(`${editor}/${next}`)];
}
