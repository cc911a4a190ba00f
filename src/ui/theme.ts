import { Store } from './store';

export type Theme = 'light' | 'dark';

const STORAGE_KEY = 'ladderscope.v1.theme';
const system = matchMedia('(prefers-color-scheme: dark)');

export const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

function preferred(): Theme {
  try {
    const stored = localStorage.getItem(STORAGE_KEY);
    if (stored === 'light' || stored === 'dark') return stored;
  } catch {
    // Storage is blocked; the system's setting will do.
  }
  return system.matches ? 'dark' : 'light';
}

export const appearance = new Store({ theme: preferred() });

function apply(theme: Theme): void {
  document.documentElement.dataset.theme = theme;
  appearance.set({ theme });
}

export function chooseTheme(theme: Theme): void {
  apply(theme);
  try {
    localStorage.setItem(STORAGE_KEY, theme);
  } catch {
    // The choice then lasts until the page closes.
  }
}

apply(preferred());
system.addEventListener('change', () => apply(preferred()));
