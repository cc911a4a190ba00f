// The design's own parameters, for what the attacks tell apart: its algorithm and its defences.
import { useState, type ReactElement } from 'react';
import { InputError, unlessRefused } from '../../../sim-engine/base';
import {
  resolve,
  resolveChoice,
  type Configuration,
  type Processor,
  type Values,
} from '../../../sim-engine/designs';
import { ALGORITHM, algorithmParameterOf, DEFENCES, defencesOf } from '../../../sim-engine/studies';
import { edit, session } from '../../session/session';
import { setPanes } from '../../session/view';
import { useStore } from '../../ui/store';
import styles from './PowerPane.module.css';

const changed = (configuration: Configuration, change: Values): Configuration => ({
  ...configuration,
  parameters: { ...configuration.parameters, ...change },
});

interface Props {
  processor: Processor;
  /** The defences are tried one by one, so none is chosen here. */
  algorithmOnly: boolean;
}

export function VictimSwitch({ processor, algorithmOnly }: Props): ReactElement {
  const [refusal, setRefusal] = useState<{ of: Processor; message: string }>();
  const configuration = useStore(session, (state) => state.configuration)!;
  const { values } = resolveChoice(configuration);
  const algorithm = algorithmParameterOf(configuration);
  const defences = defencesOf(configuration);
  const set = (change: Values): void => {
    try {
      edit(`victim ${JSON.stringify(change)}`, changed(configuration, change));
      setPanes({ check: undefined, sheet: undefined });
      setRefusal(undefined);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setRefusal({ of: processor, message: error.message });
    }
  };
  // A defence that the new algorithm cannot have loses its tick, in plain view.
  const choose = (value: string): void => {
    const bare = Object.fromEntries(defences.map(({ name }) => [name, 'off']));
    const change = defences.reduce<Values>(
      (kept, { name }) => {
        const more = { ...kept, [name]: values[name] };
        return unlessRefused(() => resolve(changed(configuration, more))) ? more : kept;
      },
      { ...bare, [ALGORITHM]: value },
    );
    set(change);
  };
  return (
    <>
      {algorithm && (
        <select
          aria-label="Algorithm under attack"
          value={values[ALGORITHM]}
          onChange={({ target }) => choose(target.value)}
        >
          {algorithm.choices.map(({ value, label }) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      )}
      {!algorithmOnly &&
        defences.map(({ name, help }) => (
          <label key={name} className="check" title={help}>
            <input
              type="checkbox"
              checked={values[name] === 'on'}
              onChange={({ target }) => set({ [name]: target.checked ? 'on' : 'off' })}
            />
            {DEFENCES[name].label}
          </label>
        ))}
      {refusal?.of === processor && (
        <p className={`problem ${styles.refusal}`} role="alert">
          {refusal.message}
        </p>
      )}
    </>
  );
}
