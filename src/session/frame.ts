// What surrounds the screens: the usual header, none for a projector or another site's page, and a lesson.
import { Store } from '../ui/store';

type Mode = 'usual' | 'present' | 'embed';

const LESSON_KEY = 'ladderscope.v1.open-lesson';

function openLesson(): string | undefined {
  try {
    return sessionStorage.getItem(LESSON_KEY) ?? undefined;
  } catch {
    return undefined; // storage is blocked, as it may be in another site's frame
  }
}

const flags = new URLSearchParams(location.search);
const mode = (['embed', 'present'] as const).find((each) => flags.has(each)) ?? 'usual';

export const frame = new Store<{ mode: Mode; lesson?: string }>({
  mode,
  lesson: mode === 'embed' ? undefined : openLesson(),
});

export function setLesson(lesson: string | undefined): void {
  frame.set({ lesson });
  try {
    if (lesson) sessionStorage.setItem(LESSON_KEY, lesson);
    else sessionStorage.removeItem(LESSON_KEY);
  } catch {
    // A reload then closes the lesson.
  }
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
