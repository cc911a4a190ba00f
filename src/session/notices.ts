// The lines above every screen.
import { Store } from '../ui/store';

interface Notices {
  /** What went wrong. */
  problem?: string;
  /** What a change did besides, and the way back if it replaced a person's work. */
  news?: { text: string; undo?(): void };
}

export const notices = new Store<Notices>({});

export const warn = (problem: string): void => notices.set({ problem });

export const tell = (text: string, undo?: () => void): void =>
  notices.set({ news: { text, undo } });

export const clearNotices = (): void => notices.set({ problem: undefined, news: undefined });
