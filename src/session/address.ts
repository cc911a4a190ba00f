// The address bar. A typed scalar stays out of it, in the history entry, which a reload keeps but a
// copied link does not carry.
import { formatLink, parseLink, type SharedLink } from '../../sim-engine/studies';

export const SCREENS = [
  'gallery',
  'explore',
  'edit',
  'compare',
  'papers',
  'export',
  'python',
  'lessons',
] as const;
export type Screen = (typeof SCREENS)[number];

interface Entry {
  version: 1;
  scalar?: string;
}

/** Whether a screen is about one configuration and its run, which its address then carries. */
export function showsRun(screen: Screen): screen is 'explore' | 'edit' | 'export' {
  return screen === 'explore' || screen === 'edit' || screen === 'export';
}

/** The parts of `#/screen/paper`. */
function pathInAddress(): string[] {
  return location.hash.split('?')[0].split('/').slice(1);
}

export function screenInAddress(): Screen {
  return SCREENS.find((screen) => screen === pathInAddress()[0]) ?? 'gallery';
}

export function paperInAddress(): string | undefined {
  return (screenInAddress() === 'papers' && pathInAddress()[1]) || undefined;
}

export function lessonInAddress(): string | undefined {
  return (screenInAddress() === 'lessons' && pathInAddress()[1]) || undefined;
}

export function hashOfPaper(id: string): string {
  return `${hashOf('papers')}/${id}`;
}

/** Which of Compare's tabs; the first has the empty path. */
export function tabInAddress(): string {
  return (screenInAddress() === 'compare' && pathInAddress()[1]) || '';
}

export function isTabInAddress(tab: string): boolean {
  return screenInAddress() === 'compare' && tabInAddress() === tab;
}

export function hashOfTab(tab: string, query = ''): string {
  return `${hashOf('compare')}${tab && `/${tab}`}${query && `?${query}`}`;
}

/** What follows the `?`, if anything. */
export function queryInAddress(): string {
  return location.hash.replace(/^[^?]*\??/, '');
}

/** Does nothing once the tab has been left, so that a late write cannot bring it back. */
export function writeTabAddress(how: 'push' | 'replace', tab: string, query: string): void {
  if (!isTabInAddress(tab)) return;
  history[how === 'push' ? 'pushState' : 'replaceState'](null, '', hashOfTab(tab, query));
}

/** Throws an InputError if the address is damaged. */
export function linkInAddress(): SharedLink | undefined {
  const at = location.hash.indexOf('?');
  if (at < 0) return undefined;
  const link = parseLink(location.hash.slice(at + 1));
  const scalar = (history.state as Entry | null)?.scalar;
  return typeof scalar === 'string'
    ? { ...link, configuration: { ...link.configuration, scalar } }
    : link;
}

export function hashOf(screen: Screen, link?: SharedLink): string {
  return `#/${screen}${link ? `?${formatLink(link)}` : ''}`;
}

export function withoutScalar(link: SharedLink): SharedLink {
  return { ...link, configuration: { ...link.configuration, scalar: undefined } };
}

export function writeAddress(how: 'push' | 'replace', screen: Screen, link?: SharedLink): void {
  const entry: Entry = { version: 1, scalar: link?.configuration.scalar };
  history[how === 'push' ? 'pushState' : 'replaceState'](
    entry,
    '',
    hashOf(screen, link && withoutScalar(link)),
  );
}
