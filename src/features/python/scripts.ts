// What can be done to the scripts. Every change is stored at once.
import { formatCount, InputError, quote } from '../../../sim-engine/base';
import { tell, warn } from '../../session/notices';
import { usePieces } from '../../session/workspace/collection';
import { forget, rename } from '../../session/workspace/pieces';
import { useStore } from '../../ui/store';
import { EXAMPLES } from './examples';
import { freeName, MAX_SCRIPT_CHARACTERS, type Script } from './script';
import { desk, scripts, showScript } from './work';

export interface OpenScript extends Script {
  /** An example has neither. */
  id?: string;
  revision?: string;
}

const TOO_LONG = `A script has at most ${formatCount(MAX_SCRIPT_CHARACTERS)} characters.`;

export function useOpenScript(): OpenScript {
  const open = useStore(desk, (state) => state.open);
  const piece = usePieces(scripts).find(({ id }) => id === open);
  if (!piece) return EXAMPLES.find(({ name }) => name === open) ?? EXAMPLES[0];
  return { id: piece.id, revision: piece.revision, name: piece.name, ...piece.content };
}

const nameFor = (wanted: string, except?: string): string =>
  freeName(
    wanted,
    [...scripts.all().filter(({ id }) => id !== except), ...EXAMPLES].map(({ name }) => name),
  );

export function addScript({ name, ...content }: Script): void {
  showScript(scripts.save({ name: nameFor(name), content }).id);
}

/** A script from outside joins the list: it never replaces one, and it does not run. */
export function receiveScript({ name, text }: Script, arrived: Script['arrived']): void {
  if (text.length > MAX_SCRIPT_CHARACTERS) throw new InputError(TOO_LONG);
  const clean = text.replace(/\r\n?/g, '\n');
  const twin = scripts.all().find(({ content }) => content.text === clean);
  if (twin) showScript(twin.id);
  else addScript({ name, text: clean, arrived });
}

/** An example stays as it is, and a copy takes the change. */
export function editScript(script: OpenScript, change: Partial<Omit<Script, 'name'>>): void {
  const { id, revision, name, text, arrived } = script;
  const saved = scripts.save({
    id,
    revision,
    name: id ? name : nameFor(`my-${name}`),
    content: { text, arrived, ...change },
  });
  if (saved.id !== id) showScript(saved.id, false);
}

export const renameScript = (id: string, name: string): void => rename(id, nameFor(name, id));

export const refuseLongScript = (): void => warn(TOO_LONG);

export function deleteScript(id: string): void {
  const piece = scripts.get(id)!;
  forget(id);
  showScript(scripts.all()[0]?.id);
  tell(`${quote(piece.name)} is deleted.`, () => showScript(scripts.save(piece).id));
}
