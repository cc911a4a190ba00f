// A person's scripts, as pieces of the workspace, and which one this tab has open.
import * as z from 'zod/mini';
import { hashOf, navigate } from '../../session/router';
import { Collection } from '../../session/workspace/collection';
import type { Piece } from '../../session/workspace/pieces';
import { recall, store } from '../../session/workspace/storage';
import { Store } from '../../ui/store';
import { ARRIVALS } from './script';

const OPEN_KEY = 'ladderscope.v2.open-script';

const contentSchema = z.object({ text: z.string(), arrived: z.optional(z.enum(ARRIVALS)) });

const librarySchema = z.object({
  version: z.literal(1),
  open: z.optional(z.string()),
  scripts: z.array(z.extend(contentSchema, { name: z.string() })),
});

export const scripts = new Collection('script', (content) => contentSchema.parse(content));

let wasOpen: string | undefined;
scripts.takeIn('python', (text) => {
  const library = librarySchema.parse(JSON.parse(text));
  wasOpen = library.open;
  return library.scripts.map(({ name, ...content }) => ({ name, content }));
});

export const desk = new Store<{
  /** A script's id, or an example's name. */
  open?: string;
  /** Counts the turns to another script. Renaming one, or copying an example by an edit, is none. */
  turns: number;
}>({
  open:
    scripts.all().find(({ name }) => name === wasOpen)?.id ??
    wasOpen ??
    recall(OPEN_KEY, String, 'sessionStorage') ??
    scripts.all()[0]?.id,
  turns: 0,
});

export function showScript(open?: string, isTurn = true): void {
  desk.set({ open, turns: desk.get().turns + Number(isTurn) });
  store(OPEN_KEY, open, 'sessionStorage');
}

export function reopen({ id }: Piece): void {
  showScript(id);
  navigate(hashOf('python'));
}

export function describe({ id }: Piece): string {
  const lines = (scripts.get(id)?.content.text ?? '').trimEnd().split('\n').length;
  return `${lines} ${lines === 1 ? 'line' : 'lines'}`;
}
