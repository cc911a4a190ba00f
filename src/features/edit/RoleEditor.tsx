// The editor of one formula: a doubling, an addition or a ladder step.
import { useMemo, useRef, type ReactElement } from 'react';
import {
  checkFormula,
  FORMULA_LIMITS,
  ourText,
  ROLE_NAMES,
  systemsFor,
  type Coordinates,
  type FormulaRole,
} from '../../../sim-engine/algorithms';
import { readFileText } from '../../../sim-engine/base';
import { formulaSchema, tidyOwn, withFormula, type OwnFormula } from '../../../sim-engine/designs';
import type { Curve } from '../../../sim-engine/math';
import { giveUp } from '../../session/give-up';
import { Term } from '../../session/glossary/Term';
import { warn } from '../../session/notices';
import type { Recording } from '../../session/recording';
import { session } from '../../session/session';
import { formulaPlace } from '../../session/workspace/draft-places';
import { draftAt, dropDraft } from '../../session/workspace/drafts';
import { OtherDrafts } from '../../session/workspace/OtherDrafts';
import { Segments } from '../../ui/Segments';
import { useStore } from '../../ui/store';
import { TextEditor, type Mark, type TextHandle } from '../../ui/TextEditor';
import styles from './Editor.module.css';
import { THREE_OPERAND } from './formula-language';
import { Counterexample, Problems } from './FormulaFaults';
import { FormulaGuide } from './FormulaGuide';
import { FormulaRun } from './FormulaRun';
import { Status } from './Status';
import { useConfiguration, useOwn, type Ground } from './use-own';

const ROLE_LABELS: Record<FormulaRole, string> = {
  double: 'Double',
  add: 'Add',
  step: 'Ladder step',
};

/** These two must have the same coordinates. */
const PARTNERS: Partial<Record<FormulaRole, FormulaRole>> = { double: 'add', add: 'double' };

type Formulas = Partial<Record<FormulaRole, OwnFormula>>;

function systemOf(curve: Curve, role: FormulaRole, id?: string): Coordinates {
  const systems = systemsFor(curve, role);
  return systems.find((each) => each.id === id) ?? systems[0];
}

function groundOf(curve: Curve, role: FormulaRole, formulas: Formulas): Ground<OwnFormula> {
  const partner = PARTNERS[role];
  const usual = systemOf(curve, role, partner && formulas[partner]?.coordinates);
  const value = formulas[role] ?? { coordinates: usual.id, text: ourText(usual, role) };
  return { place: formulaPlace(role, curve.kind, value), value, theirs: !!formulas[role] };
}

interface Props {
  recording: Recording;
  curve: Curve;
  roles: FormulaRole[];
  role: FormulaRole;
  onRole(role: FormulaRole): void;
}

export function RoleEditor({ recording, curve, roles, role, onRole }: Props): ReactElement {
  const configuration = useConfiguration();
  const working = useStore(session, (state) => state.working);
  const formulas = useMemo(() => tidyOwn(configuration.own)?.formulas ?? {}, [configuration]);
  const ground = groundOf(curve, role, formulas);
  const { theirs } = ground;
  const own = useOwn<OwnFormula>({
    label: 'Your formula',
    schema: formulaSchema,
    ground,
    apply: (now, value) => withFormula(now, role, value),
  });
  const { value, state, change } = own;
  const system = systemOf(curve, role, value.coordinates);
  const verdict = useMemo(
    () =>
      state === 'checking'
        ? undefined
        : checkFormula(curve, role, { coordinates: value.coordinates, text: value.text }),
    [state, curve, role, value.coordinates, value.text],
  );
  const marks = useMemo(
    (): Mark[] => [
      ...(verdict?.problems ?? []),
      ...(verdict?.unusedLines ?? []).map((line) => ({
        line,
        severity: 'warning' as const,
        message: 'No output needs this line, so it is left out.',
      })),
    ],
    [verdict],
  );
  const editor = useRef<TextHandle>(null);
  const picker = useRef<HTMLInputElement>(null);
  const takeOut = (which: FormulaRole): void => giveUp((now) => withFormula(now, which, undefined));
  const openFile = (file: File): Promise<void> =>
    // One character too many is enough to have it refused.
    readFileText(file.slice(0, 4 * (FORMULA_LIMITS.characters + 1))).then(
      (text) => own.replace({ ...value, text }, `The editor now holds ${file.name}.`),
      ({ message }: Error) => warn(`${file.name} could not be opened. ${message}`),
    );
  const moveTo = (other: FormulaRole, coordinates: string): void => {
    if (other === role) return change({ ...value, coordinates });
    const there = groundOf(curve, other, formulas);
    // Undo takes the text from there again, so where there is something to undo, it also stays here.
    if (!there.theirs && !draftAt(there.place)) dropDraft(ground.place);
    own.replace({ ...value, coordinates }, `It is now the ${ROLE_NAMES[other]}.`, there);
    onRole(other);
  };
  const fits = verdict?.fits;
  const partner = PARTNERS[role];
  const clashes = partner && formulas[partner] && formulas[partner].coordinates !== system.id;
  return (
    <>
      <OtherDrafts place={ground.place} />
      <div className={styles.editor}>
        <div className={styles.toolbar}>
          <Segments<FormulaRole>
            label="Role"
            options={roles.map((each) => [each, ROLE_LABELS[each]])}
            value={role}
            onChange={onRole}
          />
          <label>
            <Term of="projective">Coordinates</Term>
            <select
              value={system.id}
              onChange={({ target }) => {
                const untouched = value.text === ourText(system, role);
                change({
                  coordinates: target.value,
                  text: untouched ? ourText(systemOf(curve, role, target.value), role) : value.text,
                });
              }}
            >
              {systemsFor(curve, role).map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </select>
          </label>
          <span className={styles.relation}>{system.relation}</span>
          <button className="push" onClick={() => picker.current!.click()}>
            Open .op3
          </button>
          <input
            ref={picker}
            type="file"
            hidden
            data-testid="formula-file"
            onChange={({ target }) => {
              if (target.files?.[0]) void openFile(target.files[0]).then(() => (target.value = ''));
            }}
          />
          {theirs && <button onClick={() => takeOut(role)}>Take it out</button>}
        </div>
        <TextEditor
          // Each role has its own history, so that Ctrl+Z never brings another's text into it.
          key={role}
          ref={editor}
          className={styles.text}
          label="Formula text"
          language={THREE_OPERAND}
          text={value.text}
          marks={marks}
          onChange={(text) => change({ ...value, text })}
        />
        <div className={styles.side} tabIndex={0} role="region" aria-label="What the check found">
          <Status
            own={own}
            good={theirs}
            headline={
              theirs
                ? `Right on ${verdict?.checked?.trials} random points, and in use`
                : `Paste your ${ROLE_NAMES[role]} over ours, or edit it`
            }
            refusal={verdict?.counterexample ? 'The formula is wrong' : 'The formula cannot run'}
          >
            {verdict && !verdict.checked && (
              <Problems verdict={verdict} onLine={(line) => editor.current!.goTo(line)} />
            )}
          </Status>
          {state === 'refused' && fits && roles.includes(fits.role) && (
            <button onClick={() => moveTo(fits.role, fits.system.id)}>
              Use it as the {fits.system.name} {ROLE_NAMES[fits.role]}
            </button>
          )}
          {state === 'refused' && verdict?.checked && clashes && (
            <button onClick={() => takeOut(partner)}>Take your {ROLE_NAMES[partner]} out</button>
          )}
          {verdict?.counterexample && (
            <Counterexample curve={curve} role={role} trial={verdict.counterexample} />
          )}
          {state === 'in force' && verdict?.checked && !working && (
            <FormulaRun recording={recording} checked={verdict.checked} theirs={theirs} />
          )}
          <FormulaGuide curve={curve} role={role} system={system} />
        </div>
      </div>
    </>
  );
}
