// A person's scripts, as the browser stores them. Version 1.
import * as z from 'zod/mini';

export const STORAGE_KEY = 'ladderscope.v1.python';
export const MAX_SCRIPT_CHARACTERS = 200_000;

const scriptSchema = z.object({
  name: z.string(),
  text: z.string(),
  /** How it came from someone else, until it is first run. */
  arrived: z.optional(z.enum(['link', 'file'])),
});

const librarySchema = z.object({
  version: z.literal(1),
  /** The name of the script or the example on screen. */
  open: z.optional(z.string()),
  scripts: z.array(scriptSchema),
});

export type Script = z.infer<typeof scriptSchema>;
export type Library = z.infer<typeof librarySchema>;

export const EMPTY_LIBRARY: Library = { version: 1, scripts: [] };

/** Throws if it is damaged, or of another version. */
export const parseLibrary = (stored: string): Library => librarySchema.parse(JSON.parse(stored));

/** `wanted`, made fit for a list and a file, and numbered if it is among `taken`. */
export function freeName(wanted: string, taken: string[]): string {
  const stem =
    wanted
      .replace(/[\p{C}/\\]/gu, '')
      .trim()
      .replace(/\.py$/i, '')
      .slice(0, 60) || 'script';
  for (let n = 1; ; n++) {
    const name = `${n === 1 ? stem : `${stem}-${n}`}.py`;
    if (!taken.includes(name)) return name;
  }
}

/** Two tabs' lists, each made from `base`. Where both changed one script, both versions stay. */
export function merge(base: Script[], ours: Script[], theirs: Script[]): Script[] {
  const find = (list: Script[], name: string): Script | undefined =>
    list.find((each) => each.name === name);
  const names = [...new Set([...ours, ...theirs].map(({ name }) => name))];
  return [...names].flatMap((name) => {
    const [was, our, their] = [base, ours, theirs].map((list) => find(list, name));
    if (their?.text === was?.text || their?.text === our?.text) return our ?? [];
    if (our?.text === was?.text) return their ?? [];
    if (!our || !their) return (our ?? their)!;
    names.push(freeName(name, names));
    return [our, { ...their, name: names.at(-1)! }];
  });
}
