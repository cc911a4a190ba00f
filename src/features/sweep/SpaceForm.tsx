// What is swept: designs, curves, and the values of their parameters.
import type { ReactElement } from 'react';
import { CURVES, ownCurve, sameName } from '../../../sim-engine/math';
import { curvesOf, describeRange, DESIGNS, type Parameter } from '../../../sim-engine/designs';
import { sweepableParameters, type SweepQuery, type SweepSpace } from '../../../sim-engine/studies';
import { Entry } from '../../ui/Entry';
import { OwnWork } from './OwnWork';
import styles from './Sweep.module.css';
import { change, replaceWith } from './use-query';

const toggled = (all: string[], one: string): string[] =>
  all.includes(one) ? all.filter((each) => each !== one) : [...all, one];

const curvesFor = ({ designs, own }: SweepSpace): string[] => {
  const usable = DESIGNS.filter(({ id }) => designs.includes(id)).flatMap(curvesOf);
  const all = [...(own?.curve ? [ownCurve(own.curve)] : []), ...CURVES];
  return all.filter(({ kind }) => usable.some((each) => each.kind === kind)).map(({ id }) => id);
};

/** While the curves do not suit the designs, the form still offers those designs' parameters. */
function offered(space: SweepSpace): Parameter[] {
  if (space.designs.length === 0) return [];
  try {
    return sweepableParameters(space);
  } catch {
    return sweepableParameters({ ...space, curves: [] });
  }
}

/** Drops the curves and parameters that no remaining design has. */
function pruned(space: SweepSpace): SweepSpace {
  const usable = curvesFor(space);
  const next = { ...space, curves: space.curves.filter((curve) => usable.includes(curve)) };
  const names = offered(next).map(({ name }) => name);
  const vary = Object.entries(space.vary).filter(([name]) =>
    names.some((each) => sameName(each, name)),
  );
  return { ...next, vary: Object.fromEntries(vary) };
}

function changeSpace(wanted: SweepSpace): void {
  const space = pruned(wanted);
  const dropped = [
    ...wanted.curves.filter((curve) => !space.curves.includes(curve)),
    ...Object.entries(wanted.vary).flatMap(([name, values]) =>
      name in space.vary ? [] : `${name} ${values}`,
    ),
  ];
  const loss = `The sweep no longer has ${dropped.join(' or ')}, which none of its designs takes.`;
  change({ space }, dropped.length > 0 ? loss : undefined);
}

export function SpaceForm({ query }: { query: SweepQuery }): ReactElement {
  const { space } = query;
  const parameters = offered(space);
  const keyOf = ({ name }: Parameter): string =>
    Object.keys(space.vary).find((each) => sameName(each, name)) ?? name;
  const setValues = (name: string, text: string): void => {
    const vary = Object.entries({ ...space.vary, [name]: text }).filter(([, values]) => values);
    changeSpace({ ...space, vary: Object.fromEntries(vary) });
  };
  const boxes = (list: 'designs' | 'curves', options: [string, string][]): ReactElement[] =>
    options.map(([id, label]) => (
      <label key={id} className="check">
        <input
          type="checkbox"
          checked={space[list].includes(id)}
          onChange={() => changeSpace({ ...space, [list]: toggled(space[list], id) })}
        />
        {label}
      </label>
    ));
  return (
    <>
      <OwnWork
        space={space}
        onChange={changeSpace}
        onReplace={(next) =>
          replaceWith('The design in Explore', { ...query, space: pruned(next) })
        }
      />
      <fieldset>
        <legend>Designs</legend>
        {boxes(
          'designs',
          DESIGNS.map(({ id, shortName }) => [id, shortName]),
        )}
      </fieldset>
      <details>
        <summary>
          Curves <span>{space.curves.join(', ') || 'each design’s own'}</span>
        </summary>
        {boxes(
          'curves',
          curvesFor(space).map((id) => [id, id]),
        )}
      </details>
      <fieldset>
        <legend>Parameters</legend>
        <p className={styles.hint}>
          <code>4,8,16</code> or <code>1..32</code> or <code>8..64:8</code> or <code>all</code>
        </p>
        {parameters.map((parameter) => (
          <Entry
            key={parameter.name}
            label={parameter.label}
            title={`${parameter.help} It is ${describeRange(parameter)}.`}
            value={space.vary[keyOf(parameter)] ?? ''}
            placeholder={parameter.name === 'clock' ? 'paper’s' : String(parameter.default)}
            onEnter={(text) => setValues(keyOf(parameter), text)}
          />
        ))}
      </fieldset>
    </>
  );
}
