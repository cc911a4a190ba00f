import { useMemo, type ReactElement } from 'react';
import {
  choiceIn,
  curvesFor,
  isOffered,
  resolve,
  withCurve,
  withTask,
  type Choice,
  type ChoiceParameter,
  type Value,
} from '../../../sim-engine/designs';
import {
  ALLOCATED,
  searchableBlocks,
  searchableDesigns,
  SETTING_NAMES,
  settingsOf,
  type Search,
  type SearchRequest,
} from '../../../sim-engine/studies';
import type { TaskName } from '../../../sim-engine/math';
import { session } from '../../session/session';
import { useStore } from '../../ui/store';
import { ParameterField } from '../../session/settings/ParameterField';
import styles from './Search.module.css';

const YOURS = 'yours';

interface Props {
  search: Search;
  onEdit(field: string, request: SearchRequest): void;
}

export function SearchSettings({ search, onEdit }: Props): ReactElement {
  const designs = useMemo(() => searchableDesigns(), []);
  const { choice, steps, price, seed } = search;
  const { design, curve, values, program } = useMemo(() => resolve(choice), [choice]);
  const explored = useStore(session, (state) => state.configuration);
  const yours = choice.own ? choice : explored?.own && choiceIn(explored);
  const settings = settingsOf(choice);
  const blocks = searchableBlocks(program);
  const allocates = settings.most.max > settings.most.min;

  /** The block stays if the new program has it too. */
  const rebuild = (field: string, next: Choice): void => {
    const kept = searchableBlocks(resolve(next).program).find(({ name }) => name === search.block);
    onEdit(field, { ...search, choice: next, block: kept?.name });
  };
  const menu = (
    about: Pick<ChoiceParameter, 'name' | 'label' | 'help' | 'choices'>,
    value: string,
    onChange: (value: string) => void,
  ): ReactElement => (
    <ParameterField
      parameter={{ kind: 'choice', default: value, ...about }}
      value={value}
      onChange={(chosen) => onChange(String(chosen))}
    />
  );
  const parameters = design
    .parameters(curve)
    .filter(({ name }) => ![ALLOCATED, 'schedule', 'clock'].includes(name))
    .filter((parameter) => isOffered(parameter, values));
  const parameterFields = (advanced: boolean): ReactElement[] =>
    parameters
      .filter((parameter) => !!parameter.advanced === advanced)
      .map((parameter) => (
        <ParameterField
          key={`${design.id} ${curve.id} ${parameter.name}`}
          parameter={parameter}
          value={values[parameter.name]}
          onChange={(value: Value) =>
            rebuild(
              parameter.name,
              parameter.name === 'task'
                ? choiceIn(withTask(choice, value as TaskName))
                : { ...choice, parameters: { ...values, [parameter.name]: value } },
            )
          }
        />
      ));
  return (
    <aside className={styles.settings} aria-label="What to search">
      {menu(
        {
          name: 'design',
          label: 'Design',
          help: 'Those whose sequencer can issue freely.',
          choices: [
            ...(yours ? [{ value: YOURS, label: 'Your own, from Explore' }] : []),
            ...designs.map(({ id, shortName }) => ({ value: id, label: shortName })),
          ],
        },
        choice.own ? YOURS : design.id,
        (id) =>
          onEdit('design', { choice: id === YOURS ? yours! : { design: id }, steps, price, seed }),
      )}
      {parameterFields(false)}
      {menu(
        {
          name: 'block',
          label: 'Block',
          help: 'The straight-line formula to schedule.',
          choices: blocks.map(({ name, title }) => ({
            value: name,
            label:
              blocks.filter((each) => each.title === title).length > 1
                ? `${title} (${name})`
                : title,
          })),
        },
        search.block,
        (block) => onEdit('block', { ...search, block }),
      )}
      {SETTING_NAMES.filter((name) => allocates || (name !== 'most' && name !== 'price')).map(
        (name) => (
          <ParameterField
            key={`${design.id} ${name}`}
            parameter={settings[name]}
            value={search[name]}
            onChange={(value) => onEdit(name, { ...search, [name]: value })}
          />
        ),
      )}
      <details>
        <summary>More settings</summary>
        {menu(
          {
            name: 'curve',
            label: 'Curve',
            help: 'Its width sets the latencies.',
            choices: curvesFor(choice).map(({ id }) => ({ value: id, label: id })),
          },
          curve.id,
          (id) => rebuild('curve', withCurve(choice, id)),
        )}
        {parameterFields(true)}
      </details>
    </aside>
  );
}
