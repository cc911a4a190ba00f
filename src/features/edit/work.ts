import { DESIGNS } from '../../../sim-engine/designs';
import { drafts } from '../../session/workspace/draft-pieces';
import { reopenDraft } from '../../session/workspace/drafts';
import type { Piece } from '../../session/workspace/pieces';

export function reopen({ id }: Piece): void {
  const draft = drafts.get(id);
  if (draft) reopenDraft(draft);
}

export function describe({ id }: Piece): string {
  const over = drafts.get(id)?.content.configuration;
  const design = DESIGNS.find((each) => each.id === over?.design);
  if (!over || !design) return 'This version cannot open it.';
  return `Not in use. Typed over ${design.shortName}, on ${over.curve ?? design.defaultCurve}.`;
}
