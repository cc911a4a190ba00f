import type { PointerEvent, ReactElement } from 'react';
import { operandsOf, type Work } from '../../../sim-engine/compile';
import type { Draft, Exercise, Judgement } from '../../../sim-engine/studies';
import { formulaOf, kindClass } from './labels';
import findings from './Findings.module.css';
import styles from './Operations.module.css';

interface Props {
  exercise: Exercise;
  draft: Draft;
  judgement: Judgement;
  selected?: number;
  /** `step` is absent for what is not placed. */
  onGrab(event: PointerEvent, work: Work, step?: number): void;
  onPress(work: Work, step?: number): void;
}

/** The block's formula, line by line, and after each line the copies of its value. */
export function Operations({
  exercise: { graph },
  draft,
  judgement,
  selected,
  onGrab,
  onPress,
}: Props): ReactElement {
  const { missing, copies, violations } = judgement;
  const entries: (Work & { step?: number })[] = [
    ...draft.map((each, step) => ({ ...each, step })),
    ...missing,
    ...copies,
  ];
  entries.sort((a, b) => a.value - b.value || Number(a.routing) - Number(b.routing));
  const stateOf = ({ step, ...work }: (typeof entries)[number]): string => {
    if (step !== undefined)
      return violations.some((each) => each.step === step) ? 'faulty' : 'placed';
    return missing.some(({ value }) => operandsOf(graph, work).includes(value))
      ? 'waiting'
      : 'ready';
  };
  const left = missing.length + copies.length;
  return (
    <section className={styles.operations} data-operations aria-label="Operations">
      <h2 className={findings.heading}>
        Operations{' '}
        <span>{left > 0 ? `${left} to place: drag one up, or press it` : 'all placed'}</span>
      </h2>
      <ul>
        {entries.map((entry, i) => (
          // A line keeps its key when it is placed, and so keeps the focus.
          <li
            key={`${entry.value} ${entry.routing} ${i - entries.findIndex(({ value }) => value === entry.value)}`}
          >
            <button
              className={`dotted ${kindClass(graph, entry)}`}
              data-state={stateOf(entry)}
              aria-current={entry.step !== undefined && entry.step === selected}
              aria-description={entry.step === undefined ? 'not placed' : 'placed'}
              onPointerDown={(event) => onGrab(event, entry, entry.step)}
              onClick={() => onPress(entry, entry.step)}
            >
              {formulaOf(graph, entry)}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
