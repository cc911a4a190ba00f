import type { Configuration } from '../../sim-engine/designs';
import { editOrTell, session, tellLoss } from './session';

/** An edit that takes out something that the person wrote. It says what, and offers Undo. */
export function giveUp(without: (configuration: Configuration) => Configuration): void {
  const before = session.get().configuration!;
  const after = without(before);
  if (editOrTell(after)) tellLoss(before, after);
}
