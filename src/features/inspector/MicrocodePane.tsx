import { Fragment, memo, type ReactElement } from 'react';
import { KIND_OF } from '../../../sim-engine/model';
import { formatControl, formatIssue, operationOf } from '../../../sim-engine/compile';
import type { Recording } from '../../session/recording';
import { useStore } from '../../ui/store';
import { Term } from '../../session/glossary/Term';
import { PaneBody, PaneHeading } from '../../session/parts/Pane';
import { usePresentSelection } from '../../session/parts/use-focus';
import { seek, select, view } from '../../session/view';
import styles from './listing.module.css';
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
    <tr data-state={active ? 'active' : undefined}>
      <th scope="row">{address}</th>
      <td>
        {instruction.issues.map((issue, i) => {
          const { name, opcode } = operationOf(image, instruction, issue);
          return (
            <button
              key={i}
              className={`dotted kind-${KIND_OF[opcode]}`}
              data-state={selected === i ? 'selected' : undefined}
              disabled={!runs}
              onClick={() => visit(recording, address, i)}
            >
              <span>
                {formatIssue(machine, issue)} <span className={styles.note}>{name}</span>
              </span>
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
  const row = usePresentSelection(recording);
  const step = row === undefined ? undefined : run.trace.step[row];
  const pane = useFollow(`${current} ${row}`);
  return (
    <>
      <PaneHeading>
        <h2>
          {instructions.length} <Term of="microcode">instructions</Term>
        </h2>
        <span>unit.op [result], [a], [b] · cycles</span>
      </PaneHeading>
      <PaneBody ref={pane} tabIndex={undefined}>
        <table className={styles.listing}>
          <colgroup>
            <col style={{ width: '4.5ch' }} />
            <col />
            <col style={{ width: '5.5ch' }} />
          </colgroup>
          <tbody>
            {instructions.map(({ block }, address) => (
              <Fragment key={address}>
                {blocks[block ?? -1]?.entry === address && (
                  <tr className={styles.section}>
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
      </PaneBody>
    </>
  );
}
