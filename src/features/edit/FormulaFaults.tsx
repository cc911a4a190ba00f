// Why a formula was refused.
import type { ReactElement } from 'react';
import { formatInteger, type Affine, type Curve } from '../../../sim-engine/math';
import type { FormulaRole, FormulaTrial, FormulaVerdict } from '../../../sim-engine/algorithms';
import { useNotation } from '../../session/numbers';
import editor from './Editor.module.css';
import styles from './FormulaFaults.module.css';

const MOST_SHOWN = 8;

const POINTS: Record<FormulaRole, { given: string[]; wanted: string[] }> = {
  double: { given: ['P1'], wanted: ['2·P1'] },
  add: { given: ['P1', 'P2'], wanted: ['P1 + P2'] },
  step: { given: ['P1', 'P2', 'P3'], wanted: ['2·P2', 'P2 + P3'] },
};

export function Problems({
  verdict: { problems },
  onLine,
}: {
  verdict: FormulaVerdict;
  onLine(line: number): void;
}): ReactElement {
  return (
    <ul>
      {problems.slice(0, MOST_SHOWN).map(({ line, message }, i) => (
        <li key={i}>
          {line && (
            <button className="link" onClick={() => onLine(line)}>
              Line {line}
            </button>
          )}{' '}
          {/* The numbers that follow have a table of their own. */}
          {message.split('\n')[0]}
        </li>
      ))}
      {problems.length > MOST_SHOWN && <li>And {problems.length - MOST_SHOWN} more.</li>}
    </ul>
  );
}

export function Counterexample({
  curve,
  role,
  trial,
}: {
  curve: Curve;
  role: FormulaRole;
  trial: FormulaTrial;
}): ReactElement {
  const notation = useNotation();
  const text = (value: bigint): string => formatInteger(value, curve.field.bits, notation);
  const show = (point: Affine): string =>
    point === 'infinity'
      ? point
      : role === 'step'
        ? `x = ${text(point.x)}`
        : `(${text(point.x)}, ${text(point.y)})`;
  const { given, wanted } = POINTS[role];
  const rows = [
    ...trial.faults.flatMap(({ name, got, expected }) => [
      [`${name} is`, text(got), styles.bad],
      ['should be', text(expected), styles.good],
    ]),
    ...[...trial.inputs].map(([name, value]) => [name, text(value)]),
    ...trial.points.map((point, i) => [given[i], show(point)]),
    ...trial.expected.map((point, i) => [wanted[i], show(point)]),
  ];
  return (
    <section aria-label="Counterexample">
      <h2 className={editor.heading}>
        A counterexample on {curve.id}, in {notation}
      </h2>
      <dl className={`${editor.facts} ${styles.numbers}`}>
        {rows.map(([name, value, tone], i) => (
          <div key={i} className={tone}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
