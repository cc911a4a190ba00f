import { memo, useState, type ReactElement } from 'react';
import { KIND_OF } from '../../../sim-engine/model';
import type { Recording } from '../../session/recording';
import { select, useCycle, useSelected } from '../../session/view';
import { useFollow } from './use-follow';
import { FormSwitch, useValueText } from './Value';

interface RowProps {
  recording: Recording;
  slot: number;
  name: string;
  source: number;
  stale: boolean;
  mark: string;
}

const Row = memo(function Row({
  recording,
  slot,
  name,
  source,
  stale,
  mark,
}: RowProps): ReactElement {
  const { run } = recording;
  const value = useValueText(run)(source);
  return (
    <tr className={`${mark} ${stale ? 'stale' : ''}`}>
      <th scope="row">{slot}</th>
      <td>
        {source < 0 ? (
          <span className="dotted">{name}</span>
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
        className="hex"
        title={
          stale ? `Out of date: another memory has a newer value in this slot.\n${value}` : value
        }
      >
        {value}
      </td>
    </tr>
  );
});

export default function MemoryPane({ recording }: { recording: Recording }): ReactElement {
  const { machine, contents, run } = recording;
  const [chosen, choose] = useState(0);
  const memory = Math.min(chosen, machine.memories.length - 1);
  const cycle = useCycle();
  const selected = useSelected();
  const pane = useFollow(selected);
  const cells = Array.from({ length: machine.slots }, (_, slot) =>
    contents.cell(memory, slot, cycle),
  );
  const operandSlots = selected === undefined ? [] : run.storedSources(selected);
  const resultSlot =
    selected !== undefined && run.executed(selected).timing.write
      ? run.trace.slotResult[selected]
      : -1;
  return (
    <>
      <header className="pane-heading">
        {machine.memories.length > 1 ? (
          <select
            aria-label="Memory"
            value={memory}
            onChange={(event) => choose(Number(event.target.value))}
          >
            {machine.memories.map(({ name }, i) => (
              <option key={name} value={i}>
                {name}
              </option>
            ))}
          </select>
        ) : (
          <h2>{machine.memories[0].name}</h2>
        )}
        <FormSwitch machine={machine} />
      </header>
      <div className="pane-body" ref={pane} tabIndex={0}>
        <table className="listing">
          <colgroup>
            <col style={{ width: '1.5rem' }} />
            <col style={{ width: '4rem' }} />
            <col />
          </colgroup>
          <tbody>
            {cells.map(({ slot, source, ...cell }) => {
              if (source === undefined) return null;
              const mark =
                slot === resultSlot ? 'selected' : operandSlots.includes(slot) ? 'active' : '';
              return (
                <Row
                  key={slot}
                  {...cell}
                  recording={recording}
                  slot={slot}
                  source={source}
                  mark={mark}
                />
              );
            })}
          </tbody>
        </table>
      </div>
    </>
  );
}
