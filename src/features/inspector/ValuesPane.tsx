import type { ReactElement } from 'react';
import { formatCount, formatCycles } from '../../../sim-engine/base';
import { hasResult, KIND_OF, portName } from '../../../sim-engine/model';
import { formatOperation, sourcePort, sourceUnit } from '../../../sim-engine/compile';
import { workingOf } from '../../../sim-engine/simulate';
import { Term } from '../../session/glossary/Term';
import { OperationLink, WaitReason } from '../../session/parts/OperationLink';
import { PaneBody, PaneHeading } from '../../session/parts/Pane';
import { useFocusRow } from '../../session/parts/use-focus';
import type { Recording } from '../../session/recording';
import { Powers } from '../../ui/Powers';
import { FormSwitch, Notation, useAsStored, useValueText } from './Value';
import styles from './ValuesPane.module.css';

const MOST_CONSUMERS = 12;

interface Props {
  recording: Recording;
  row: number;
}

function Origin({ recording, row, operand }: Props & { operand: number }): ReactElement {
  const { run, machine } = recording;
  const { issue } = run.executed(row);
  const [source, port] = [run.source(row, operand), sourcePort(machine, issue, operand)];
  return (
    <>
      {port === undefined
        ? `chained through ${machine.units[sourceUnit(machine, issue, operand)!].name}`
        : `slot ${run.sourceSlot(row, operand)} by ${portName(machine, port)}`}
      ,{' '}
      {source < 0 ? (
        'there from the start'
      ) : (
        <>
          from <OperationLink recording={recording} row={source} />
        </>
      )}
    </>
  );
}

function Destination({ recording, row }: Props): ReactElement {
  const { run, contents } = recording;
  const consumers = contents.consumers(row);
  return (
    <>
      {run.executed(row).timing.write ? (
        <>
          to <Term of="slot" /> {run.trace.slotResult[row]}
        </>
      ) : (
        'is not stored'
      )}
      {consumers.length > 0 && ', read by '}
      {consumers.slice(0, MOST_CONSUMERS).map((consumer) => (
        <OperationLink key={consumer} recording={recording} row={consumer} />
      ))}
      {consumers.length > MOST_CONSUMERS &&
        ` and ${formatCount(consumers.length - MOST_CONSUMERS)} more`}
    </>
  );
}

export default function ValuesPane({ recording }: { recording: Recording }): ReactElement {
  const { run, machine } = recording;
  const row = useFocusRow(recording);
  const text = useValueText(run);
  const { equation, remark } = workingOf(run, row, useAsStored());
  const { operation, issue, timing, start } = run.executed(row);
  const idle = timing.stages.find(({ kind }) => kind === 'idle');
  const operands = operation.operands.flatMap((name, i) =>
    operation.operands.indexOf(name) === i ? { name, i } : [],
  );
  return (
    <>
      <PaneHeading>
        <h2>
          <code className={`dotted kind-${KIND_OF[operation.opcode]}`}>
            {formatOperation(operation)}
          </code>
        </h2>
        <FormSwitch machine={machine} />
      </PaneHeading>
      <PaneBody className={styles.values}>
        {equation && (
          <p className={styles.equation} data-testid="equation">
            {equation}
          </p>
        )}
        {remark && (
          <p className={styles.remark} data-testid="remark">
            <Powers text={remark} />
          </p>
        )}
        <dl>
          {operands.map(({ name, i }) => (
            <div key={name}>
              <dt>
                <code>{name}</code> <Origin recording={recording} row={row} operand={i} />
              </dt>
              <dd>{text(run.source(row, i), !!remark)}</dd>
            </div>
          ))}
          {hasResult(timing.opcode) && (
            <div>
              <dt>
                <code>{operation.value}</code> <Destination recording={recording} row={row} />
              </dt>
              <dd data-testid="result-value">{text(row, !!remark)}</dd>
            </div>
          )}
          {operation.opcode === 'test' && (
            <div>
              <dt>zero flag</dt>
              <dd>{String(run.value(row))}</dd>
            </div>
          )}
        </dl>
        <p data-testid="timing">
          {machine.units[issue.unit].name}, <Term of="latency">{formatCycles(timing.latency)}</Term>{' '}
          from cycle {formatCount(start)}
          {idle && `; the last ${idle.to - idle.from} are idle, to match the paper’s latency`}.{' '}
          <WaitReason recording={recording} row={row} /> <Notation run={run} row={row} />
        </p>
      </PaneBody>
    </>
  );
}
