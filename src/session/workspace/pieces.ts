// All that a person has made. Each piece has a key of its own in localStorage, which is written at
// once: so a tab that closes keeps the last keystroke, and damage to one piece costs no other.
import * as z from 'zod/mini';
import { quote } from '../../../sim-engine/base';
import { Store } from '../../ui/store';
import { tell } from '../notices';
import { keysUnder, recall, store } from './storage';

const PREFIX = 'ladderscope.v2.work.';

const pieceSchema = z.object({
  version: z.literal(2),
  id: z.string(),
  kind: z.string(),
  name: z.string(),
  /** In milliseconds since 1970. */
  changed: z.number(),
  /** New whenever the content is written. */
  revision: z.string(),
  content: z.unknown(),
});

export type Piece<Content = unknown> = Omit<z.infer<typeof pieceSchema>, 'content'> & {
  content: Content;
};

/** Without an id it is a new piece. With a revision, it replaces only that revision. */
export type Change<Content> = Pick<Piece<Content>, 'name' | 'content'> &
  Partial<Pick<Piece, 'id' | 'revision'>>;

const read = (id: string): Piece | undefined =>
  recall(PREFIX + id, (text) => pieceSchema.parse(JSON.parse(text)));

/** Also holds what storage has refused, until the page closes. */
export const workspace = new Store<{ pieces: ReadonlyMap<string, Piece> }>({
  pieces: new Map(
    keysUnder(PREFIX).flatMap((id) => {
      const piece = read(id);
      return piece ? [[id, piece] as const] : [];
    }),
  ),
});

function mirror(id: string, piece?: Piece): void {
  const pieces = new Map(workspace.get().pieces);
  if (piece) pieces.set(id, piece);
  else pieces.delete(id);
  workspace.set({ pieces });
}

addEventListener('storage', ({ key }) => {
  if (key?.startsWith(PREFIX)) mirror(key.slice(PREFIX.length), read(key.slice(PREFIX.length)));
});

/** crypto.randomUUID is missing on plain http. */
const newId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** The revisions that this page wrote. */
const ours = new Set<string>();

function write<Content>(piece: Piece<Content>): Piece<Content> {
  ours.add(piece.revision);
  store(PREFIX + piece.id, JSON.stringify(piece));
  mirror(piece.id, piece);
  return piece;
}

/** If another tab has changed the piece since `revision`, that stays, and this becomes a new one. */
export function save<Content>(
  kind: string,
  { id = newId(), revision, name, content }: Change<Content>,
): Piece<Content> {
  const stored = revision && read(id)?.revision;
  const overtaken = stored && stored !== revision && !ours.has(stored);
  if (overtaken) tell(`${quote(name)} was changed in another tab too. My work has both.`);
  return write({
    version: 2,
    id: overtaken ? newId() : id,
    kind,
    name,
    changed: Date.now(),
    revision: newId(),
    content,
  });
}

export function rename(id: string, name: string): void {
  const piece = read(id) ?? workspace.get().pieces.get(id);
  if (piece) write({ ...piece, name });
}

export const duplicate = ({ kind, name, content }: Piece): Piece =>
  save(kind, { name: `${name} (copy)`, content });

/** For a piece that lives on in another, such as a draft that is now in force. */
export function forget(id: string): void {
  store(PREFIX + id, undefined);
  mirror(id);
}

/** Says that the piece is gone, and offers Undo. */
export function remove(piece: Piece, text = `${quote(piece.name)} is deleted.`): void {
  forget(piece.id);
  tell(text, () => write(piece));
}
