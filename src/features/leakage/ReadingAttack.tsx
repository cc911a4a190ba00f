// Simple power analysis, by eye or by the machine.
import { useMemo, useRef, type ReactElement } from 'react';
import { InputError } from '../../../sim-engine/base';
import { isLadder, keyBits, parseKeyBits } from '../../../sim-engine/studies';
import { answer, reading, retryLeakage, useLeakageSettings, useWork } from '../../session/leakage';
import type { Recording } from '../../session/recording';
import { useStore } from '../../ui/store';
import { Failure } from '../../ui/Failure';
import { SaveFigure } from '../../ui/figure/SaveFigure';
import { describedBy, Field } from '../../ui/Field';
import { modelCaption } from './caption';
import { NumberSetting } from './ModelControls';
import { TraceSheet } from './TraceSheet';

function interpret(typed: string, length: number): { bits: number[]; problem?: string } {
  try {
    return { bits: parseKeyBits(typed, length) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { bits: [], problem: error.message };
  }
}

function verdict(bits: number[], key: number[], ladder: boolean, addresses: boolean): string {
  const right = bits.filter((bit, i) => bit === key[i]).length;
  const score = `${right} of ${bits.length} bits are right`;
  // Three standard deviations of tossing a coin for each bit.
  const beyondChance = right === key.length || 2 * right - bits.length > 3 * Math.sqrt(bits.length);
  if (ladder && addresses && beyondChance)
    return `${score}. Each bit picks the slots that a pass uses, and no λ hides those.`;
  if (right === key.length) return `${score}: that is the whole key.`;
  if (right === bits.length) return `${score} so far; ${key.length - right} to go.`;
  return ladder
    ? `${score}; tossing a coin gets about half. Every pass has the same shape, but its values still depend on the key: correlate many traces.`
    : `${score}. The first wrong one is number ${1 + bits.findIndex((bit, i) => bit !== key[i])}.`;
}

export function ReadingAttack({ recording }: { recording: Recording }): ReactElement {
  const { average, addresses } = useLeakageSettings(recording);
  const { value, problem: failure } = useWork(reading);
  const { revealed, checked, typed: own } = useStore(answer, (state) => state);
  const typed = revealed ? (value?.passes.map(({ bit }) => bit).join('') ?? '') : own;
  const key = useMemo(() => keyBits(recording.outline), [recording]);
  const { bits, problem } = useMemo(() => interpret(typed, key.length), [typed, key]);
  const figure = useRef<HTMLDivElement>(null);
  return (
    <>
      <form
        className="attack-controls"
        onSubmit={(event) => {
          event.preventDefault();
          answer.set({ checked: true });
        }}
      >
        <Field
          id="power-key"
          label="The key’s bits, from the top"
          problem={failure ? undefined : problem}
        >
          <input
            id="power-key"
            autoComplete="off"
            spellCheck={false}
            value={typed}
            onChange={(event) =>
              answer.set({ typed: event.target.value, checked: false, revealed: false })
            }
            {...describedBy('power-key', failure ? undefined : problem)}
          />
        </Field>
        <button className="primary" disabled={bits.length === 0}>
          Check
        </button>
        <button
          type="button"
          disabled={!value}
          onClick={() => answer.set({ revealed: true, checked: true })}
        >
          Read it for me
        </button>
        <NumberSetting name="average" value={average} />
      </form>
      <div className="attack-figure" ref={figure} aria-busy={!value && !failure}>
        {value ? (
          <TraceSheet reading={value} bits={bits} truth={checked ? key : undefined} />
        ) : failure ? (
          <Failure message={failure} onRetry={retryLeakage} />
        ) : (
          <p className="placeholder">Learning the shapes on a copy of the core…</p>
        )}
        {value && <SaveFigure name="power trace" caption={modelCaption} of={figure} corner />}
      </div>
      <p className="attack-verdict" role="status">
        {checked && bits.length > 0
          ? verdict(bits, key, isLadder(recording.processor), addresses)
          : 'Find the two shapes in the trace, and type a bit for each pass. A right bit’s shape mirrors the trace above it.'}
      </p>
    </>
  );
}
