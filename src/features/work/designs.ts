import { InputError } from '../../../sim-engine/base';
import { writtenParts, type Saved } from '../../../sim-engine/designs';
import { parseSavedView } from '../../../sim-engine/studies';
import { openLink } from '../../session/session';
import { designs } from '../../session/workspace/designs';
import type { Piece } from '../../session/workspace/pieces';

function savedIn({ id }: Piece): Saved {
  const piece = designs.get(id);
  if (!piece) throw new InputError('It is damaged, or from a later version of Ladderscope.');
  return piece.content;
}

export function reopen(piece: Piece): void {
  const { configuration, view } = savedIn(piece);
  openLink({ configuration, view: parseSavedView(view).view, work: piece.id }, 'explore');
}

export function describe(piece: Piece): string {
  const { configuration } = savedIn(piece);
  const { parameters = {}, schedules, point, inputs, target } = configuration;
  return [
    ...writtenParts(configuration),
    schedules && 'schedule',
    ...Object.entries(parameters).map(([name, value]) => `${name} ${value}`),
    point && 'own point',
    inputs && 'own inputs',
    target && `for ${target.board ?? target.part ?? 'export'}`,
  ]
    .filter(Boolean)
    .join(', ');
}
