import type { ReactElement } from 'react';
import { describeField, isOwnCurve, modelOf, type Curve } from '../../../sim-engine/math';
import { curvesFor, withCurve, type Configuration } from '../../../sim-engine/designs';
import { Field } from '../../ui/Field';
import { Powers } from '../../ui/Powers';
import { GLOSSARY } from '../glossary/glossary';
import { editOrTell, tellLoss } from '../session';

export function CurveField({
  configuration,
  curve,
}: {
  configuration: Configuration;
  curve: Curve;
}): ReactElement {
  const changeCurve = (id: string): void => {
    const next = withCurve(configuration, id);
    if (editOrTell(next)) tellLoss(configuration, next);
  };
  const over = `${curve.field.kind} field` as const;
  const help = `The curve that P lies on. This one is over a ${over}. ${GLOSSARY[over]}`;
  return (
    <Field
      id="curve"
      label="Curve"
      help={<Powers text={help} />}
      aside={<span>{modelOf(curve).equation}</span>}
    >
      <select id="curve" value={curve.id} onChange={(event) => changeCurve(event.target.value)}>
        {curvesFor(configuration).map(({ id, aliases, field }) => (
          <option key={id} value={id} title={aliases?.join(', ')}>
            {isOwnCurve(id) ? 'Your own' : id},{' '}
            {field.kind === 'prime' ? `${field.bits} bits` : describeField(field)}
          </option>
        ))}
      </select>
    </Field>
  );
}
