// What a person has read off the trace. It is the key if they are right, so it goes into the link only
// while the scalar and the nonce are the default ones, which are no secret.
import { InputError } from '../../../sim-engine/base';
import { hasSecrets } from '../../../sim-engine/math';
import { parseKeyBits } from '../../../sim-engine/studies';
import { useSetting } from '../../session/parts/use-setting';
import { session } from '../../session/session';
import { setPanes } from '../../session/view';
import { Store, useStore } from '../../ui/store';

/** The text as it was typed, for as long as the key and the link's guess stay the same. */
const draft = new Store<{ text: string; over?: string; linked?: string }>({ text: '' });

export function interpret(
  text: string,
  length: number,
  marks: boolean,
): { bits: number[]; problem?: string } {
  try {
    return { bits: parseKeyBits(text, length, marks) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { bits: [], problem: error.message };
  }
}

export function typeGuess(text: string, truth: number[], marks: boolean): void {
  const secret = hasSecrets(session.get().configuration!);
  const linked = secret ? undefined : interpret(text, truth.length, marks).bits.join('');
  draft.set({ text, linked, over: truth.join('') });
  setPanes({ guess: linked, check: undefined, sheet: undefined });
}

export function useGuess(truth: number[]): string {
  const guess = useSetting('guess');
  const { text, over, linked } = useStore(draft, (state) => state);
  return over === truth.join('') && linked === guess ? text : (guess ?? '');
}
