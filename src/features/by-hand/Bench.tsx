// The editor of one block's schedule.
import {
  useEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import type { Schedule, Work } from '../../../sim-engine/compile';
import { findDesign, type Schedules } from '../../../sim-engine/designs';
import {
  judgeSchedule,
  placeSoonest,
  unitsFor,
  type Discipline,
  type Draft,
  type Exercise,
  type Grip,
} from '../../../sim-engine/studies';
import { edit, session } from '../../session/session';
import { planText } from '../../session/workspace/draft-places';
import { discardDraft, draftAt, replaceWork } from '../../session/workspace/drafts';
import { OtherDrafts } from '../../session/workspace/OtherDrafts';
import { Failure } from '../../ui/Failure';
import { Board } from './Board';
import { COMMANDS, takeOff } from './commands';
import { formulaOf, kindClass } from './labels';
import { Operations } from './Operations';
import { Score } from './Score';
import { Selection } from './Selection';
import { Toolbar } from './Toolbar';
import { draftIfKnown, useSchedule } from './use-schedule';
import { useDrag, type Locate } from './use-drag';
import type { Rivals } from './use-compiled-schedules';
import { Violations } from './Violations';
import styles from './Bench.module.css';

interface Props {
  exercise: Exercise;
  /** The block as it runs now. */
  running: Schedule;
  schedules: Schedules;
  rivals: Rivals;
  picker: ReactNode;
}

const SPARE_SHARE = 0.08;

export function Bench({ exercise, running, schedules, rivals, picker }: Props): ReactElement {
  const { graph, block } = exercise;
  const isOurs = !!findDesign(schedules.for.design).paper.ours;
  const first = isOurs ? 'Quick' : 'Paper’s';
  const control = useSchedule(exercise, schedules);
  const { draft, verdict, change, undo, redo } = control;
  const [picked, setPicked] = useState<number>();
  const [grasp, setGrasp] = useState({ snaps: true, pushes: false });
  const { snaps, pushes } = grasp;
  const [zoom, setZoom] = useState(1);
  const [notice, setNotice] = useState('');
  const board = useRef<{ locate: Locate }>(null);
  const root = useRef<HTMLDivElement>(null);

  const gripOf = (work: Work, index = draft.length): Grip => ({
    exercise,
    draft,
    index,
    work,
    pushes,
  });
  const apply = (next?: Draft): void => {
    setNotice(next ? '' : 'There is no such place for it.');
    if (!next) return;
    if (next.length < draft.length) {
      setPicked(undefined);
      // Its bar or its buttons may have had the focus, and Undo must still be at hand.
      if (!document.activeElement?.closest('[data-operations]')) root.current!.focus();
    }
    change(next);
  };
  const [drag, grab] = useDrag({
    locate: (...where) => board.current!.locate(...where),
    snaps,
    onDrop({ grip, lifted, moved }) {
      if (moved) setPicked(grip.index);
      if (moved || lifted) apply(moved?.draft ?? takeOff(grip));
    },
  });
  const shown = drag?.moved ?? { draft, judgement: verdict };
  const pointed = drag ? drag.grip.index : picked;
  const selected = pointed !== undefined && pointed < shown.draft.length ? pointed : undefined;

  const press = (work: Work, step?: number): void => {
    if (step === undefined) apply(placeSoonest(gripOf(work)).draft);
    setPicked(step ?? draft.length);
  };
  /** What the compiler found is no loss, and nor is an empty board. */
  const startOver = (what: string, put: () => void): void => {
    const found = [rivals.paper, rivals.best].map((each) => each?.get(block.name)?.plan);
    const isFound = found.some((plan) => plan && planText(plan) === control.place.over);
    const written =
      isFound || !session.get().configuration!.schedules ? undefined : control.running;
    if (written || (control.isUnfinished && draft.length > 0))
      replaceWork(control.place, {
        text: `${what} takes the place of your schedule.`,
        written,
        put,
      });
    else put();
  };
  const startFrom = (discipline: Discipline): void =>
    startOver(discipline === 'best' ? 'The best' : isOurs ? 'The quick one' : 'The paper’s', () => {
      const given = draftIfKnown(exercise, rivals[discipline]!.get(block.name)!.plan);
      setPicked(undefined);
      if (given && judgeSchedule(exercise, given).violations.length === 0) return change(given);
      // That schedule needs the other setting's issue rule.
      const configuration = session.get().configuration!;
      edit('', {
        ...configuration,
        parameters: { ...configuration.parameters, schedule: discipline },
      });
    });
  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, shiftKey, ctrlKey, metaKey, altKey, target } = event;
    const command = COMMANDS[key.length === 1 ? key.toLowerCase() : (shiftKey ? '⇧' : '') + key];
    if (!command || selected === undefined || drag || ctrlKey || metaKey || altKey) return;
    if ((target as Element).matches('input, select')) return;
    event.preventDefault();
    apply(command(gripOf(draft[selected], selected)));
  };
  useEffect(() => {
    const onKey = (event: globalThis.KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || !['y', 'z'].includes(key) || drag) return;
      if ((event.target as Element).matches('textarea, input:not([type=checkbox])')) return;
      event.preventDefault();
      (key === 'y' || event.shiftKey ? redo : undo)?.();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [undo, redo, drag]);

  const [paper, best] = [rivals.paper, rivals.best].map(
    (each) => each && (each.get(block.name)?.cycles ?? null),
  );
  const marks = Object.entries({
    [first.toLowerCase()]: paper,
    best,
    bound: running.lowerBound,
  }).flatMap(([name, cycles]) => (cycles ? { name, cycles } : []));
  // The scale holds still while the draft stays within the next step of it.
  const usual = paper ?? running.cycles;
  const spare = Math.ceil(SPARE_SHARE * usual);
  const extent =
    usual + spare + 3 * spare * Math.max(0, Math.ceil((verdict.cycles - usual) / (3 * spare)));

  return (
    <div
      className={`${styles.bench} ${drag ? styles.dragging : ''}`}
      ref={root}
      tabIndex={-1}
      onKeyDown={onKeyDown}
    >
      <OtherDrafts place={control.place} />
      <Toolbar
        {...{ picker, undo, redo, grasp, zoom }}
        starts={{
          Empty: () => startOver('An empty board', () => apply([])),
          [first]: paper ? () => startFrom('paper') : undefined,
          Best: best ? () => startFrom('best') : undefined,
        }}
        onGrasp={setGrasp}
        onZoom={setZoom}
        board={() => root.current!.querySelector('[data-board]')}
      />
      {rivals.failure && <Failure {...rivals.failure} />}
      <Score
        machine={exercise.machine}
        judgement={shown.judgement}
        isOurs={isOurs}
        paper={paper}
        best={best}
        bound={running.lowerBound}
        onDiscard={control.isUnfinished ? () => discardDraft(draftAt(control.place)) : undefined}
        onUse={
          control.isUnfinished && verdict.plan && !drag
            ? () => startOver('The draft', () => change(draft))
            : undefined
        }
      />
      <Board
        {...{ exercise, ...shown, extent, zoom, marks, selected }}
        ref={board}
        welcoming={drag && unitsFor(exercise, drag.grip.work)}
        onGrab={(event, step) => grab(event, gripOf(draft[step], step))}
        onSelect={setPicked}
      />
      <div className={styles.lower}>
        <Operations
          {...{ exercise, draft, selected }}
          judgement={verdict}
          onGrab={(event, work, step) => grab(event, gripOf(work, step))}
          onPress={press}
        />
        <section className={styles.details} aria-label="Rules">
          {selected === undefined ? (
            <h2>Rules</h2>
          ) : (
            <Selection
              key={selected}
              grip={{ ...gripOf(shown.draft[selected], selected), draft: shown.draft }}
              onChange={apply}
            />
          )}
          <p className="problem" role="status">
            {notice}
          </p>
          <Violations
            violations={shown.judgement.violations}
            selected={selected}
            onSelect={setPicked}
          />
        </section>
      </div>
      {drag && !drag.moved && (
        <code
          className={`${styles.carried} ${kindClass(graph, drag.grip.work)}`}
          style={{ left: drag.x, top: drag.y }}
        >
          {formulaOf(graph, drag.grip.work)}
        </code>
      )}
    </div>
  );
}
