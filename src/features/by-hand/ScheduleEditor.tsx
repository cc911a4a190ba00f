import { useState, type ReactElement } from 'react';
import type { Processor } from '../../../sim-engine/designs';
import { exercisesOf, type Exercise } from '../../../sim-engine/studies';
import type { Recording } from '../../session/recording';
import { giveUp } from '../../session/give-up';
import { usePart } from '../../session/use-part';
import { Bench } from './Bench';
import { useCompiledSchedules } from './use-compiled-schedules';

/** Every valid move brings a new run, but the same machine and the same blocks. */
function useExercises(processor: Processor, choice: string): Exercise[] {
  const [known, setKnown] = useState(() => ({ choice, exercises: exercisesOf(processor) }));
  if (known.choice === choice) return known.exercises;
  const exercises = exercisesOf(processor);
  setKnown({ choice, exercises });
  return exercises;
}

function Blocks({ processor }: { processor: Processor }): ReactElement {
  const { schedules } = processor.configuration;
  const choice = JSON.stringify(schedules.for);
  const exercises = useExercises(processor, choice);
  const rivals = useCompiledSchedules(choice);
  const names = exercises.map(({ block }) => block.name);
  const [name, showBlock] = usePart('schedule', names, names[0]);
  const [picking, setPicking] = useState(false);
  const exercise = exercises[names.indexOf(name)];
  const picker = (
    <select
      aria-label="Block"
      value={name}
      // Each block has an editor of its own, and so a new one of these.
      autoFocus={picking}
      onBlur={() => setPicking(false)}
      onChange={({ target }) => {
        showBlock(target.value);
        setPicking(true);
      }}
    >
      {exercises.map(({ block }) => (
        <option key={block.name} value={block.name}>
          {block.title}
        </option>
      ))}
    </select>
  );
  return (
    <Bench
      key={choice + name}
      running={processor.image.schedules.find((each) => each.name === name)!}
      {...{ exercise, schedules, rivals, picker }}
    />
  );
}

export default function ScheduleEditor({
  recording: { processor },
}: {
  recording: Recording;
}): ReactElement {
  if (processor.firmware) {
    return (
      <p className="placeholder">
        This design is software on a RISC, which runs a formula’s lines in turn. It has no units to
        schedule.
      </p>
    );
  }
  if (processor.image.lines) {
    return (
      <div className="placeholder">
        <p>Your own program is running, and the order of its instructions is its schedule.</p>
        <button onClick={() => giveUp((now) => ({ ...now, program: undefined }))}>
          Run the design’s own program
        </button>
      </div>
    );
  }
  return <Blocks processor={processor} />;
}
