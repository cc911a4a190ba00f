// The address bar, as `#/SCREEN/PAGE?QUERY`. Nothing else reads or writes that.
import { Store } from '../ui/store';
import { notices, warn } from './notices';

export type How = 'push' | 'replace';

/** What a history entry holds besides its address. A reload keeps it; a copied link does not. */
export interface Entry {
  version: 1;
  scalar?: string;
  /** A task's other secrets. */
  inputs?: Record<string, string>;
  /** The piece of the workspace that edits go to. */
  work?: string;
}

interface Codec<Link> {
  /** Throws an InputError if the query is damaged. */
  parse(query: string, entry?: Entry): Link;
  format(link: Link): string;
  entryOf?(link: Link): Entry;
}

function pathInAddress(): { screen: string; page: string } {
  const [, screen, page = ''] = location.hash.split('?')[0].split('/');
  return { screen: screen || 'gallery', page };
}

export const address = new Store(pathInAddress());

const followers = new Set<() => void>();

function arrive(): void {
  address.set(pathInAddress());
  for (const follow of [...followers]) follow();
}

addEventListener('popstate', () => {
  // It was about the place that is left.
  notices.set({ problem: undefined });
  arrive();
});

/** Calls back whenever the person goes somewhere: by a link, Back, Forward or the address bar. */
export function onArrival(follow: () => void): () => void {
  followers.add(follow);
  return () => void followers.delete(follow);
}

export const hashOf = (path: string, query = ''): string => `#/${path}${query && `?${query}`}`;

function write(how: How, hash: string, entry?: Entry): void {
  history[how === 'push' ? 'pushState' : 'replaceState'](entry ?? null, '', hash);
}

/** Does what a click on a link to `hash` does. */
export function navigate(hash: string, how: How = 'push', entry?: Entry): void {
  write(how, hash, entry);
  arrive();
}

/** A place in the app, and how its state is spelled in the address. */
export class Route<Link> {
  constructor(
    readonly path: string,
    private readonly codec: Codec<Link>,
  ) {}

  isOpen(): boolean {
    const { screen, page } = pathInAddress();
    return this.path === (page ? `${screen}/${page}` : screen);
  }

  hash(link?: Link): string {
    return hashOf(this.path, link && this.codec.format(link));
  }

  /** Goes there. Whoever follows this route then opens the link. */
  go(link?: Link, how: How = 'push'): void {
    navigate(this.hash(link), how, link && this.codec.entryOf?.(link));
  }

  /** Goes there with a state that is already in force, so nobody is asked to open it. */
  enter(link: Link): void {
    write('push', this.hash(link), this.codec.entryOf?.(link));
    address.set(pathInAddress());
  }

  /** Brings the address up to date. Once the place has been left, a late call does nothing. */
  note(how: How, link?: Link): void {
    if (this.isOpen()) write(how, this.hash(link), link && this.codec.entryOf?.(link));
  }

  /**
   * Opens what the address says, now and at each arrival here; an address without a query gives no
   * link. If it is damaged or `open` throws, the person is told, and `instead` is called.
   */
  follow(open: (link?: Link) => void, instead?: () => void): () => void {
    const read = (): void => {
      if (!this.isOpen()) return;
      const query = location.hash.replace(/^[^?]*\??/, '');
      try {
        open(query ? this.codec.parse(query, history.state ?? undefined) : undefined);
      } catch (error) {
        warn(`This link could not be opened. ${(error as Error).message}`);
        instead?.();
      }
    };
    read();
    return onArrival(read);
  }
}
