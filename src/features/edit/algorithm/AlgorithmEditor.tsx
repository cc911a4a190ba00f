// The text that runs. Once it is changed, compiles and agrees with the reference, it is the person's own.
import { useMemo, useRef, type ReactElement } from 'react';
import * as z from 'zod/mini';
import { ALGORITHM_LIMITS, AlgorithmError, LIBRARY } from '../../../../sim-engine/algorithms';
import { formatCount } from '../../../../sim-engine/base';
import {
  algorithmText,
  resolve,
  taskIn,
  tidyOwn,
  withAlgorithm,
} from '../../../../sim-engine/designs';
import type { AlgorithmTrial } from '../../../../sim-engine/simulate';
import { giveUp } from '../../../session/give-up';
import type { Recording } from '../../../session/recording';
import { session } from '../../../session/session';
import { usePart } from '../../../session/use-part';
import { algorithmPlace } from '../../../session/workspace/draft-places';
import { OtherDrafts } from '../../../session/workspace/OtherDrafts';
import { CodeView } from '../../../ui/CodeView';
import { download } from '../../../ui/download';
import { useStore } from '../../../ui/store';
import { TextEditor, type Mark, type TextHandle } from '../../../ui/TextEditor';
import styles from '../Editor.module.css';
import { Status } from '../Status';
import { useConfiguration, useOwn } from '../use-own';
import { useTextFile } from '../use-text-file';
import { CounterexampleTable, LineLink, Timing } from './Findings';
import { Guide } from './Guide';
import { ALGORITHM_TEXT } from './language';
import { LibraryMenu } from './LibraryMenu';
import { secretLines, withText } from './texts';
import { trialOf, useTrial, WrongAlgorithm } from './trials';

const TEXT = z.string();
const SECRET = 'A secret decides a branch here, so the time can give it away.';

function headlineOf(trial?: AlgorithmTrial | Error): string {
  if (!trial) return 'In use. Checking it against the reference…';
  if (trial instanceof Error) return `In use, but not checked. ${trial.message}`;
  return trial.counterexample
    ? 'In use, but wrong: it cannot be exported'
    : `Right on ${formatCount(trial.jobs)} inputs, edge cases among them, and in use`;
}

export default function AlgorithmEditor({ recording }: { recording: Recording }): ReactElement {
  const configuration = useConfiguration();
  const working = useStore(session, (state) => state.working);
  const { curve, program, own: brought } = useMemo(() => resolve(configuration), [configuration]);
  const [running, task] = [algorithmText(configuration), taskIn(configuration)];
  const theirs = brought?.algorithm !== undefined;
  const place = algorithmPlace(task, running);
  const own = useOwn<string>({
    label: 'Your algorithm',
    schema: TEXT,
    ground: { place, value: running, theirs },
    async apply(now, text, signal) {
      const next = withText(now, text);
      resolve(next);
      const { counterexample } = await trialOf(next, signal);
      if (counterexample) throw new WrongAlgorithm(counterexample);
      return next;
    },
  });
  const { value, state, problem } = own;
  const inForce = state === 'in force';
  const trial = useTrial(configuration);
  const found = inForce && !(trial instanceof Error) ? trial : undefined;
  const wrong = problem instanceof WrongAlgorithm ? problem.counterexample : found?.counterexample;
  const line = problem instanceof AlgorithmError ? problem.line : wrong?.line;
  const reason =
    problem instanceof AlgorithmError
      ? problem.problem
      : wrong && !line
        ? `It fails on ${wrong.name}.`
        : (wrong?.got ?? problem?.message);
  const leaks = useMemo(() => secretLines(configuration, running), [configuration, running]);
  const marks = useMemo(
    (): Mark[] => [
      ...(reason ? [{ line, message: reason }] : []),
      ...(inForce ? leaks : []).map((at): Mark => ({
        line: at,
        message: SECRET,
        severity: 'warning',
      })),
    ],
    [line, reason, leaks, inForce],
  );
  const [library, showLibrary] = usePart('algorithm', ['', ...LIBRARY.keys()], '');
  const editor = useRef<TextHandle>(null);
  const goToLine = (to: number): void => editor.current!.goTo(to);
  const file = useTextFile({
    ending: 'alg',
    mostCharacters: ALGORITHM_LIMITS.characters,
    testId: 'algorithm-file',
    take: own.replace,
  });
  const overruled = configuration.program !== undefined;
  const usual = overruled
    ? 'Your program runs in place of this text'
    : 'This is what runs. Change it to make it your own';
  return (
    <>
      <OtherDrafts place={place} />
      <div className={`${styles.editor} ${styles.wide}`} {...file.drop}>
        <div className={styles.toolbar}>
          <LibraryMenu used={program.libraries ?? []} value={library} onChange={showLibrary} />
          {file.button}
          <button data-once onClick={() => download(`${task}.alg`, value, 'text/plain')}>
            Save .alg
          </button>
          {theirs && (
            <button onClick={() => giveUp((now) => withAlgorithm(now, undefined))}>
              Take it out
            </button>
          )}
        </div>
        <TextEditor
          ref={editor}
          className={styles.text}
          label="Algorithm text"
          language={ALGORITHM_TEXT}
          text={value}
          marks={marks}
          onChange={own.change}
        />
        <div className={styles.side} tabIndex={0} role="region" aria-label="What the check found">
          <Status
            own={own}
            good={!!found && !wrong}
            headline={theirs ? headlineOf(trial) : usual}
            refusal={wrong && !line ? 'The algorithm is wrong' : 'The algorithm cannot run'}
          >
            <p>
              {line && <LineLink line={line} onLine={goToLine} />} {reason}
            </p>
          </Status>
          {brought?.formulas && (
            <p className={styles.wrapping}>
              Your formula takes the place of the one that this text calls. A text of your own
              brings its own.
              <button
                onClick={() =>
                  giveUp((now) => ({
                    ...now,
                    own: tidyOwn({ ...now.own, formulas: undefined }),
                    parameters: resolve(now).values,
                  }))
                }
              >
                Take your formula out
              </button>
            </p>
          )}
          {wrong && <CounterexampleTable found={wrong} curve={curve.id} />}
          {inForce && !working && !overruled && (
            <Timing recording={recording} lines={leaks} onLine={goToLine} />
          )}
          {library ? (
            <div className={styles.library}>
              <CodeView
                name={`${library}.alg`}
                text={LIBRARY.get(library)!}
                language={ALGORITHM_TEXT}
              />
            </div>
          ) : (
            <Guide />
          )}
        </div>
      </div>
    </>
  );
}
