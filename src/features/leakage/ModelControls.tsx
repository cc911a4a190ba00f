import { useState, type ReactElement } from 'react';
import { InputError } from '../../../sim-engine/base';
import { parseValue } from '../../../sim-engine/designs';
import { isLadder, isRandomised, LEAKAGE_NUMBERS, takesColumns } from '../../../sim-engine/studies';
import { useLeakageSettings } from '../../session/leakage';
import type { Recording } from '../../session/recording';
import { edit, session } from '../../session/session';
import { useStore } from '../../ui/store';
import { setPanes, view } from '../../session/view';
import { Segments } from '../../ui/Segments';
import { describedBy, Field } from '../../ui/Field';
import { useDraft } from '../../ui/use-draft';

export function NumberSetting({
  name,
  value,
}: {
  name: keyof typeof LEAKAGE_NUMBERS;
  value: number;
}): ReactElement {
  const parameter = LEAKAGE_NUMBERS[name];
  const id = `power-${name}`;
  const { shown, problem, change } = useDraft<string | number>(value, (typed) => {
    const parsed = parseValue(parameter, typed);
    setPanes({ [name]: parsed });
    return parsed;
  });
  return (
    <Field id={id} label={parameter.label} help={parameter.help} problem={problem}>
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
  const [problem, setProblem] = useState<string>();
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
      setProblem(undefined);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setProblem(error.message);
    }
  };
  return (
    <div className="victim">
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
  const on = useStore(view, ({ panes }) => panes[name] === 'on');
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
      <p>The bits of the words on the memories’ ports in each cycle, plus noise.</p>
      <Segments
        label="Hamming measure"
        options={{ weight: 'Weight', distance: 'Distance' }}
        value={measure}
        onChange={(power) => setPanes({ power })}
      />
      <div className="pair">
        <NumberSetting name="noise" value={noise} />
        <NumberSetting name="seed" value={seed} />
      </div>
      <Switch name="addresses">Addresses leak too</Switch>
      <Switch name="track">Keep the track in other panes</Switch>
    </section>
  );
}
