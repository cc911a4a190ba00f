import type { ReactElement } from 'react';
import { formatCount, formatCycles } from '../../../sim-engine/base';
import { hasResult, KIND_OF, portName } from '../../../sim-engine/model';
import { formatOperation, sourcePort, sourceUnit } from '../../../sim-engine/compile';
import type { Recording } from '../../session/recording';
import { OperationLink, useFocusRow, WaitReason } from '../../session/parts/OperationLink';
import { FormSwitch, useValueText } from './Value';

const MOST_CONSUMERS = 12;

export default function ValuesPane({ recording }: { recording: Recording }): ReactElement {
  const { run, machine, contents } = recording;
  const row = useFocusRow(recording);
  const text = useValueText(run);
  const { operation, issue, timing, start } = run.executed(row);
  const consumers = contents.consumers(row);
  const idle = timing.stages.find(({ kind }) => kind === 'idle');
  const operands = operation.operands.flatMap((name, i) =>
    operation.operands.indexOf(name) === i ? { name, i } : [],
  );
  return (
    <>
      <header className="pane-heading">
        <h2>
          <code className={`dotted kind-${KIND_OF[operation.opcode]}`}>
            {formatOperation(operation)}
          </code>
        </h2>
        <FormSwitch machine={machine} />
      </header>
      <div className="pane-body values" tabIndex={0}>
        <p>
          {machine.units[issue.unit].name}, {formatCycles(timing.latency)} from cycle{' '}
          {formatCount(start)}
          {idle && `; the last ${idle.to - idle.from} are idle, to match the paper’s latency`}.{' '}
          <WaitReason recording={recording} row={row} />
        </p>
        <dl>
          {operands.map(({ name, i }) => {
            const [source, slot] = [run.source(row, i), run.sourceSlot(row, i)];
            const port = sourcePort(machine, issue, i);
            return (
              <div key={name}>
                <dt>
                  <code>{name}</code>{' '}
                  {port === undefined
                    ? `chained through ${machine.units[sourceUnit(machine, issue, i)!].name}`
                    : `slot ${slot} by ${portName(machine, port)}`}
                  ,{' '}
                  {source < 0 ? (
                    'there from the start'
                  ) : (
                    <>
                      from <OperationLink recording={recording} row={source} />
                    </>
                  )}
                </dt>
                <dd>{text(source)}</dd>
              </div>
            );
          })}
          {hasResult(timing.opcode) && (
            <div>
              <dt>
                <code>{operation.value}</code>{' '}
                {timing.write ? `to slot ${run.trace.slotResult[row]}` : 'is not stored'}
                {consumers.length > 0 && ', read by '}
                {consumers.slice(0, MOST_CONSUMERS).map((consumer) => (
                  <OperationLink key={consumer} recording={recording} row={consumer} />
                ))}
                {consumers.length > MOST_CONSUMERS &&
                  ` and ${formatCount(consumers.length - MOST_CONSUMERS)} more`}
              </dt>
              <dd data-testid="result-value">{text(row)}</dd>
            </div>
          )}
          {operation.opcode === 'test' && (
            <div>
              <dt>zero flag</dt>
              <dd>{String(run.value(row))}</dd>
            </div>
          )}
        </dl>
      </div>
    </>
  );
}
