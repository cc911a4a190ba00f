import { useState, type ReactElement } from 'react';
import { moveTo, unitsFor, waysOn, type Draft, type Grip } from '../../../sim-engine/studies';
import { takeOff, toEarliest } from './commands';
import { formulaOf, kindClass, wayName } from './labels';
import styles from './Selection.module.css';

/** The selected operation's place, as fields. */
export function Selection({
  grip,
  onChange,
}: {
  grip: Grip;
  onChange(draft?: Draft): void;
}): ReactElement {
  const { exercise, draft, index, work } = grip;
  const { machine, graph } = exercise;
  const { option, start } = draft[index];
  const ways = waysOn(exercise, work, option.unit);
  const [typed, setTyped] = useState<string>();
  const digits = typed?.replace(/[\s,]/g, '') ?? '0';
  const isCycle = /^\d{1,6}$/.test(digits);
  const commit = (): void => {
    if (typed === undefined || !isCycle) return;
    onChange(moveTo(grip, option.unit, Number(digits)).draft);
    setTyped(undefined);
  };
  return (
    <div className={styles.selection} role="group" aria-label="Selected operation">
      <code className={`dotted ${kindClass(graph, work)}`}>{formulaOf(graph, work)}</code>
      <select
        aria-label="Unit"
        value={option.unit}
        onChange={({ target }) => onChange(moveTo(grip, Number(target.value), start).draft)}
      >
        {unitsFor(exercise, work).map((unit) => (
          <option key={unit} value={unit}>
            {machine.units[unit].name}
          </option>
        ))}
      </select>
      <label>
        cycle{' '}
        <input
          inputMode="numeric"
          value={typed ?? start}
          aria-invalid={!isCycle}
          onChange={({ target }) => setTyped(target.value)}
          onBlur={commit}
          onKeyDown={({ key }) => key === 'Enter' && commit()}
        />
      </label>
      {!isCycle && (
        <span className="problem" role="alert">
          A whole number below a million. It stays in cycle {start}.
        </span>
      )}
      {ways.length > 1 && (
        <select
          aria-label="Way"
          title="How the unit does it (W)"
          value={ways.indexOf(option)}
          onChange={({ target }) =>
            onChange(draft.with(index, { ...draft[index], option: ways[Number(target.value)] }))
          }
        >
          {ways.map((way, i) => (
            <option key={i} value={i}>
              {wayName(exercise, way, ways)}
            </option>
          ))}
        </select>
      )}
      <button
        title="To the first cycle in which it fits (E)"
        onClick={() => onChange(toEarliest(grip))}
      >
        Earliest
      </button>
      <button title="Back to the list (Delete)" onClick={() => onChange(takeOff(grip))}>
        Take off
      </button>
    </div>
  );
}
