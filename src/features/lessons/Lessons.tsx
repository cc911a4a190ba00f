import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { quote } from '../../../sim-engine/base';
import { address } from '../../session/router';
import { usePieces } from '../../session/workspace/collection';
import { useStore } from '../../ui/store';
import { LABS, WALK_THROUGHS } from './built-in';
import { startLesson } from './course';
import { LessonCard } from './LessonCard';
import styles from './Lessons.module.css';
import { findLesson, lessonPieces, loadedLessons, progressPieces } from './library';
import { loadLessons } from './load';

function Group(props: { title: string; about: string; children: ReactNode }): ReactElement {
  return (
    <section className={styles.group} aria-label={props.title}>
      <h2>{props.title}</h2>
      <p>{props.about}</p>
      <ul>{props.children}</ul>
    </section>
  );
}

function Catalogue({ missing }: { missing?: string }): ReactElement {
  usePieces(progressPieces);
  const loaded = loadedLessons();
  const [refused, setRefused] = useState<string[]>([]);
  const picker = useRef<HTMLInputElement>(null);
  const load = async (input: HTMLInputElement): Promise<void> => {
    setRefused(await loadLessons([...input.files!]));
    input.value = '';
  };
  const problem =
    refused.join(' ') ||
    (missing && `There is no lesson ${quote(missing)} here. If it is a file, load it.`);
  return (
    <main className={styles.lessons}>
      <header>
        <div>
          <h1>Lessons</h1>
          <p>Each one runs on the real workbench. Save any as a file, and make it your own.</p>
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
        <p className={`problem ${styles.problem}`} role="alert">
          {problem}
        </p>
      )}
      {loaded.length > 0 && (
        <Group title="Loaded" about="From files. They stay in this browser.">
          {loaded.map((lesson) => (
            <LessonCard key={lesson.id} lesson={lesson} />
          ))}
        </Group>
      )}
      <Group
        title="Walk-throughs"
        about="Nothing to answer: captions move the cursor and light up the parts."
      >
        {WALK_THROUGHS.map((lesson) => (
          <LessonCard key={lesson.id} lesson={lesson} />
        ))}
      </Group>
      <Group
        title="Labs"
        about="Your answers are checked against the run on your screen, and your progress stays in this browser."
      >
        {LABS.map((lesson, i) => (
          <LessonCard key={lesson.id} lesson={lesson} number={i + 1} />
        ))}
      </Group>
    </main>
  );
}

/** The address `#/lessons/ID` starts that lesson. */
export default function Lessons(): ReactElement | undefined {
  usePieces(lessonPieces);
  const id = useStore(address, ({ screen, page }) => (screen === 'lessons' ? page : ''));
  const lesson = findLesson(id);
  useEffect(() => {
    if (lesson) startLesson(lesson, 'replace');
  }, [lesson]);
  return lesson ? undefined : <Catalogue missing={id} />;
}
