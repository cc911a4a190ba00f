import { useEffect, useRef, type ReactElement } from 'react';
import { InputError } from '../../../sim-engine/base';
import {
  LIMITS,
  unitName,
  type Blueprint,
  type Machine,
  type UnitPlan,
  type Wire,
} from '../../../sim-engine/model';
import {
  canIdle,
  choicesFor,
  joined,
  kindOf,
  kindsFor,
  prefixesOf,
  removeUnit,
  replaceUnit,
  wiresOf,
} from '../../../sim-engine/units';
import { Icon, IconButton } from '../../ui/Icon';
import { useDraft } from '../../ui/use-draft';
import { Count } from './Count';

interface Props {
  blueprint: Blueprint;
  unit: UnitPlan;
  /** The machine in force. */
  machine: Machine;
  atFault: boolean;
  onChange(blueprint: Blueprint): void;
}

const WIRE_LABELS: Record<Wire, string> = { ports: 'ports', a: 'a', b: 'b', writes: 'writes' };
const KINDS = { multiplier: 'mul', squarer: 'sqr', adder: 'add', shifter: 'flag', host: 'copy' };

function Wires({
  blueprint,
  unit,
  wire,
  set,
}: Pick<Props, 'blueprint' | 'unit'> & { wire: Wire; set(ends: string[]): void }): ReactElement {
  const ends = unit[wire] ?? [];
  const what = `${unitName(unit.id)} ${WIRE_LABELS[wire]}`;
  return (
    <span className="wires">
      <span>{WIRE_LABELS[wire]}</span>
      {ends.map((end) => (
        <button
          key={end}
          aria-label={`Cut ${end} from ${what}`}
          onClick={() => set(ends.filter((other) => other !== end))}
        >
          {end}
          <Icon name="close" />
        </button>
      ))}
      <select
        aria-label={`Join ${what} to`}
        value=""
        onChange={({ target: { value } }) => set(joined(blueprint, unit, wire, value))}
      >
        <option value="" hidden>
          +
        </option>
        {choicesFor(blueprint, unit, wire)
          .filter((end) => !ends.includes(end))
          .map((end) => (
            <option key={end}>{end}</option>
          ))}
      </select>
    </span>
  );
}

function Series({
  name,
  label,
  values,
  set,
}: {
  name: string;
  label: string;
  values: number[];
  set(values: number[]): void;
}): ReactElement {
  const { shown, problem, change } = useDraft(values.join(', '), (typed) => {
    if (!/^[\s,;-]*(\d{1,3}([\s,;-]+|$))+$/.test(typed)) throw new InputError('whole numbers');
    const numbers = typed.match(/\d+/g)!.map(Number);
    set(numbers);
    return numbers.join(', ');
  });
  return (
    <label className="count wide">
      <span>{label}</span>
      <input
        aria-label={name}
        aria-invalid={!!problem}
        value={shown}
        onChange={({ target }) => change(target.value)}
      />
      {problem && (
        <span className="problem" role="alert">
          {problem}
        </span>
      )}
    </label>
  );
}

export function UnitRow({ blueprint, unit, machine, atFault, onChange }: Props): ReactElement {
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
    <tr ref={row} className={atFault ? 'at-fault' : ''}>
      <th scope="row" className={`kind-${KINDS[purpose]}`}>
        <span className="dotted">{name}</span>
        {others.length > 0 ? (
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
        <div className="cluster wrapping">
          {wires.map((wire) => (
            <Wires
              key={wire}
              blueprint={blueprint}
              unit={unit}
              wire={wire}
              set={(ends) => set({ [wire]: ends })}
            />
          ))}
          {Object.entries(settings).map(([key, { range, usual, list }]) =>
            list ? (
              <Series
                key={key}
                label={key}
                name={`${name} ${key}`}
                values={(unit[key] ?? usual(machine.field)) as number[]}
                set={(values) => set({ [key]: values })}
              />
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
          {kind && canIdle(kind, blueprint) && !machine.host && (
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
      <td className="number">{built?.timings[0]?.latency ?? '–'}</td>
      <td>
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
              className="quiet earlier"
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
