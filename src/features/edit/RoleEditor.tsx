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
import {
  formulaSchema,
  resolveChoice,
  tidyOwn,
  withFormula,
  type Configuration,
  type OwnFormula,
} from '../../../sim-engine/designs';
import type { Curve } from '../../../sim-engine/math';
import { giveUp } from '../../session/give-up';
import { Term } from '../../session/glossary/Term';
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
import { useTextFile } from './use-text-file';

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

/** Says so, if a formula in this role would put another algorithm in the place of the present one. */
function describeSwitch(
  configuration: Configuration,
  role: FormulaRole,
  formula: OwnFormula,
): string | undefined {
  const { design, curve, values } = resolveChoice(configuration);
  const next = withFormula(configuration, role, formula).parameters!.algorithm;
  const menu = design.parameters(curve).find(({ name }) => name === 'algorithm');
  if (menu?.kind !== 'choice' || next === values.algorithm) return undefined;
  const [from, to] = [values.algorithm, next].map(
    (name) => menu.choices.find(({ value }) => value === name)?.label,
  );
  const leaks = menu.constantTime?.includes(values.algorithm) && !menu.constantTime.includes(next);
  return `${from} has no place for your ${ROLE_NAMES[role]}, so with it the algorithm becomes ${to}${leaks ? ', which is not constant-time' : ''}. To keep ${from}, write the formula into its text, under Algorithm.`;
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
  const takeOut = (which: FormulaRole): void => giveUp((now) => withFormula(now, which, undefined));
  const file = useTextFile({
    ending: 'op3',
    mostCharacters: FORMULA_LIMITS.characters,
    testId: 'formula-file',
    take: (text, news) => own.replace({ ...value, text }, news),
  });
  const moveTo = (other: FormulaRole, coordinates: string): void => {
    if (other === role) return change({ ...value, coordinates });
    const there = groundOf(curve, other, formulas);
    // Undo takes the text from there again, so where there is something to undo, it also stays here.
    if (!there.theirs && !draftAt(there.place)) dropDraft(ground.place);
    own.replace({ ...value, coordinates }, `It is now the ${ROLE_NAMES[other]}.`, there);
    onRole(other);
  };
  const switches = describeSwitch(configuration, role, ground.value);
  const fits = verdict?.fits;
  const partner = PARTNERS[role];
  const clashes = partner && formulas[partner] && formulas[partner].coordinates !== system.id;
  return (
    <>
      <OtherDrafts place={ground.place} />
      <div className={styles.editor} {...file.drop}>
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
          {file.button}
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
          {switches && <p className={styles.warning}>{switches}</p>}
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
          {state === 'in force' && verdict?.checked && !working && !switches && (
            <FormulaRun recording={recording} checked={verdict.checked} theirs={theirs} />
          )}
          <FormulaGuide curve={curve} role={role} system={system} />
        </div>
      </div>
    </>
  );
}
