import { useState, type ReactElement } from 'react';
import { InputError } from '../../../sim-engine/base';
import { parseValue, type Processor } from '../../../sim-engine/designs';
import { isLadder, isRandomised, LEAKAGE_NUMBERS, takesColumns } from '../../../sim-engine/studies';
import { leakageSettings, useLeakageSettings } from '../../session/leakage';
import { Term } from '../../session/glossary/Term';
import type { Recording } from '../../session/recording';
import { edit, session } from '../../session/session';
import { useSetting } from '../../session/parts/use-setting';
import { setPanes, view } from '../../session/view';
import { Segments } from '../../ui/Segments';
import { describedBy, Field } from '../../ui/Field';
import { useDraft } from '../../ui/use-draft';
import { useSettingRefusal } from './refused';
import styles from './PowerPane.module.css';

interface SettingProps {
  name: keyof typeof LEAKAGE_NUMBERS;
  value: number;
  className?: string;
}

export function NumberSetting({ name, value, className }: SettingProps): ReactElement {
  const parameter = LEAKAGE_NUMBERS[name];
  const id = `power-${name}`;
  const { shown, problem, change } = useDraft<string | number>(value, (typed) => {
    const parsed = parseValue({ ...parameter, name: parameter.label }, typed);
    const usual = leakageSettings({ ...view.get(), panes: {} })[name];
    setPanes({ [name]: parsed === usual ? undefined : parsed });
    return parsed;
  });
  useSettingRefusal(parameter.label, problem !== undefined);
  return (
    <Field
      id={id}
      label={parameter.label}
      help={parameter.help}
      problem={problem}
      className={className}
    >
      <input
        id={id}
        inputMode="decimal"
        value={shown}
        onChange={(event) => change(event.target.value)}
        {...describedBy(id, problem)}
      />
    </Field>
  );
}

const VICTIMS = {
  binary: { label: 'Double-and-add', algorithm: 'binary', randomise: 'off' },
  ladder: { label: 'Ladder', algorithm: 'atomic-ladder', randomise: 'off' },
  randomised: { label: 'Randomised', algorithm: 'atomic-ladder', randomise: 'on' },
};
type Victim = keyof typeof VICTIMS;

/** The design's own parameters, for the three programs that the attacks tell apart. */
export function VictimSwitch({
  recording: { processor },
}: {
  recording: Recording;
}): ReactElement | null {
  const [refusal, setRefusal] = useState<{ of: Processor; message: string }>();
  const problem = refusal?.of === processor && refusal.message;
  const { parameters } = processor.configuration;
  if (!('randomise' in parameters)) return null;
  const offered = Object.entries(VICTIMS).slice('algorithm' in parameters ? 0 : 1);
  const current = isRandomised(processor)
    ? 'randomised'
    : isLadder(processor)
      ? 'ladder'
      : 'binary';
  const choose = (victim: Victim | ''): void => {
    const { algorithm, randomise } = VICTIMS[victim as Victim];
    const configuration = session.get().configuration!;
    const change = { randomise, ...('algorithm' in parameters && { algorithm }) };
    try {
      edit(`victim ${victim}`, {
        ...configuration,
        parameters: { ...configuration.parameters, ...change },
      });
      setPanes({ check: undefined, sheet: undefined });
      setRefusal(undefined);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setRefusal({ of: processor, message: error.message });
    }
  };
  return (
    <div>
      <Segments<Victim | ''>
        label="Program under attack"
        options={
          Object.fromEntries(offered.map(([id, { label }]) => [id, label])) as Record<
            Victim | '',
            string
          >
        }
        value={takesColumns(processor) ? '' : current}
        onChange={choose}
      />
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}

function Switch({
  name,
  children,
}: {
  name: 'addresses' | 'track';
  children: string;
}): ReactElement {
  const on = useSetting(name) === 'on';
  return (
    <label className="check">
      <input
        type="checkbox"
        checked={on}
        onChange={() => setPanes({ [name]: on ? undefined : 'on' })}
      />
      {children}
    </label>
  );
}

export function ModelControls({ recording }: { recording: Recording }): ReactElement {
  const { measure, noise, seed } = useLeakageSettings(recording);
  return (
    <section aria-labelledby="power-model">
      <h2 id="power-model">
        Power <span className="tag">a model, not a measurement</span>
      </h2>
      <p>
        In each cycle, the <Term of="Hamming weight" /> or{' '}
        <Term of="Hamming distance">distance</Term> of the words on the memories’ ports, plus noise.
      </p>
      <Segments
        label="Hamming measure"
        options={{ weight: 'Weight', distance: 'Distance' }}
        value={measure}
        onChange={(power) => setPanes({ power })}
      />
      <div className={styles.pair}>
        <NumberSetting name="noise" value={noise} />
        <NumberSetting name="seed" value={seed} />
      </div>
      <Switch name="addresses">Addresses leak too</Switch>
      <Switch name="track">Keep the track in other panes</Switch>
    </section>
  );
}
