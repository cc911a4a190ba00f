import type { ReactElement } from 'react';
import {
  describeOwn,
  isOffered,
  resolve,
  withDesign,
  type Configuration,
  type Parameter,
} from '../../../sim-engine/designs';
import { Term } from '../glossary/Term';
import { useOwnSchedule } from '../own-schedule';
import { edit, open, showTab, tellLoss } from '../session';
import { Additions } from './Additions';
import { DesignField } from './DesignField';
import { CurveField } from './CurveField';
import { JobFields } from './JobFields';
import { ParameterField } from './ParameterField';
import styles from './Settings.module.css';
import { SmallCurve } from './SmallCurve';
import { TaskField } from './TaskField';

interface Props {
  configuration: Configuration;
  className?: string;
}

const YOURS = { value: 'own', label: 'Yours' };

export function Settings({ configuration, className = '' }: Props): ReactElement {
  const { design, curve, values, premises, own } = resolve(configuration);
  const parameters = design
    .parameters(curve)
    .filter((parameter) => isOffered(parameter, values) && parameter.name !== 'task');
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
  const tabOf = (part: string): string => {
    const [, name] = part.split(' ');
    return own?.units?.[name]
      ? `unit/${name}`
      : ['machine', 'algorithm'].includes(name)
        ? name
        : 'formula';
  };
  const changeDesign = (id: string): void => {
    const next = withDesign(configuration, id);
    open(next);
    tellLoss(configuration, next);
  };
  const unusual = parameters.filter(
    ({ advanced, name, ...each }) => advanced && values[name] !== each.default,
  ).length;
  const job = <JobFields configuration={configuration} curve={curve} />;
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
            <button key={part} className="tag" onClick={() => showTab(tabOf(part))}>
              {part}
            </button>
          ))}
        </p>
      )}
      <CurveField configuration={configuration} curve={curve} />
      <SmallCurve curve={curve} />
      <TaskField configuration={configuration} />
      {/* A protocol is chosen for its inputs, so they come first. */}
      {values.task !== 'multiply' && job}
      {parameters.filter(({ advanced }) => !advanced).map(fieldOf)}
      <Additions />
      {values.task === 'multiply' && job}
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
