// What is typed into an editor and is not in force. Each draft is a piece of the workspace, and each
// editor of each tab holds at most one. The others wait in My work, and their editors offer them.
import { useEffect, useMemo } from 'react';
import * as z from 'zod/mini';
import { quote } from '../../../sim-engine/base';
import { Store, useStore } from '../../ui/store';
import { tell, warn } from '../notices';
import { editOrTell, open, session, showTab } from '../session';
import { usePieces } from './collection';
import { drafts, newDraft, type Draft } from './draft-pieces';
import { TARGET_TAB, type Place } from './draft-places';
import { forget, remove, workspace, type Change, type Piece } from './pieces';
import { recall, store } from './storage';

const HELD_KEY = 'ladderscope.v2.held-drafts';

/** Without `id`, the editor shows what is in force. Without `over`, it holds over whatever that is. */
const heldSchema = z.record(
  z.string(),
  z.object({ id: z.optional(z.string()), over: z.optional(z.string()) }),
);
type Held = z.infer<typeof heldSchema>;

/** By editor. It outlasts a reload, so that each of two tabs gets its own draft back. */
const held = new Store<Held>(
  recall(HELD_KEY, (text) => heldSchema.parse(JSON.parse(text)), 'sessionStorage') ?? {},
);

const editorOf = ({ tab, scope }: Pick<Place, 'tab' | 'scope'>): string => `${tab} ${scope}`;

function hold(editor: string, next: Held[string]): void {
  const last: Held[string] | undefined = held.get()[editor];
  if (last?.id === next.id && last?.over === next.over) return;
  held.set({ [editor]: next });
  if (!(last?.id ?? next.id)) return;
  const kept = Object.entries(held.get()).filter(([, { id }]) => id);
  store(HELD_KEY, JSON.stringify(Object.fromEntries(kept)), 'sessionStorage');
}

/** An editor that has just come to a place takes the latest draft that was typed there. */
export function draftAt(place: Place): Piece<Draft> | undefined {
  const editor = editorOf(place);
  const last: Held[string] | undefined = held.get()[editor];
  if (last && (last.over ?? place.over) === place.over)
    return last.id === undefined ? undefined : drafts.get(last.id);
  return drafts
    .all()
    .find(({ content }) => editorOf(content) === editor && content.over === place.over);
}

/** What this page wrote last, by id. */
const typedHere = new Map<string, Piece<Draft>>();

function write(change: Change<Draft>): void {
  if (change.id) typedHere.delete(change.id);
  const piece = drafts.save(change);
  typedHere.set(piece.id, piece);
  hold(editorOf(piece.content), { id: piece.id, over: piece.content.over });
}

// If another tab types on in a draft that was typed here, this one's text becomes a draft of its own.
workspace.subscribe(() => {
  for (const ours of [...typedHere.values()]) {
    const overtaken = (drafts.get(ours.id) ?? ours).revision !== ours.revision;
    if (overtaken && typedHere.has(ours.id) && held.get()[editorOf(ours.content)]?.id === ours.id)
      write(ours);
  }
});

const twinOf = (place: Place, value: unknown): Piece<Draft> | undefined =>
  drafts
    .all()
    .filter(({ content }) => editorOf(content) === editorOf(place))
    .find(({ content }) => JSON.stringify(content.value) === JSON.stringify(value));

export function keepDraft(place: Place, value: unknown): void {
  const fresh = newDraft(place, value, session.get().configuration!);
  write({ ...(draftAt(place) ?? twinOf(place, value) ?? fresh), content: fresh.content });
}

/** For a draft that is now in force, or says the same as what is. */
export function dropDraft(place: Place): void {
  const piece = draftAt(place);
  if (piece) forget(piece.id);
}

export function discardDraft(piece?: Piece<Draft>): void {
  if (piece) remove(piece, `${quote(piece.name)} is discarded.`);
}

interface Replacement {
  /** Says what has happened. */
  text: string;
  /** The editor's value in force, if the person wrote it. */
  written?: unknown;
  put(): void;
}

/**
 * Lets `put` fill the editor with something else, says so, and offers Undo. What the person had there
 * stays in My work. The result says it again, for after the edit, which clears the notices.
 */
export function replaceWork(
  place: Place,
  { text, written, put }: Replacement,
): (more?: string) => void {
  const [piece, before] = [draftAt(place), session.get().configuration!];
  // Over nothing, a draft never comes back unasked.
  const copy =
    written === undefined || twinOf(place, written)
      ? undefined
      : drafts.save(newDraft({ ...place, over: '' }, written, before));
  if (piece) write({ ...piece, content: { ...piece.content, over: '' } });
  hold(editorOf(place), { over: place.over });
  put();
  const made = [copy, draftAt(place)];
  const undo = (): void => {
    for (const each of made)
      if (each && drafts.get(each.id)?.revision === each.revision) forget(each.id);
    if (session.get().configuration !== before) editOrTell(before);
    if (piece) write(piece);
  };
  const say = (more = ''): void => tell(`${text} What you had is kept in My work. ${more}`, undo);
  say();
  return say;
}

/** Brings a draft into its editor, over what is in force now. */
export function takeUpDraft({ id, content }: Piece<Draft>): void {
  hold(editorOf(content), { id });
  if (content.tab !== TARGET_TAB) showTab(content.tab);
}

/** The same, with the configuration that it was typed over. */
export function reopenDraft(piece: Piece<Draft>): void {
  const { configuration, tab } = piece.content;
  try {
    open(configuration, tab === TARGET_TAB ? 'export' : 'edit');
    takeUpDraft(piece);
  } catch (error) {
    warn(`${quote(piece.name)} could not be opened. ${(error as Error).message}`);
  }
}

export function useHeldDraft(place: Place): Piece<Draft> | undefined {
  const editor = editorOf(place);
  const { over } = place;
  usePieces(drafts);
  const last = useStore(held, (state) => state[editor]);
  const piece = draftAt(place);
  const id = last?.over === over ? last.id : piece?.id;
  // From now on, a draft that another tab begins here is offered, and not shown.
  useEffect(() => hold(editor, { id, over }), [editor, id, over, last]);
  return piece;
}

/** The value of the draft that the editor holds. It is the same object until that changes. */
export function useDraftValue<T>(place: Place, schema: z.ZodMiniType<T>): T | undefined {
  const value = useHeldDraft(place)?.content.value;
  return useMemo(() => schema.safeParse(value).data, [value, schema]);
}
