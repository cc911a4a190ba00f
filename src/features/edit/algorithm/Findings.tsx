// What was found of an algorithm: where it is wrong, and whether its time tells a secret.
import { Fragment, type ReactElement } from 'react';
import { formatCycles } from '../../../../sim-engine/base';
import { isConstantTime } from '../../../../sim-engine/compile';
import { verifies } from '../../../../sim-engine/designs';
import { Term } from '../../../session/glossary/Term';
import type { Recording } from '../../../session/recording';
import { goTo } from '../../../session/session';
import { Icon } from '../../../ui/Icon';
import editor from '../Editor.module.css';
import faults from '../FormulaFaults.module.css';
import type { Counterexample } from './trials';

export function LineLink({
  line,
  onLine,
}: {
  line: number;
  onLine(line: number): void;
}): ReactElement {
  return (
    <button className={`link ${editor.line}`} onClick={() => onLine(line)}>
      Line {line}
    </button>
  );
}

export function CounterexampleTable({
  found,
  curve,
}: {
  found: Counterexample;
  curve: string;
}): ReactElement {
  const rows = [
    ['It gives', found.got, faults.bad],
    ['should give', found.expected, faults.good],
    ...Object.entries(found.inputs),
  ];
  return (
    <section aria-label="Counterexample">
      <h2 className={editor.heading}>A counterexample on {curve}, in hex</h2>
      <dl className={`${editor.facts} ${faults.numbers}`}>
        {rows.map(([name, value, tone]) => (
          <div key={name} className={tone}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

interface TimingProps {
  recording: Recording;
  /** Those that branch on a secret. */
  lines: number[];
  onLine(line: number): void;
}

export function Timing({ recording, lines, onLine }: TimingProps): ReactElement {
  const { image, job, growth } = recording.processor;
  const verdict = (): ReactElement | string => {
    if (verifies(job.task ?? 'multiply'))
      return 'A verification has no secret, so its time may depend on its inputs.';
    if (isConstantTime(image))
      return (
        <>
          <strong>
            <Term of="constant time">Constant time</Term>.
          </strong>{' '}
          No branch depends on an input, except to refuse it.
        </>
      );
    return (
      <>
        <strong>
          Not <Term of="constant time" />.
        </strong>{' '}
        {lines.length === 0 ? 'It branches on its inputs.' : 'A secret decides a branch: '}
        {lines.map((line, i) => (
          <Fragment key={line}>
            {i > 0 && ', '}
            <LineLink line={line} onLine={onLine} />
          </Fragment>
        ))}
      </>
    );
  };
  return (
    <section>
      <h2 className={editor.heading}>
        {formatCycles(recording.outcome.cycles)} <span className="tag">simulated</span>
        <button className="link push" onClick={() => goTo('explore')}>
          Watch it <Icon name="arrow" />
        </button>
      </h2>
      <p data-testid="timing-verdict">{verdict()}</p>
      {growth && <p className={editor.warning}>{growth.text}</p>}
    </section>
  );
}
