// What was typed into an editor and cannot run yet. The tab keeps it across a reload.
import * as z from 'zod/mini';
import { recall, store } from '../../session/workspace/storage';
import { Store } from '../../ui/store';

const STORAGE_KEY = 'ladderscope.v1.drafts';

/** `over` is the JSON of what was in force: a draft comes back only beside that. */
const draftsSchema = z.record(z.string(), z.object({ over: z.string(), value: z.unknown() }));
type Drafts = z.infer<typeof draftsSchema>;

const parse = (text: string): Drafts => draftsSchema.parse(JSON.parse(text));

export const shelf = new Store({
  drafts: recall(STORAGE_KEY, parse, 'sessionStorage') ?? {},
});

export function keepDraft(key: string, draft?: Drafts[string]): void {
  const others = Object.entries(shelf.get().drafts).filter(([other]) => other !== key);
  const drafts = { ...Object.fromEntries(others), ...(draft && { [key]: draft }) };
  shelf.set({ drafts });
  const any = Object.keys(drafts).length > 0;
  store(STORAGE_KEY, any ? JSON.stringify(drafts) : undefined, 'sessionStorage');
}
