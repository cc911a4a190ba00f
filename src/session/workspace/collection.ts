import { useSyncExternalStore } from 'react';
import { save, workspace, type Change, type Piece } from './pieces';
import { isUnsaved, keysUnder, recall, store, type Area } from './storage';

const VERSION_1 = 'ladderscope.v1.';

/** Whether version 1 left anything that has not been taken in. */
export const hasEarlierWork = (): boolean =>
  [...keysUnder(VERSION_1), ...keysUnder(VERSION_1, 'sessionStorage')].some(
    (key) => key !== 'theme',
  );

/** The pieces of one kind, as their feature sees them. */
export class Collection<Content> {
  private readonly parsed = new WeakMap<Piece, Piece<Content> | undefined>();
  private listed: Piece<Content>[] = [];

  /** A piece whose content `parse` throws on is passed over, and stays in storage. */
  constructor(
    readonly kind: string,
    private readonly parse: (content: unknown) => Content,
  ) {}

  private typed(piece?: Piece): Piece<Content> | undefined {
    if (piece?.kind !== this.kind) return undefined;
    if (!this.parsed.has(piece)) {
      try {
        this.parsed.set(piece, { ...piece, content: this.parse(piece.content) });
      } catch {
        this.parsed.set(piece, undefined);
      }
    }
    return this.parsed.get(piece);
  }

  get = (id: string): Piece<Content> | undefined => this.typed(workspace.get().pieces.get(id));

  /** The latest first. It is the same array until one of them changes. */
  all = (): Piece<Content>[] => {
    const now = [...workspace.get().pieces.values()]
      .flatMap((piece) => this.typed(piece) ?? [])
      .sort((a, b) => b.changed - a.changed);
    if (now.length !== this.listed.length || now.some((piece, i) => piece !== this.listed[i]))
      this.listed = now;
    return this.listed;
  };

  save = (change: Change<Content>): Piece<Content> => save(this.kind, change);

  /**
   * Moves in what version 1 stored under `name`, or under each key that starts so if it ends in a
   * dot. `convert` gets the text and the rest of its key. A key goes only once its work is stored.
   */
  takeIn(
    name: string,
    convert: (text: string, rest: string) => Change<Content>[],
    area?: Area,
  ): void {
    for (const rest of name.endsWith('.') ? keysUnder(VERSION_1 + name, area) : ['']) {
      const key = VERSION_1 + name + rest;
      const changes = recall(key, (text) => convert(text, rest), area);
      if (!changes) continue;
      const known = new Set(this.all().map(({ name, content }) => JSON.stringify([name, content])));
      for (const change of changes)
        if (!known.has(JSON.stringify([change.name, change.content]))) this.save(change);
      if (!isUnsaved()) store(key, undefined, area);
    }
  }
}

export function usePieces<Content>(collection: Collection<Content>): Piece<Content>[] {
  return useSyncExternalStore(workspace.subscribe, collection.all);
}
