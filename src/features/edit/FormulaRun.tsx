import type { ReactElement } from 'react';
import { formatCycles } from '../../../sim-engine/base';
import { describeUse, type Checked } from '../../../sim-engine/algorithms';
import { summariseSchedule } from '../../../sim-engine/compile';
import type { Recording } from '../../session/recording';
import { goTo } from '../../session/session';
import { Icon } from '../../ui/Icon';
import { Thumbnail } from '../../session/parts/Thumbnail';
import { Term } from '../../session/glossary/Term';
import editor from './Editor.module.css';
import styles from './FormulaRun.module.css';

const LETTERS = { M: ['mul'], S: ['sqr'], A: ['add', 'sub', 'half'] };

interface Props {
  recording: Recording;
  checked: Checked;
  theirs: boolean;
}

/** What the compiler made of the formula, if the run has it. */
export function FormulaRun({ recording, checked, theirs }: Props): ReactElement | undefined {
  const { image, machine, growth } = recording.processor;
  const schedule = image.schedules.find(({ name }) => name === checked.role);
  if (!schedule)
    return theirs ? (
      <p className={editor.remark}>The present algorithm does not use it.</p>
    ) : undefined;
  const { cycles, lowerBound } = summariseSchedule(machine, schedule);
  const counts = Object.entries(LETTERS).flatMap(([letter, opcodes]) => {
    const count = schedule.operations.filter(({ opcode }) => opcodes.includes(opcode)).length;
    return count > 0 ? `${count}${letter}` : [];
  });
  const divides = image.schedules.some(({ name }) => name === `${checked.role}-1`);
  const { overlap } = image.blocks.find((use) => image.schedules[use.schedule] === schedule) ?? {};
  const readings = [...checked.constants].map(([name, { meaning }]) => `${name} is ${meaning}`);
  return (
    <section>
      <h2 className={editor.heading}>
        {divides && 'After its division: '}
        {counts.join(' + ')} in {formatCycles(cycles)} <span className="tag">simulated</span>
        <button className="link push" onClick={() => goTo('explore')}>
          Watch it <Icon name="arrow" />
        </button>
      </h2>
      <Thumbnail recording={recording} className={styles.schedule} />
      <p className={editor.remark}>
        No <Term of="schedule" /> can take fewer than {formatCycles(lowerBound)}.
        {!!overlap && ` In the run, what follows begins ${formatCycles(overlap)} before its end.`}
        {theirs && readings.length > 0 && ` Here ${readings.join(', ')}.`}{' '}
        {theirs && describeUse(checked)}
      </p>
      {growth && <p className={editor.warning}>{growth.text}</p>}
    </section>
  );
}
