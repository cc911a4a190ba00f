import type { ReactElement } from 'react';
import { parseValue, type Parameter, type Value } from '../../../sim-engine/designs';
import { describedBy, Field } from '../../ui/Field';
import { Segments } from '../../ui/Segments';
import { useDraft } from '../../ui/use-draft';
import { Term } from '../glossary/Term';
import { useRefusal } from '../refusals';
import styles from './fields.module.css';

interface Props {
  parameter: Parameter;
  value: Value;
  /** Throws an InputError if the design refuses the value. */
  onChange(value: Value): void;
}

/** Labels up to this long together fit side by side. */
const SEGMENT_CHARACTERS = 22;

export function ParameterField({ parameter, value, onChange }: Props): ReactElement {
  const { name, label, help, assumed } = parameter;
  const id = `parameter-${name}`;
  const {
    shown,
    problem: message,
    change,
    discard,
  } = useDraft<Value>(value, (typed) => {
    const parsed = parseValue(parameter, typed);
    if (parsed !== value) onChange(parsed);
    return parsed;
  });
  // The engine spells a parameter as the command line does.
  const problem = message?.startsWith(`${name} `) ? label + message.slice(name.length) : message;
  // A choice that is refused springs back, and so still shows what runs.
  const differs = problem !== undefined && parameter.kind !== 'choice';
  useRefusal(label, differs);
  const marks = describedBy(id, problem);

  let control: ReactElement;
  if (parameter.kind !== 'choice') {
    const { kind, min, max, unit } = parameter;
    control = (
      <div className={styles.number}>
        {kind === 'integer' && (
          <input
            type="range"
            aria-label={`${label} slider`}
            min={min}
            max={max}
            value={value}
            onChange={(event) => change(event.target.valueAsNumber)}
          />
        )}
        <input
          id={id}
          inputMode="decimal"
          value={shown}
          onChange={(event) => change(event.target.value)}
          {...marks}
        />
        {unit && <span>{unit}</span>}
      </div>
    );
  } else if (
    parameter.choices.map((choice) => choice.label).join('').length <= SEGMENT_CHARACTERS
  ) {
    control = (
      <Segments
        label={parameter.label}
        className={styles.choices}
        options={parameter.choices.map((choice): [string, string] => [
          String(choice.value),
          choice.label,
        ])}
        value={String(value)}
        onChange={(chosen) =>
          change(parameter.choices.find((choice) => String(choice.value) === chosen)!.value)
        }
        {...marks}
      />
    );
  } else {
    control = (
      <select id={id} value={value} onChange={(event) => change(event.target.value)} {...marks}>
        {parameter.choices.map((choice) => (
          <option key={choice.value} value={choice.value}>
            {choice.label}
          </option>
        ))}
      </select>
    );
  }
  return (
    <Field
      id={id}
      label={label}
      help={help}
      problem={problem}
      below={
        differs && (
          <div className={styles.actions}>
            <button className="link" onClick={discard}>
              keep {value}
            </button>
          </div>
        )
      }
      aside={
        assumed && (
          <span className="tag">
            <Term of="assumed" />
          </span>
        )
      }
    >
      {control}
    </Field>
  );
}
