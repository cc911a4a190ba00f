import type { ReactElement } from 'react';
import { parseValue, type Parameter, type Value } from '../../../sim-engine/designs';
import { describedBy, Field } from '../../ui/Field';
import { Segments } from '../../ui/Segments';
import { useDraft } from '../../ui/use-draft';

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
  const { shown, problem, change } = useDraft<Value>(value, (typed) => {
    const parsed = parseValue(parameter, typed);
    if (parsed !== value) onChange(parsed);
    return parsed;
  });
  const marks = describedBy(id, problem);

  let control: ReactElement;
  if (parameter.kind !== 'choice') {
    const { kind, min, max, unit } = parameter;
    control = (
      <div className="number-field">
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
      aside={assumed && <span className="tag">assumed</span>}
    >
      {control}
    </Field>
  );
}
