import { useEffect, useRef, type ReactElement } from 'react';
import {
  LIMITS,
  unitName,
  type Blueprint,
  type Machine,
  type UnitPlan,
} from '../../../sim-engine/model';
import {
  canIdle,
  kindOf,
  kindsFor,
  prefixesOf,
  removeUnit,
  replaceUnit,
  wiresOf,
} from '../../../sim-engine/units';
import { IconButton } from '../../ui/Icon';
import { Count } from './Count';
import editor from './Editor.module.css';
import { Series } from './Series';
import styles from './Units.module.css';
import { Wires } from './Wires';

interface Props {
  blueprint: Blueprint;
  unit: UnitPlan;
  /** The machine in force. */
  machine: Machine;
  /** Whether that machine is the one that `blueprint` describes. */
  isBuilt: boolean;
  atFault: boolean;
  onChange(blueprint: Blueprint): void;
}

const KINDS = { multiplier: 'mul', squarer: 'sqr', adder: 'add', shifter: 'flag', host: 'copy' };

export function UnitRow(props: Props): ReactElement {
  const { blueprint, unit, machine, isBuilt, atFault, onChange } = props;
  const { units } = blueprint;
  const kind = kindOf(unit, blueprint, machine.field);
  const { label = unit.type, purpose = 'host', settings = {} } = kind ?? {};
  const wires = kind ? wiresOf(kind, blueprint) : [];
  const others = kindsFor(blueprint, machine.field).filter(
    (other) =>
      other.purpose === purpose &&
      other.type !== unit.type &&
      unit.id.startsWith(prefixesOf(other)[0]),
  );
  const [name, index] = [unitName(unit.id), units.indexOf(unit)];
  const set = (more: Partial<UnitPlan>): void =>
    onChange({ ...blueprint, units: units.with(index, { ...unit, ...more }) });
  const built = machine.units.find(({ id }) => id === unit.id);
  const row = useRef<HTMLTableRowElement>(null);
  useEffect(() => {
    if (atFault) row.current!.scrollIntoView({ block: 'nearest' });
  }, [atFault]);
  return (
    <tr ref={row} className={atFault ? styles.atFault : undefined}>
      <th scope="row" className={`kind-${KINDS[purpose]}`}>
        <span className="dotted">{name}</span>
        {built?.own ? (
          <small>yours: {built.own.module?.top ?? 'only numbers'}</small>
        ) : others.length > 0 ? (
          <select
            aria-label={`${name} type`}
            value={label}
            onChange={({ target: { selectedIndex } }) =>
              onChange(replaceUnit(blueprint, unit.id, others[selectedIndex - 1], machine))
            }
          >
            {[label, ...others.map((other) => other.label)].map((each) => (
              <option key={each}>{each}</option>
            ))}
          </select>
        ) : (
          label !== unitName(unit.id.replace(/\d+/, '')) && <small>{label}</small>
        )}
      </th>
      <td>
        <div className={editor.wrapping}>
          {wires.map((wire) => (
            <Wires
              key={wire}
              blueprint={blueprint}
              unit={unit}
              wire={wire}
              set={(ends) => set({ [wire]: ends })}
            />
          ))}
          {Object.entries(built?.own ? {} : settings).map(([key, { range, usual, list }]) =>
            list ? (
              <Series
                key={key}
                label={key}
                name={`${name} ${key}`}
                values={(unit[key] ?? usual(machine.field)) as number[]}
                set={(values) => set({ [key]: values })}
              />
            ) : range(machine.field).join() === '0,1' ? (
              <label key={key} className="check">
                <input
                  type="checkbox"
                  aria-label={`${name} ${key}`}
                  checked={(unit[key] ?? usual(machine.field)) === 1}
                  onChange={({ target }) => set({ [key]: Number(target.checked) })}
                />
                {key}
              </label>
            ) : (
              <Count
                key={key}
                label={key}
                name={`${name} ${key}`}
                value={unit[key] as number | undefined}
                range={range(machine.field)}
                usual={String(built?.settings?.[key] ?? '')}
                onChange={(value) => set({ [key]: value })}
              />
            ),
          )}
          {kind && !built?.own && canIdle(kind, blueprint) && !machine.host && (
            <Count
              label="idle cycles"
              name={`${name} idle cycles`}
              value={unit.idle}
              range={[0, LIMITS.idle]}
              usual="0"
              onChange={(idle) => set({ idle })}
            />
          )}
        </div>
      </td>
      <td className="number" data-label="latency">
        {(isBuilt ? built?.timings[0]?.latency : undefined) ?? '–'}
      </td>
      <td data-label="instruction field">
        <Count
          label=""
          name={`${name} field`}
          value={unit.field}
          range={[1, LIMITS.units]}
          onChange={(field) => set({ field })}
        />
      </td>
      <td>
        <div className="cluster">
          {blueprint.issue === 'chained' && (
            <IconButton
              className={`quiet ${styles.earlier}`}
              icon="back"
              label={`Move ${name} earlier in the chain`}
              disabled={index === 0}
              onClick={() =>
                onChange({
                  ...blueprint,
                  units: units.with(index, units[index - 1]).with(index - 1, unit),
                })
              }
            />
          )}
          {purpose !== 'shifter' && (
            <IconButton
              className="quiet"
              icon="close"
              label={`Remove ${name}`}
              onClick={() => onChange(removeUnit(blueprint, unit.id))}
            />
          )}
        </div>
      </td>
    </tr>
  );
}
