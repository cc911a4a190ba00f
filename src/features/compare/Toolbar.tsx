// How the runs lie against each other.
import type { ReactElement } from 'react';
import { formatOperation } from '../../../sim-engine/compile';
import { describeIteration } from '../../../sim-engine/simulate';
import { LETTERS, operationsOf, passesOf, type Alignment } from '../../../sim-engine/studies';
import { compared } from './comparison';
import type { Shown } from './shared-axis';
import { change } from './comparison-address';
import { useStore } from '../../ui/store';
import { Segments } from '../../ui/Segments';
import styles from './Toolbar.module.css';

const keyOf = ({ block, name }: { block: string; name: string }): string => `${block}.${name}`;

function AlignmentFields({ shown: { runs, alignment } }: { shown: Shown }): ReactElement {
  const [{ outline, machine, pass }] = runs;
  const digit = pass.digit?.position ?? 0;
  // Each name once, under the first design that has it.
  const operations = runs
    .flatMap((each, owner) => operationsOf(each.outline, each.pass).map((op) => ({ ...op, owner })))
    .filter((op, i, all) => all.findIndex((other) => keyOf(other) === keyOf(op)) === i);
  const onOperation = (key: string): Alignment => {
    const { block, name } = operations.find((each) => keyOf(each) === key) ?? operations[0];
    return { on: 'operation', digit, operation: { block, name } };
  };
  const choose = (on: string): Alignment =>
    on === 'operation' ? onOperation('') : on === 'start' ? { on } : { on: 'iteration', digit };
  return (
    <div className={styles.alignment}>
      <label htmlFor="align">Align on</label>
      <select
        id="align"
        value={alignment.on}
        onChange={({ target }) => change({ alignment: choose(target.value) })}
      >
        <option value="start">the start</option>
        <option value="iteration">an iteration</option>
        {operations.length > 0 && <option value="operation">an operation</option>}
      </select>
      {alignment.on !== 'start' && (
        <select
          aria-label="Iteration to align on"
          value={digit}
          onChange={({ target }) =>
            change({ alignment: { ...alignment, digit: Number(target.value) } }, 'digit')
          }
        >
          {passesOf(outline).map((each) => (
            <option key={each.index} value={each.digit!.position}>
              {describeIteration(each, machine.shifter.teeth)}
            </option>
          ))}
        </select>
      )}
      {alignment.on === 'operation' && (
        <select
          aria-label="Operation to align on"
          value={keyOf(alignment.operation)}
          onChange={({ target }) => change({ alignment: onOperation(target.value) }, 'operation')}
        >
          {runs.every(({ row }) => row === undefined) && (
            <option value={keyOf(alignment.operation)}>
              {alignment.operation.name}: not in this iteration
            </option>
          )}
          {operations.map((each) => (
            <option key={keyOf(each)} value={keyOf(each)}>
              {formatOperation(each.operation)} ({each.block}
              {each.owner > 0 && `, in ${LETTERS[each.owner]}`})
            </option>
          ))}
        </select>
      )}
    </div>
  );
}

export function Toolbar({ shown }: { shown: Shown }): ReactElement {
  const { axis, layout, ports } = useStore(compared, (state) => state.comparison);
  return (
    <div className={styles.toolbar}>
      <Segments
        label="Axis"
        options={{ cycles: 'Cycles', time: 'Time' }}
        value={axis}
        onChange={(value) => change({ axis: value })}
      />
      <Segments
        label="Layout"
        options={{ stacked: 'Stacked', overlaid: 'Overlaid' }}
        value={layout}
        onChange={(value) => change({ layout: value })}
      />
      <AlignmentFields shown={shown} />
      <label className="check push">
        <input type="checkbox" checked={ports} onChange={() => change({ ports: !ports })} />
        Ports and buses
      </label>
    </div>
  );
}
