import type { ReactNode } from 'react';
import { isOffered, resolveChoice, type Configuration } from '../../../sim-engine/designs';
import { edit } from '../../session/session';
import { CurveField } from '../../session/settings/CurveField';
import { PointField, ScalarField } from '../../session/settings/JobFields';
import { ParameterField } from '../../session/settings/ParameterField';
import { TaskField } from '../../session/settings/TaskField';
import { TaskInputField } from '../../session/settings/TaskInputField';

/** The workbench's own fields, but only those that a step is about. */
export function StepControls({
  names,
  configuration,
}: {
  names: string[];
  configuration: Configuration;
}): ReactNode {
  const { design, curve, values } = resolveChoice(configuration);
  const parameters = design.parameters(curve);
  return names.map((name) => {
    const key = `${design.id} ${curve.id} ${values.task} ${name}`;
    if (name === 'curve')
      return <CurveField key={name} configuration={configuration} curve={curve} />;
    if (name === 'task') return <TaskField key={name} configuration={configuration} />;
    if (name === 'scalar')
      return <ScalarField key={key} configuration={configuration} curve={curve} />;
    if (name === 'point')
      return <PointField key={key} configuration={configuration} curve={curve} />;
    const parameter = parameters.find((each) => each.name === name);
    const change = (value: string | number): void =>
      edit(name, { ...configuration, parameters: { ...values, [name]: value } });
    if (!parameter)
      return <TaskInputField key={key} name={name} configuration={configuration} curve={curve} />;
    return (
      isOffered(parameter, values) && (
        <ParameterField key={key} parameter={parameter} value={values[name]} onChange={change} />
      )
    );
  });
}
