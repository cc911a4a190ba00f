import { useState, type AriaAttributes, type ReactElement, type ReactNode } from 'react';
import { sameName } from '../../../sim-engine/math';
import { BUS_NAMES, BUSES, type Bus } from '../../../sim-engine/model';
import {
  BOARDS,
  busesOn,
  FAMILIES,
  FAMILY_NAMES,
  formatMHz,
  formatPin,
  SIGNALS,
  USUAL_PREFIX,
  type Board,
  type BoardSignal,
} from '../../../sim-engine/hardware';
import { Icon } from '../../ui/Icon';
import { Field } from '../../ui/Field';
import { Segments } from '../../ui/Segments';
import { pinField, type TargetForm } from './target-form';
import type { TargetDraft } from './use-target';
import styles from './TargetPicker.module.css';

const PROBLEM_ID = 'target-problem';

const PIN_LABELS: Record<BoardSignal, [label: string, help: string]> = {
  clock: ['Clock pin', 'Where the oscillator comes in. On a Zynq, none takes the ARM’s FCLK_CLK0.'],
  rx: ['RX pin', 'The FPGA’s serial input.'],
  tx: ['TX pin', 'The FPGA’s serial output.'],
  led: ['LED pin', 'Lit while the core is busy. Begin with ! if it is active low, or write none.'],
  button: ['Button pin', 'Resets the core. Begin with ! if it is active low, or write none.'],
};

const listedBoard = ({ board }: TargetForm): Board | undefined =>
  BOARDS.find(({ id, name }) => sameName(id, board) || sameName(name, board));

function marks({ problem }: TargetDraft, name: keyof TargetForm): AriaAttributes {
  const wrong = problem?.field === name;
  return { 'aria-invalid': wrong, 'aria-describedby': wrong ? PROBLEM_ID : undefined };
}

function BoardField({ draft }: { draft: TargetDraft }): ReactElement {
  const { form, chooseBoard } = draft;
  const listed = listedBoard(form);
  return (
    <Field id="target-board" label="Board" className={styles.field}>
      <select
        id="target-board"
        value={listed?.id ?? form.board}
        onChange={({ target }) => chooseBoard(target.value)}
        {...marks(draft, 'board')}
      >
        <option value="">None, or my own</option>
        {form.board && !listed && <option value={form.board}>{form.board}</option>}
        {FAMILIES.map((family) => {
          const boards = BOARDS.filter(({ part }) => part.family === family);
          return (
            boards.length > 0 && (
              <optgroup key={family} label={FAMILY_NAMES[family]}>
                {boards.map(({ id, name }) => (
                  <option key={id} value={id}>
                    {name}
                  </option>
                ))}
              </optgroup>
            )
          );
        })}
      </select>
    </Field>
  );
}

function BusField({ draft }: { draft: TargetDraft }): ReactElement {
  const { form, standing: plan, change } = draft;
  const board = plan?.target.board;
  const obstacle = (bus: Bus): string | undefined => {
    if (plan && !plan.buses.includes(bus)) return 'This hardware does not offer it.';
    return board && !busesOn(board).includes(bus)
      ? `The ${board.name} cannot drive it.`
      : undefined;
  };
  return (
    <Field id="target-bus" label="Interface" className={styles.field}>
      <Segments<Bus>
        label="Interface"
        className={styles.buses}
        options={BUSES.map((bus) => [bus, BUS_NAMES[bus]])}
        barred={Object.fromEntries(BUSES.map((bus) => [bus, obstacle(bus)]))}
        value={((!draft.plan && form.bus) || (plan?.target.bus ?? 'native')) as Bus}
        onChange={(bus) => change({ bus })}
        {...marks(draft, 'bus')}
      />
    </Field>
  );
}

function OwnFields({ draft }: { draft: TargetDraft }): ReactElement {
  const { form, plan, change } = draft;
  const listed = listedBoard(form) && (plan?.target.board ?? listedBoard(form));
  const field = (name: keyof TargetForm, label: string, help: string, usual = ''): ReactElement => {
    const id = `target-${name.replace(' ', '-')}`;
    return (
      <Field
        key={name}
        id={id}
        label={label}
        help={help}
        className={`${styles.field} ${styles[name] ?? ''}`}
      >
        <input
          id={id}
          value={form[name]}
          placeholder={usual}
          maxLength={100}
          spellCheck={false}
          autoComplete="off"
          onChange={({ target }) => change({ [name]: target.value })}
          {...marks(draft, name)}
        />
      </Field>
    );
  };
  return (
    <div className={styles.own} id="target-own">
      {field(
        'part',
        'Part',
        'A 7-series, ECP5, iCE40 or Gowin part, with its package and speed.',
        listed?.part.name,
      )}
      {field(
        'clock',
        'Core MHz',
        'The core’s clock on the FPGA.',
        plan && formatMHz(plan.target.MHz),
      )}
      {field('prefix', 'Module prefix', 'Begins the name of every module.', USUAL_PREFIX)}
      {field(
        'oscillator',
        'Input MHz',
        'The oscillator on the clock pin.',
        listed && formatMHz(listed.oscillatorMHz),
      )}
      {SIGNALS.map((signal) =>
        field(pinField(signal), ...PIN_LABELS[signal], listed && formatPin(listed.pins[signal])),
      )}
    </div>
  );
}

/** `children` stand at the end of the first row. */
export function TargetPicker({
  draft,
  children,
}: {
  draft: TargetDraft;
  children: ReactNode;
}): ReactElement {
  const { form, problem, use, discard } = draft;
  const [unfolded, unfold] = useState<boolean>();
  // Unless they have been folded by hand, the fields open once they hold something.
  const holdsText = Object.entries(form).some(
    ([name, text]) => text && !['board', 'bus', 'tasks'].includes(name),
  );
  if (holdsText && unfolded === undefined) unfold(true);
  return (
    <>
      <div className={styles.row}>
        <BoardField draft={draft} />
        <BusField draft={draft} />
        <button
          className={`quiet ${styles.unfold}`}
          aria-expanded={!!unfolded}
          aria-controls={unfolded ? 'target-own' : undefined}
          onClick={() => unfold(!unfolded)}
        >
          <Icon name="forward" /> Part, pins, clock and prefix
        </button>
        {children}
      </div>
      {unfolded && <OwnFields draft={draft} />}
      {(problem || use) && (
        <div className={styles.standing}>
          {problem ? (
            <p className="problem" id={PROBLEM_ID} role="alert">
              {!discard && 'This design cannot take these entries as they are. '}
              {problem.message}
            </p>
          ) : (
            <p role="status">This draft can be built, but is not in use.</p>
          )}
          {use && (
            <button className="link" onClick={use}>
              Use it
            </button>
          )}
          {discard && (
            <button className="link" onClick={discard}>
              Discard
            </button>
          )}
        </div>
      )}
    </>
  );
}
