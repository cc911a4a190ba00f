import { memo, type ReactElement } from 'react';
import { KIND_OF } from '../../../sim-engine/model';
import { cellsOf } from '../../../sim-engine/simulate';
import { Term } from '../../session/glossary/Term';
import { OperationLink } from '../../session/parts/OperationLink';
import { PaneBody, PaneHeading } from '../../session/parts/Pane';
import { usePresentSelection } from '../../session/parts/use-focus';
import { useSetting } from '../../session/parts/use-setting';
import type { Recording } from '../../session/recording';
import { select, setPanes, useCycle } from '../../session/view';
import styles from './listing.module.css';
import { useFollow } from './use-follow';
import { FormSwitch, Notation, useValueText } from './Value';

interface RowProps {
  recording: Recording;
  slot: number;
  name: string;
  /** Absent while the slot is empty. */
  source?: number;
  stale: boolean;
  /** What the selected operation does with it. */
  use: string;
}

const Row = memo(function Row(props: RowProps): ReactElement {
  const { recording, slot, name, source, stale, use } = props;
  const { run } = recording;
  const text = useValueText(run);
  const value = source === undefined ? 'empty' : text(source);
  return (
    <tr data-state={use ? 'active' : undefined} data-testid={`slot-${slot}`}>
      <th scope="row">{slot}</th>
      <td title={name}>
        {source === undefined || source < 0 ? (
          <span className={`dotted ${styles.name}`}>{name}</span>
        ) : (
          <button
            className={`dotted kind-${KIND_OF[run.executed(source).timing.opcode]}`}
            onClick={() => select(source)}
          >
            {name}
          </button>
        )}
      </td>
      <td
        className={styles.value}
        title={
          stale ? `Out of date: another memory has a newer value in this slot.\n${value}` : value
        }
      >
        {stale ? <s>{value}</s> : value} {use && <mark>{use}</mark>}
      </td>
    </tr>
  );
});

/** Which memories an operation uses, since the list shows only one. */
function Uses({ recording, row }: { recording: Recording; row: number }): ReactElement {
  const phrases = Object.entries(cellsOf(recording.run, row)).flatMap(([verb, cells]) => {
    const names = new Set(cells.map(({ memory }) => recording.machine.memories[memory].name));
    return names.size > 0 ? `${verb} ${[...names].join(', ')}` : [];
  });
  return (
    <>
      <OperationLink recording={recording} row={row} /> {phrases.join(' and ') || 'uses no memory'}
      .{' '}
    </>
  );
}

export default function MemoryPane({ recording }: { recording: Recording }): ReactElement {
  const { machine, contents, run } = recording;
  const { memories } = machine;
  const chosen = useSetting('memory');
  const memory = Math.max(
    0,
    memories.findIndex(({ id }) => id === chosen),
  );
  const cycle = useCycle();
  const selected = usePresentSelection(recording);
  const pane = useFollow(`${selected} ${memory}`);
  const { reads = [], writes = [] } = selected === undefined ? {} : cellsOf(run, selected);
  const rows = Array.from({ length: machine.slots }, (_, slot) => ({
    ...contents.cell(memory, slot, cycle),
    use: Object.entries({ read: reads, write: writes })
      .filter(([, cells]) => cells.some((cell) => cell.memory === memory && cell.slot === slot))
      .map(([role]) => role)
      .join(', '),
  })).filter(({ source, use }) => source !== undefined || use);
  return (
    <>
      <PaneHeading>
        {memories.length > 1 ? (
          <select
            aria-label="Memory"
            value={memories[memory].id}
            onChange={({ target }) =>
              setPanes({ memory: target.selectedIndex > 0 ? target.value : undefined })
            }
          >
            {memories.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        ) : (
          <h2>{memories[0].name}</h2>
        )}
        <FormSwitch machine={machine} />
        <span className={styles.legend} data-testid="memory-legend">
          {selected !== undefined && memories.length > 1 ? (
            <Uses recording={recording} row={selected} />
          ) : (
            <>
              A line for each <Term of="slot" />.{' '}
            </>
          )}
          <Notation run={run} />
        </span>
      </PaneHeading>
      <PaneBody ref={pane}>
        <table className={styles.listing}>
          <colgroup>
            <col style={{ width: '4ch' }} />
            <col style={{ width: '11ch' }} />
            <col />
          </colgroup>
          <tbody>
            {rows.map((row) => (
              <Row key={row.slot} {...row} recording={recording} />
            ))}
          </tbody>
        </table>
      </PaneBody>
    </>
  );
}
