// One multiplication, step by step, inside the unit that makes it.
import { useEffect, useMemo, useRef, type ReactElement } from 'react';
import { abridge, formatCount, formatCycles } from '../../../sim-engine/base';
import { BY_HAND_BITS, toHex } from '../../../sim-engine/math';
import { hasMontgomeryForm } from '../../../sim-engine/model';
import { formatOperation } from '../../../sim-engine/compile';
import {
  isMultiplication,
  multiplicationFrom,
  openUnit,
  type OpenUnit,
} from '../../../sim-engine/simulate';
import { showTab } from '../../session/session';
import { isTaken } from '../../ui/keys';
import type { Recording } from '../../session/recording';
import { useStore } from '../../ui/store';
import { Term } from '../../session/glossary/Term';
import { useNotation } from '../../session/numbers';
import { PaneBody, PaneHeading } from '../../session/parts/Pane';
import { presentSelection } from '../../session/parts/use-focus';
import { useSetting } from '../../session/parts/use-setting';
import { seek, setPanes, view, type ViewState } from '../../session/view';
import { IconButton } from '../../ui/Icon';
import { SaveFigure } from '../../ui/figure/SaveFigure';
import { Powers } from '../../ui/Powers';
import { captionOf } from '../../session/timeline/caption';
import { FigureView } from './FigureView';
import styles from './InsidePane.module.css';

interface Props {
  recording: Recording;
  row: number;
}

/** The cursor picks the cycle. Among the steps of one cycle the link's `step` picks, or else the first. */
function stepAt({ cycles }: OpenUnit, { cursor, panes: { step } }: ViewState): number {
  const reached = cycles.findLast((cycle) => cycle <= cursor) ?? cycles[0];
  if (step !== undefined && cycles[step] === reached) return step;
  return reached === Math.floor(cursor) || cursor < reached
    ? cycles.indexOf(reached)
    : cycles.lastIndexOf(reached);
}

function Closed({ recording, row }: Props): ReactElement {
  const { timing, issue } = recording.run.executed(row);
  const { name, own } = recording.machine.units[issue.unit];
  const length = formatCycles(timing.latency);
  if (own)
    return (
      <div className="placeholder">
        <p>
          {own.module
            ? `This product is made by your module ${own.module.top}. Its editor shows its registers, cycle by cycle.`
            : 'This unit is only numbers, so there is nothing inside it.'}
        </p>
        <button onClick={() => showTab(`unit/${own.which}`)}>Open your unit</button>
      </div>
    );
  return (
    <div className="placeholder">
      {recording.replay ? (
        <>
          <p>This product is a routine of {length} in software, so its steps are instructions.</p>
          <button
            onClick={() =>
              seek(recording.run.startOf(row), { selected: row, playing: false, pane: 'microcode' })
            }
          >
            Step through its assembly
          </button>
        </>
      ) : (
        <p>
          The {name} makes this product in software. Only the routine’s length, {length}, is
          modelled: there is no unit to open, and no code.
        </p>
      )}
    </div>
  );
}

function Stepper({ recording, row, unit }: Props & { unit: OpenUnit }): ReactElement {
  const { steps, cycles, result } = unit;
  const index = useStore(view, (state) => stepAt(unit, state));
  const large = useSetting('large') === 'on';
  const branch = useSetting('branch') ?? '';
  const decimal = useNotation() === 'decimal';
  const subject = useRef<HTMLDivElement>(null);
  const step = steps[index];
  const figure = useMemo(() => step.figure([...branch].map(Number)), [step, branch]);
  const last = steps.length - 1;
  const go = (to: number): void => {
    if (to < 0 || to > last) return;
    const step = cycles[to] === cycles[to - 1] ? to : undefined;
    seek(cycles[to], { selected: row, playing: false, panes: { ...view.get().panes, step } });
  };
  // With the timeline out of sight, the arrow keys belong to these steps.
  useEffect(() => {
    if (!large) return;
    const press = (event: KeyboardEvent): void => {
      const now = stepAt(unit, view.get());
      const to = { ArrowLeft: now - 1, ArrowRight: now + 1, Home: 0, End: last }[event.key];
      if (to === undefined || event.shiftKey || isTaken(event)) return;
      event.preventDefault();
      go(to);
    };
    addEventListener('keydown', press, true);
    return () => removeEventListener('keydown', press, true);
  });
  const chapters = steps.flatMap(({ chapter }, first) =>
    chapter === steps[first - 1]?.chapter ? [] : { chapter, first },
  );
  const traced = recording.run.value(row);
  const { bits } = recording.machine.field;
  const write = (value: bigint): string => {
    const [hex, digits] = [`0x${toHex(value, bits)}`, String(value)];
    return bits <= BY_HAND_BITS ? `${hex} = ${digits}` : abridge(decimal ? digits : hex, 25);
  };
  return (
    <PaneBody className={styles.inside}>
      <div className={styles.controls}>
        <IconButton
          icon="back"
          label="Previous step inside"
          disabled={index === 0}
          onClick={() => go(index - 1)}
        />
        <IconButton
          className="primary"
          icon="forward"
          label="Next step inside"
          disabled={index === last}
          onClick={() => go(index + 1)}
        />
        <input
          type="range"
          aria-label="Step inside the unit"
          aria-valuetext={`${index + 1} of ${steps.length}: ${step.title}`}
          max={last}
          value={index}
          onChange={(event) => go(event.target.valueAsNumber)}
        />
        <span className="number">
          {index + 1} of {steps.length} · cycle {formatCount(cycles[index])}
        </span>
        <div className={styles.chapters} role="group" aria-label="Parts of the multiplication">
          {chapters.map(({ chapter, first }) => (
            <button key={first} aria-pressed={chapter === step.chapter} onClick={() => go(first)}>
              {chapter}
            </button>
          ))}
        </div>
        <SaveFigure name="step inside the unit" caption={captionOf} of={subject} />
      </div>
      <div className={styles.step} ref={subject}>
        <FigureView
          figure={figure}
          title={step.title}
          onPick={(path) => setPanes({ branch: path.join('') })}
        />
        <p className={styles.text} role="status" data-testid="inside-text">
          <strong>
            <Powers text={step.title} />.
          </strong>{' '}
          <Powers text={step.text} />{' '}
          {index === last && (
            <strong
              className={result === traced ? styles.agrees : styles.differs}
              data-testid="inside-result"
            >
              <code>{write(result)}</code>{' '}
              {result === traced ? 'is the traced result ✓' : `is not the traced ${write(traced)}`}
            </strong>
          )}
        </p>
      </div>
      {!large && bits > BY_HAND_BITS && (
        <p className={styles.cramped}>Digits that do not fit here show in a larger pane.</p>
      )}
    </PaneBody>
  );
}

function Multiplication({ recording, row }: Props): ReactElement {
  const { run, machine } = recording;
  const unit = useMemo(() => openUnit(run, row), [run, row]);
  const { operation, issue, start, end, moduloOrder } = run.executed(row);
  const when = useStore(view, ({ cursor }) =>
    cursor < start
      ? `Starts in cycle ${formatCount(start)}.`
      : cursor >= end && `Ended in cycle ${formatCount(end - 1)}.`,
  );
  const { name, method } = machine.units[issue.unit];
  const neighbour = (direction: 1 | -1): ReactElement => {
    const other = multiplicationFrom(run, row + direction, direction);
    return (
      <IconButton
        className="quiet"
        icon={direction > 0 ? 'last' : 'first'}
        label={direction > 0 ? 'Next multiplication' : 'Previous multiplication'}
        disabled={other === undefined}
        onClick={() =>
          seek(run.startOf(other!), {
            selected: other,
            playing: false,
            panes: { ...view.get().panes, step: undefined },
          })
        }
      />
    );
  };
  return (
    <>
      <PaneHeading className={styles.heading}>
        <h2>
          <code className="dotted kind-mul">{formatOperation(operation)}</code>
        </h2>
        <span className={styles.method} data-testid="inside-method">
          {when && <strong>{when} </strong>}
          {name}: {method}
          {moduloOrder && '. This product is modulo the order n, which stands in for p.'}
        </span>
        {unit && (
          <span className="tag">
            {hasMontgomeryForm(machine) ? <Term of="Montgomery form">hex, as stored</Term> : 'hex'}
          </span>
        )}
        <div className="cluster">
          {neighbour(-1)}
          {neighbour(1)}
        </div>
      </PaneHeading>
      {unit ? (
        <Stepper recording={recording} row={row} unit={unit} />
      ) : (
        <Closed recording={recording} row={row} />
      )}
    </>
  );
}

/** The selection if it is a multiplication under way; or else the latest one under way, or the next to come. */
function rowToOpen(recording: Recording, state: ViewState): number | undefined {
  const [{ run }, { cursor }] = [recording, state];
  const selected = presentSelection(recording, state);
  if (selected !== undefined && isMultiplication(run, selected)) return selected;
  const issued = run.issuedBy(cursor);
  const latest = multiplicationFrom(run, issued - 1, -1);
  if (latest !== undefined && run.executed(latest).end > cursor) return latest;
  return multiplicationFrom(run, issued, 1) ?? latest;
}

export default function InsidePane({ recording }: { recording: Recording }): ReactElement {
  const row = useStore(view, (state) => rowToOpen(recording, state));
  if (row === undefined) return <p className="placeholder">This run has no multiplication.</p>;
  return <Multiplication recording={recording} row={row} />;
}
