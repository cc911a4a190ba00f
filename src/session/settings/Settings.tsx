import type { ReactElement } from 'react';
import { describeField, isOwnCurve, modelOf } from '../../../sim-engine/math';
import {
  curvesFor,
  describeOwn,
  isIdle,
  resolve,
  withCurve,
  withDesign,
  type Configuration,
  type Parameter,
} from '../../../sim-engine/designs';
import { GLOSSARY } from '../glossary/glossary';
import { Term } from '../glossary/Term';
import { useOwnSchedule } from '../own-schedule';
import { edit, editOrTell, open, showTab, tellLoss } from '../session';
import { DesignField } from './DesignField';
import { Field } from '../../ui/Field';
import { Powers } from '../../ui/Powers';
import { JobFields } from './JobFields';
import { ParameterField } from './ParameterField';
import styles from './Settings.module.css';
import { SmallCurve } from './SmallCurve';

interface Props {
  configuration: Configuration;
  className?: string;
}

const YOURS = { value: 'own', label: 'Yours' };

export function Settings({ configuration, className = '' }: Props): ReactElement {
  const { design, curve, values, premises, own } = resolve(configuration);
  const parameters = design.parameters(curve).filter((parameter) => !isIdle(parameter, values));
  const ownSchedule = useOwnSchedule(configuration);
  const fieldOf = (parameter: Parameter): ReactElement => {
    const isOverruled = ownSchedule && parameter.kind === 'choice' && parameter.name === 'schedule';
    return (
      <ParameterField
        key={`${design.id} ${curve.id} ${parameter.name}`}
        parameter={
          isOverruled ? { ...parameter, choices: [...parameter.choices, YOURS] } : parameter
        }
        value={isOverruled ? YOURS.value : values[parameter.name]}
        onChange={(value) =>
          edit(parameter.name, {
            ...configuration,
            parameters: { ...values, [parameter.name]: value },
            ...(isOverruled && { schedules: undefined }),
          })
        }
      />
    );
  };
  const changeDesign = (id: string): void => {
    const next = withDesign(configuration, id);
    open(next);
    tellLoss(configuration, next);
  };
  const changeCurve = (id: string): void => {
    const next = withCurve(configuration, id);
    if (editOrTell(next)) tellLoss(configuration, next);
  };
  const over = `${curve.field.kind} field` as const;
  const help = `The curve that P lies on. This one is over a ${over}. ${GLOSSARY[over]}`;
  const unusual = parameters.filter(
    ({ advanced, name, ...each }) => advanced && values[name] !== each.default,
  ).length;
  return (
    <aside
      className={`${styles.settings} ${className}`}
      data-part="settings"
      aria-label="Design and inputs"
    >
      <DesignField value={design.id} onChange={changeDesign} />
      {describeOwn(own).length > 0 && (
        <p className={styles.ownParts}>
          {describeOwn(own).map((part) => (
            <button
              key={part}
              className="tag"
              onClick={() => showTab(part.endsWith('machine') ? 'machine' : 'formula')}
            >
              {part}
            </button>
          ))}
        </p>
      )}
      <Field
        id="curve"
        label="Curve"
        help={<Powers text={help} />}
        aside={<span>{modelOf(curve).equation}</span>}
      >
        <select id="curve" value={curve.id} onChange={(event) => changeCurve(event.target.value)}>
          {curvesFor(configuration).map(({ id, aliases, field }) => (
            <option key={id} value={id} title={aliases?.join(', ')}>
              {isOwnCurve(id) ? 'Your own' : id},{' '}
              {field.kind === 'prime' ? `${field.bits} bits` : describeField(field)}
            </option>
          ))}
        </select>
      </Field>
      <SmallCurve curve={curve} />
      {parameters.filter(({ advanced }) => !advanced).map(fieldOf)}
      <JobFields configuration={configuration} curve={curve} />
      <details>
        <summary>
          More settings{unusual > 0 && <span className="tag">{unusual} changed</span>}
        </summary>
        {parameters.filter(({ advanced }) => advanced).map(fieldOf)}
      </details>
      <details>
        <summary>What the model takes as given</summary>
        <ul className={styles.premises}>
          {premises.map(({ source, text }) => (
            <li key={text}>
              <span className="tag">
                <Term of={source} />
              </span>{' '}
              {text}
            </li>
          ))}
        </ul>
      </details>
    </aside>
  );
}
