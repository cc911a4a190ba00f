// What surrounds the screens: the usual header, none for a projector or another site's page, and a lesson.
import { Store } from '../ui/store';

type Mode = 'usual' | 'present' | 'embed';

interface Frame {
  mode: Mode;
  /** The id of the open lesson. */
  lesson?: string;
  /** How far this tab is in it, if it is a walk-through. */
  place?: string;
}

const KEYS = { lesson: 'ladderscope.v1.open-lesson', place: 'ladderscope.v2.walk-through' };

const flags = new URLSearchParams(location.search);
const mode = (['embed', 'present'] as const).find((each) => flags.has(each)) ?? 'usual';

/** An embed shares the storage of its tab, but not its lesson. */
function recall(name: keyof typeof KEYS): string | undefined {
  try {
    return (mode !== 'embed' && sessionStorage.getItem(KEYS[name])) || undefined;
  } catch {
    return undefined; // storage is blocked, as it may be in another site's frame
  }
}

function keep(name: keyof typeof KEYS, text?: string): void {
  frame.set({ [name]: text });
  if (mode === 'embed') return;
  try {
    if (text) sessionStorage.setItem(KEYS[name], text);
    else sessionStorage.removeItem(KEYS[name]);
  } catch {
    // A reload then closes the lesson.
  }
}

export const frame = new Store<Frame>({ mode, lesson: recall('lesson'), place: recall('place') });

export const setPlace = (place?: string): void => keep('place', place);

export function setLesson(lesson: string | undefined): void {
  setPlace(undefined);
  keep('lesson', lesson);
}

/** This page's address, in another mode. */
export function addressIn(other: Mode, hash = location.hash): string {
  return new URL(
    `${location.pathname}${other === 'usual' ? '' : `?${other}`}${hash}`,
    location.href,
  ).href;
}

export function present(on: boolean): void {
  if (frame.get().mode !== (on ? 'usual' : 'present')) return;
  const next = on ? 'present' : 'usual';
  history.replaceState(history.state, '', addressIn(next));
  document.documentElement.dataset.mode = next;
  frame.set({ mode: next });
  // A browser that refuses the whole screen still presents in its window.
  if (on) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) void document.exitFullscreen();
}

document.documentElement.dataset.mode = mode;
document.addEventListener('fullscreenchange', () => document.fullscreenElement || present(false));
