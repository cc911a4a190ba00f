// The scripts that a person has, and which is open. Every change is stored at once.
import { InputError } from '../../../sim-engine/base';
import { isUnsaved, recall, store } from '../../session/workspace/storage';
import { Store } from '../../ui/store';
import { EXAMPLES } from './examples';
import {
  EMPTY_LIBRARY,
  freeName,
  MAX_SCRIPT_CHARACTERS,
  merge,
  parseLibrary,
  STORAGE_KEY,
  type Library,
  type Script,
} from './library';

interface Scripts extends Library {
  /** Why the browser does not hold all that it should. */
  problem?: string;
  /** Counts the turns to another script. Renaming one, or copying an example by an edit, is none. */
  opened: number;
}

const NOT_KEPT = 'This browser is not keeping your scripts. Use Save to keep this one.';
const TOO_LONG = `A script has at most ${MAX_SCRIPT_CHARACTERS.toLocaleString('en-US')} characters.`;

const first = recall(STORAGE_KEY, parseLibrary) ?? EMPTY_LIBRARY;

export const scripts = new Store<Scripts>({
  ...first,
  opened: 0,
});

/** What storage held when this tab last read or wrote it. */
let base = first.scripts;

/** Takes in what other tabs have done since, so that neither writes over the other. */
function caughtUp(ours: Script[]): Script[] {
  const theirs = recall(STORAGE_KEY, parseLibrary)?.scripts;
  const merged = theirs ? merge(base, ours, theirs) : ours;
  base = theirs ?? [];
  return merged;
}

addEventListener('storage', ({ key }) => {
  if (key === STORAGE_KEY) scripts.set({ scripts: caughtUp(scripts.get().scripts) });
});

const turn = (): number => scripts.get().opened + 1;

function change(edit: Partial<Scripts>): void {
  const { version, open, scripts: ours } = { ...scripts.get(), ...edit };
  const all = caughtUp(ours);
  store(STORAGE_KEY, JSON.stringify({ version, open, scripts: all }));
  const stored = !isUnsaved();
  if (stored) base = all;
  scripts.set({ ...edit, scripts: all, problem: stored ? undefined : NOT_KEPT });
}

export function openScriptOf({ open, scripts: own }: Library): Script {
  return [...own, ...EXAMPLES].find(({ name }) => name === open) ?? EXAMPLES[0];
}

export const isExample = (script: Script): boolean => EXAMPLES.some((each) => each === script);

export const showScript = (name: string): void => change({ open: name, opened: turn() });

const nameFor = (wanted: string, except?: Script): string =>
  freeName(
    wanted,
    [...scripts.get().scripts, ...EXAMPLES].flatMap((each) => (each === except ? [] : each.name)),
  );

export function addScript(script: Script, opened = turn()): void {
  const name = nameFor(script.name);
  change({ open: name, opened, scripts: [...scripts.get().scripts, { ...script, name }] });
}

/** A script from outside joins the list: it never replaces one, and it does not run. */
export function receiveScript({ name, text }: Script, arrived: Script['arrived']): void {
  if (text.length > MAX_SCRIPT_CHARACTERS) throw new InputError(TOO_LONG);
  const clean = text.replace(/\r\n?/g, '\n');
  const twin = scripts.get().scripts.find((each) => each.text === clean);
  if (twin) showScript(twin.name);
  else addScript({ name, text: clean, arrived });
}

/** Changes the open script. An example stays as it is, and a copy takes the change. */
export function editScript(edit: Partial<Script>): void {
  const script = openScriptOf(scripts.get());
  if (isExample(script))
    return addScript(
      { name: `my-${script.name}`, text: script.text, ...edit },
      scripts.get().opened,
    );
  const name = edit.name === undefined ? script.name : nameFor(edit.name, script);
  const edited = { ...script, ...edit, name };
  change({
    open: name,
    scripts: scripts.get().scripts.map((each) => (each === script ? edited : each)),
  });
}

export const refuseLongScript = (): void => scripts.set({ problem: TOO_LONG });

export function deleteScript(name: string): void {
  const rest = scripts.get().scripts.filter((each) => each.name !== name);
  change({ open: rest.at(-1)?.name, opened: turn(), scripts: rest });
}
