import { useEffect, useRef, useState, type ReactElement } from 'react';
import { quote } from '../../../sim-engine/base';
import { address, onArrival } from '../../session/router';
import { addLesson, BUILT_IN, findLesson, lessons, startLesson } from './lessons';
import { useStore } from '../../ui/store';
import './lessons.css';
import { LessonCard } from './LessonCard';

export default function Lessons(): ReactElement {
  const { own } = useStore(lessons, (state) => state);
  const [problem, setProblem] = useState<string>();
  const picker = useRef<HTMLInputElement>(null);
  useEffect(() => {
    const follow = (): void => {
      const { screen, page } = address.get();
      const id = screen === 'lessons' && page;
      const lesson = id && findLesson(id);
      if (lesson) startLesson(lesson, 'replace');
      else if (id) setProblem(`There is no lesson ${quote(id)} here. If it is a file, load it.`);
    };
    follow();
    return onArrival(follow);
  }, []);
  const load = async (input: HTMLInputElement): Promise<void> => {
    const problems = [];
    for (const file of [...input.files!]) {
      const failure = await addLesson(file).catch((error: Error) => error);
      if (failure) problems.push(`${file.name} could not be loaded. ${failure.message}`);
    }
    input.value = '';
    setProblem(problems.join(' '));
  };
  return (
    <main className="lessons">
      <header>
        <div>
          <h1>Lessons</h1>
          <p>
            Short labs on the real workbench. Answers are checked against the run on your screen,
            and your progress stays in this browser.
          </p>
        </div>
        <input
          ref={picker}
          type="file"
          accept=".json,application/json"
          multiple
          hidden
          onChange={({ target }) => void load(target)}
        />
        <button onClick={() => picker.current!.click()}>Load a lesson</button>
      </header>
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
      <ul>
        {[...own.values()].map((lesson) => (
          <LessonCard key={lesson.id} lesson={lesson} />
        ))}
        {BUILT_IN.map((lesson, i) => (
          <LessonCard key={lesson.id} lesson={lesson} number={i + 1} />
        ))}
      </ul>
    </main>
  );
}
