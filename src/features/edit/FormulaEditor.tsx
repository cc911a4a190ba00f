import { useMemo, type ReactElement } from 'react';
import {
  FORMULA_ROLES,
  rolesIn,
  systemsFor,
  type FormulaRole,
} from '../../../sim-engine/algorithms';
import { resolve, taskIn, verifies } from '../../../sim-engine/designs';
import type { Curve } from '../../../sim-engine/math';
import type { Recording } from '../../session/recording';
import { showTab } from '../../session/session';
import { usePart } from '../../session/use-part';
import { RoleEditor } from './RoleEditor';
import { useConfiguration } from './use-own';

interface Props {
  recording: Recording;
  curve: Curve;
  roles: FormulaRole[];
  usual: FormulaRole;
}

function Roles({ usual, ...props }: Props): ReactElement {
  const [role, showRole] = usePart('formula', props.roles, usual);
  return <RoleEditor {...props} role={role} onRole={showRole} />;
}

export default function FormulaEditor({ recording }: { recording: Recording }): ReactElement {
  const configuration = useConfiguration();
  const { curve, values, program, own } = useMemo(() => resolve(configuration), [configuration]);
  const running = rolesIn(program);
  const roles = ('algorithm' in values ? [...FORMULA_ROLES] : running).filter(
    (role) => systemsFor(curve, role).length > 0,
  );
  if (roles.length === 0)
    return (
      <p className="placeholder">
        Your own formulas are for elliptic curves, and {curve.id} is of genus 2.
      </p>
    );
  if (own?.algorithm !== undefined || verifies(taskIn(configuration)))
    return (
      <div className="placeholder">
        <p>
          {own?.algorithm === undefined ? 'A verification' : 'Your algorithm'} takes its formulas
          from its text. A formula that you write there replaces the library’s of the same name.
        </p>
        <button onClick={() => showTab('algorithm')}>Open the algorithm</button>
      </div>
    );
  const usual = [...running.filter((each) => own?.formulas?.[each]), ...running, ...roles].find(
    (each) => roles.includes(each),
  )!;
  return <Roles key={curve.kind} {...{ recording, curve, roles, usual }} />;
}
