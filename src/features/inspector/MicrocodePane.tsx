import { Fragment, memo, type ReactElement } from 'react';
import { KIND_OF } from '../../../sim-engine/model';
import { formatControl, formatIssue, operationOf } from '../../../sim-engine/compile';
import type { Recording } from '../../session/recording';
import { useStore } from '../../ui/store';
import { seek, select, useSelected, view } from '../../session/view';
import { useFollow } from './use-follow';

/** Goes to the execution of an instruction that is nearest the cursor, if the run has any. */
function visit({ run }: Recording, address: number, issue?: number): void {
  const { stepAddress, stepStart, stepFirstOperation } = run.trace;
  const now = run.stepAt(view.get().cursor).index;
  const found = [stepAddress.lastIndexOf(address, now), stepAddress.indexOf(address, now)].filter(
    (step) => step >= 0,
  );
  const [step] = found.sort((a, b) => Math.abs(a - now) - Math.abs(b - now));
  if (step === undefined) return;
  if (issue === undefined) seek(stepStart[step], { playing: false, selected: undefined });
  else select(stepFirstOperation[step] + issue);
}

interface RowProps {
  recording: Recording;
  address: number;
  active: boolean;
  /** Which of its issues is selected. */
  selected?: number;
}

const Row = memo(function Row({ recording, address, active, selected }: RowProps): ReactElement {
  const { machine, image } = recording.processor;
  const instruction = image.instructions[address];
  const control = formatControl(instruction);
  const runs = recording.run.trace.stepAddress.includes(address);
  return (
    <tr className={active ? 'active' : undefined}>
      <th scope="row">{address}</th>
      <td>
        {instruction.issues.map((issue, i) => {
          const { name, opcode } = operationOf(image, instruction, issue);
          const className = `dotted kind-${KIND_OF[opcode]} ${selected === i ? 'selected' : ''}`;
          return (
            <button
              key={i}
              className={className}
              disabled={!runs}
              onClick={() => visit(recording, address, i)}
            >
              {formatIssue(machine, issue)} <span>{name}</span>
            </button>
          );
        })}
        {control && (
          <button disabled={!runs} onClick={() => visit(recording, address)}>
            {control}
          </button>
        )}
      </td>
      <td className="number">{instruction.cycles}</td>
    </tr>
  );
});

export default function MicrocodePane({ recording }: { recording: Recording }): ReactElement {
  const { run } = recording;
  const { instructions, blocks } = recording.processor.image;
  const current = useStore(view, ({ cursor }) => run.stepAt(cursor).address);
  const row = useSelected();
  const step = row === undefined ? undefined : run.trace.step[row];
  const pane = useFollow(`${current} ${row}`);
  return (
    <>
      <header className="pane-heading">
        <h2>{instructions.length} instructions</h2>
        <span>unit.op [result], [a], [b] · cycles</span>
      </header>
      <div className="pane-body" ref={pane}>
        <table className="listing">
          <colgroup>
            <col style={{ width: '1.9rem' }} />
            <col />
            <col style={{ width: '2.2rem' }} />
          </colgroup>
          <tbody>
            {instructions.map(({ block }, address) => (
              <Fragment key={address}>
                {blocks[block ?? -1]?.entry === address && (
                  <tr className="section">
                    <td colSpan={3}>{blocks[block!].title}</td>
                  </tr>
                )}
                <Row
                  recording={recording}
                  address={address}
                  active={address === current}
                  selected={
                    step !== undefined && run.trace.stepAddress[step] === address
                      ? row! - run.trace.stepFirstOperation[step]
                      : undefined
                  }
                />
              </Fragment>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
