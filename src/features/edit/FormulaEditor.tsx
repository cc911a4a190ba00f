import { StreamLanguage } from '@codemirror/language';
import { useMemo, useRef, useState, type ReactElement } from 'react';
import { readFileText } from '../../../sim-engine/base';
import type { Curve } from '../../../sim-engine/math';
import {
  checkFormula,
  FORMULA_LIMITS,
  FORMULA_ROLES,
  ourText,
  ROLE_NAMES,
  rolesIn,
  systemsFor,
  type FormulaRole,
} from '../../../sim-engine/algorithms';
import {
  formulaSchema,
  resolve,
  tidyOwn,
  withFormula,
  type OwnFormula,
} from '../../../sim-engine/designs';
import type { Recording } from '../../session/recording';
import { editOrTell } from '../../session/session';
import { Segments } from '../../ui/Segments';
import { TextEditor, type Mark, type TextHandle } from '../../ui/TextEditor';
import { Counterexample, Problems } from './FormulaFaults';
import { FormulaGuide } from './FormulaGuide';
import { FormulaRun } from './FormulaRun';
import { Status } from './Status';
import { useConfiguration, useOwn } from './use-own';

const LANGUAGE = StreamLanguage.define({
  token(stream) {
    if (stream.match(/^(#|\/\/).*/)) return 'comment';
    if (stream.match(/^([XYL]|Z{1,3}|XZ)[1-5]\b/)) return 'keyword';
    if (stream.match(/^\d\w*/)) return 'number';
    if (!stream.match(/^\w+/)) stream.next();
    return null;
  },
});

const ROLE_LABELS: Record<FormulaRole, string> = {
  double: 'Double',
  add: 'Add',
  step: 'Ladder step',
};

interface Props {
  recording: Recording;
  curve: Curve;
  roles: FormulaRole[];
  role: FormulaRole;
  onRole(role: FormulaRole, bringing?: OwnFormula): void;
}

function RoleEditor({ recording, curve, roles, role, onRole }: Props): ReactElement {
  const configuration = useConfiguration();
  const formulas = useMemo(() => tidyOwn(configuration.own)?.formulas ?? {}, [configuration]);
  const systems = systemsFor(curve, role);
  const systemOf = (id = ''): (typeof systems)[number] =>
    systems.find((each) => each.id === id) ?? systems[0];
  const partner = role === 'step' ? undefined : role === 'add' ? 'double' : 'add';
  const usual = systemOf(partner && formulas[partner]?.coordinates);
  const inForce = formulas[role] ?? { coordinates: usual.id, text: ourText(usual, role) };
  const own = useOwn(`${role} ${curve.kind}`, formulaSchema, inForce, (now, value) =>
    withFormula(now, role, value),
  );
  const { value, state, change } = own;
  const system = systemOf(value.coordinates);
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
  const takeOut = (which: FormulaRole): void =>
    void editOrTell(withFormula(configuration, which, undefined));
  const fits = verdict?.fits;
  const clashes = partner && formulas[partner] && usual !== system;
  return (
    <div className="own-editor formula-editor">
      <div className="own-toolbar">
        <Segments<string>
          label="Role"
          options={Object.fromEntries(roles.map((each) => [each, ROLE_LABELS[each]]))}
          value={role}
          onChange={(next) => onRole(next as FormulaRole)}
        />
        <label className="cluster">
          Coordinates
          <select
            value={system.id}
            onChange={({ target }) => {
              const untouched = value.text === ourText(system, role);
              change({
                coordinates: target.value,
                text: untouched ? ourText(systemOf(target.value), role) : value.text,
              });
            }}
          >
            {systems.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <span className="relation">{system.relation}</span>
        <button className="push" onClick={() => picker.current!.click()}>
          Open .op3
        </button>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ target }) => {
            // One character too many is enough to have it refused.
            const start = target.files![0]?.slice(0, 4 * (FORMULA_LIMITS.characters + 1));
            if (start) void readFileText(start).then((text) => change({ ...value, text }));
            target.value = '';
          }}
        />
        {formulas[role] && <button onClick={() => takeOut(role)}>Take it out</button>}
      </div>
      <TextEditor
        ref={editor}
        label="Formula text"
        language={LANGUAGE}
        text={value.text}
        marks={marks}
        onChange={(text) => change({ ...value, text })}
      />
      <div className="own-side" tabIndex={0} role="region" aria-label="What the check found">
        <Status
          own={own}
          theirs={!!formulas[role]}
          headline={
            formulas[role]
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
          <button
            onClick={() => {
              const moved = { ...value, coordinates: fits.system.id };
              if (fits.role === role) return change(moved);
              own.discard();
              onRole(fits.role, moved);
            }}
          >
            Use it as the {fits.system.name} {ROLE_NAMES[fits.role]}
          </button>
        )}
        {state === 'refused' && verdict?.checked && clashes && (
          <button onClick={() => takeOut(partner)}>Take your {ROLE_NAMES[partner]} out</button>
        )}
        {verdict?.counterexample && (
          <Counterexample curve={curve} role={role} trial={verdict.counterexample} />
        )}
        {state === 'in force' && verdict?.checked && (
          <FormulaRun recording={recording} checked={verdict.checked} theirs={!!formulas[role]} />
        )}
        <FormulaGuide curve={curve} role={role} system={system} />
      </div>
    </div>
  );
}

export default function FormulaEditor({ recording }: { recording: Recording }): ReactElement {
  const configuration = useConfiguration();
  const { curve, values, program, own } = useMemo(() => resolve(configuration), [configuration]);
  const running = rolesIn(program);
  const roles = ('algorithm' in values ? [...FORMULA_ROLES] : running).filter(
    (role) => systemsFor(curve, role).length > 0,
  );
  const [chosen, setChosen] = useState<FormulaRole>();
  if (roles.length === 0)
    return (
      <p className="placeholder">
        Your own formulas are for elliptic curves, and {curve.id} is of genus 2.
      </p>
    );
  const role =
    roles.find((each) => each === chosen) ??
    running.find((each) => own?.formulas?.[each]) ??
    running[0];
  // The role stays when a formula changes the algorithm, or is taken out.
  if (role !== chosen) setChosen(role);
  const move = (next: FormulaRole, bringing?: OwnFormula): void => {
    setChosen(next);
    if (bringing) editOrTell(withFormula(configuration, next, bringing));
  };
  return (
    <RoleEditor
      key={curve.kind}
      recording={recording}
      curve={curve}
      roles={roles}
      role={role}
      onRole={move}
    />
  );
}
