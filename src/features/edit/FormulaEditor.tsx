import { useMemo, type ReactElement } from 'react';
import {
  FORMULA_ROLES,
  rolesIn,
  systemsFor,
  type FormulaRole,
} from '../../../sim-engine/algorithms';
import { resolve } from '../../../sim-engine/designs';
import type { Curve } from '../../../sim-engine/math';
import type { Recording } from '../../session/recording';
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
  const usual = running.find((each) => own?.formulas?.[each]) ?? running[0];
  return <Roles key={curve.kind} {...{ recording, curve, roles, usual }} />;
}
