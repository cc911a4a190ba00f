import type { ReactElement } from 'react';
import { parseValue } from '../../../sim-engine/designs';
import { LEAKAGE_NUMBERS } from '../../../sim-engine/studies';
import { leakageSettings, useLeakageSettings } from '../../session/leakage';
import { Term } from '../../session/glossary/Term';
import type { Recording } from '../../session/recording';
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
