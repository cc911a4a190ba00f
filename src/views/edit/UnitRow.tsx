import { useEffect, useRef, type ReactElement } from 'react';
import { InputError } from '../../../sim-engine/base/errors';
import {
  choicesFor,
  LIMITS,
  UNIT_TYPES,
  unitName,
  type Blueprint,
  type UnitFamily,
  type UnitPlan,
  type Wire,
} from '../../../sim-engine/units/fork/blueprint';
import { removeUnit } from '../../../sim-engine/units/fork/changes';
import type { Machine } from '../../../sim-engine/model/machine';
import { Icon, IconButton } from '../Icon';
import { useDraft } from '../settings/use-draft';
import { Count } from './Count';

interface Props {
  family: UnitFamily;
  blueprint: Blueprint;
  unit: UnitPlan;
  /** The machine in force. */
  machine: Machine;
  atFault: boolean;
  onChange(blueprint: Blueprint): void;
}

const WIRE_LABELS: Record<Wire, string> = { ports: 'ports', a: 'a', b: 'b', writes: 'writes' };
const KINDS = { multiplier: 'mul', squarer: 'sqr', adder: 'add', shifter: 'flag', host: 'copy' };

const isPort = (end: string): boolean => /^(R\d|\d)/.test(end);

function Wires({
  blueprint,
  unit,
  wire,
  set,
}: Pick<Props, 'blueprint' | 'unit'> & { wire: Wire; set(ends: string[]): void }): ReactElement {
  const ends = unit[wire] ?? [];
  const what = `${unitName(unit.id)} ${WIRE_LABELS[wire]}`;
  const single =
    wire === 'a' ||
    wire === 'b' ||
    unit.type === 'shifter' ||
    (wire === 'writes' && unit.type === 'limb') ||
    blueprint.busBits;
  // A new port takes the place of one that it could not stand beside.
  const clash = (end: string, other: string): boolean =>
    single ? isPort(end) && isPort(other) : wire === 'ports' && parseInt(end) === parseInt(other);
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
        onChange={({ target: { value } }) =>
          set([...ends.filter((other) => !clash(value, other)), value])
        }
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

function Taps({ unit, set }: { unit: UnitPlan; set(taps: number[]): void }): ReactElement {
  const { shown, problem, change } = useDraft(unit.taps!.join(', '), (typed) => {
    if (!/^[\s,;-]*(\d{1,3}([\s,;-]+|$))+$/.test(typed)) throw new InputError('whole numbers');
    const taps = typed.match(/\d+/g)!.map(Number);
    set(taps);
    return taps.join(', ');
  });
  return (
    <label className="count wide">
      <span>taps</span>
      <input
        aria-label={`${unitName(unit.id)} taps`}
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

export function UnitRow({
  family,
  blueprint,
  unit,
  machine,
  atFault,
  onChange,
}: Props): ReactElement {
  const { units } = blueprint;
  const { label, kind, wires, settings } = UNIT_TYPES[family][unit.type];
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
      <th scope="row" className={`kind-${KINDS[kind]}`}>
        <span className="dotted">{name}</span>
        {label !== unitName(unit.id.replace(/\d+/, '')) && <small>{label}</small>}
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
          {settings.includes('digit') && (
            <Count
              label="digit"
              name={`${name} digit`}
              value={unit.digit}
              range={[1, machine.field.bits]}
              usual={String(built?.rtl.parameters.D ?? '')}
              onChange={(digit) => set({ digit })}
            />
          )}
          {settings.includes('idle') && (
            <Count
              label="idle cycles"
              name={`${name} idle cycles`}
              value={unit.idle}
              range={[0, LIMITS.idle]}
              usual="0"
              onChange={(idle) => set({ idle })}
            />
          )}
          {settings.includes('taps') && <Taps unit={unit} set={(taps) => set({ taps })} />}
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
          {kind !== 'shifter' && (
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
