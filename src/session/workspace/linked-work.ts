// Work whose whole state is the query of a link: a comparison, a sweep or a search. The history
// remembers which piece an address belongs to, so a run of edits is one piece, across reloads too.
import * as z from 'zod/mini';
import { unlessRefused } from '../../../sim-engine/base';
import { clearNotices, tell } from '../notices';
import { hashOf, navigate, Route, type How } from '../router';
import { Collection } from './collection';
import type { Piece } from './pieces';

const contentSchema = z.object({
  query: z.string(),
  /** While the piece still has this name, nobody has named it, and the name follows the edits. */
  usualName: z.string(),
});

export type LinkedPiece = Piece<z.infer<typeof contentSchema>>;

interface Kind<Link> {
  kind: string;
  path: string;
  /** Throws an InputError if the query is damaged. */
  parse(query: string): Link;
  format(link: Link): string;
  /** What a piece keeps of a link, if that is not all of it. */
  essenceOf?(link: Link): Link;
  nameOf(link: Link): string;
}

export class LinkedWork<Link> {
  readonly pieces: Collection<LinkedPiece['content']>;
  private readonly route: Route<{ link: Link; work?: string }>;
  /** The piece that takes the edits. */
  private inHand?: string;
  /** By piece, the revision that this page last saw on screen. */
  private readonly revisions = new Map<string, string>();

  constructor(private readonly kind: Kind<Link>) {
    this.pieces = new Collection(kind.kind, (content) =>
      this.respelt(contentSchema.parse(content)),
    );
    this.route = new Route(kind.path, {
      parse: (query, entry) => ({ link: kind.parse(query), work: entry?.work }),
      format: ({ link }) => kind.format(link),
      entryOf: ({ work }) => ({ version: 1, work }),
    });
  }

  queryOf(link: Link): string {
    return this.kind.format(this.kind.essenceOf?.(link) ?? link);
  }

  /** Queries are compared as text, and a stored one lacks the parameters that its design has gained since. */
  respelt<Stored extends { query: string }>(stored: Stored): Stored {
    const query = unlessRefused(() => this.queryOf(this.kind.parse(stored.query)));
    return { ...stored, query: query ?? stored.query };
  }

  get isKept(): boolean {
    return this.inHand !== undefined;
  }

  /** Chromium forgets the history's note in some reloads, so an unnamed piece is known by its query too. */
  private twinOf(link: Link): string {
    const query = this.queryOf(link);
    const isTwin = ({ name, content }: LinkedPiece): boolean =>
      name === content.usualName && content.query === query;
    return this.pieces.all().find(isTwin)?.id ?? '';
  }

  /** A piece that holds something else, which this page never showed, must not be written over. */
  takeInHand(link: Link, id = this.twinOf(link)): void {
    const piece = this.pieces.get(id);
    if (piece?.content.query === this.queryOf(link)) this.revisions.set(id, piece.revision);
    this.inHand = this.revisions.has(id) ? id : undefined;
  }

  /** As a route's. What was said of one address is taken down at the next. */
  follow(open: (link?: Link) => void, instead?: () => void): () => void {
    let following = false;
    const unfollow = this.route.follow((arrival) => {
      if (following) clearNotices();
      if (arrival) this.takeInHand(arrival.link, arrival.work);
      open(arrival?.link);
    }, instead);
    following = true;
    return unfollow;
  }

  note(how: How, link: Link): void {
    this.route.note(how, { link, work: this.inHand });
  }

  /** Stores an edit in the piece in hand, or else in a new one. */
  keep(link: Link): void {
    const held = this.pieces.get(this.inHand ?? '');
    const content = { query: this.queryOf(link), usualName: this.kind.nameOf(link) };
    if (held?.content.query === content.query) return;
    const { id, revision } = this.pieces.save({
      id: held?.id,
      revision: held && this.revisions.get(held.id),
      name: held && held.name !== held.content.usualName ? held.name : content.usualName,
      content,
    });
    this.inHand = id;
    this.revisions.set(id, revision);
  }

  /** Says what an edit of the piece in hand took away from `before`. */
  offerUndo(text: string, before: Link): void {
    const work = this.inHand;
    tell(text, () => {
      this.inHand = work;
      this.keep(before);
      this.route.go({ link: before, work: this.inHand });
    });
  }

  /** Leaves `before` whole in its piece, if it has one. What comes next is other work. */
  setAside(text: string, before: Link): void {
    const work = this.inHand;
    const piece = this.pieces.get(work ?? '');
    this.inHand = undefined;
    tell(piece ? `${text} My work has the earlier one.` : text, () =>
      this.route.go({ link: before, work }),
    );
  }

  reopen = ({ id }: Piece): void => {
    const query = this.pieces.get(id)?.content.query;
    navigate(hashOf(this.kind.path, query), 'push', { version: 1, work: id });
  };
}
