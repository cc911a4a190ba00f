import type { ReactElement } from 'react';
import {
  CURVE_LIMITS,
  CURVES,
  curveText,
  findCurve,
  hasSec1,
  isOwnCurve,
  modelOf,
  ownCurve,
} from '../../../sim-engine/math';
import {
  curveSchema,
  DESIGNS,
  resolveChoice,
  withCurve,
  type OwnCurve,
} from '../../../sim-engine/designs';
import { editOrTell, open } from '../../session/session';
import { Segments } from '../../ui/Segments';
import { describedBy, Field } from '../../ui/Field';
import { CurveFacts } from './CurveFacts';
import { Status } from './Status';
import { useConfiguration, useOwn } from './use-own';

const ELLIPTIC = CURVES.filter(hasSec1);

/** Small enough to work by hand. */
const STARTS: Record<OwnCurve['field'], OwnCurve> = {
  prime: { field: 'prime', modulus: '17', a: '2', b: '2', x: '5', y: '1' },
  binary: { field: 'binary', modulus: 'x^4 + x + 1', a: 'x + 1', b: '1', x: '6', y: '8' },
};

const ENTRIES = ['modulus', 'a', 'b', 'x', 'y', 'order'] as const;

export default function CurveEditor(): ReactElement {
  const configuration = useConfiguration();
  const { design, curve, own: brought } = resolveChoice(configuration);
  const theirs = isOwnCurve(curve.id);
  const inForce = theirs
    ? brought!.curve!
    : ELLIPTIC.includes(curve)
      ? curveText(curve)
      : STARTS[curve.field.kind];
  const own = useOwn('curve', curveSchema, inForce, (now, text) =>
    withCurve(now, 'own', { ...now.own, curve: text }),
  );
  const { value, state, problem, change } = own;
  const prime = value.field === 'prime';
  const entryAtFault = problem?.field?.match(/^curve\.(\w+)/)?.[1];
  // A curve that is valid may still not suit this design.
  const valid = state === 'checking' || entryAtFault ? undefined : ownCurve(value);
  const suited =
    valid && !design.curveKinds.includes(valid.kind)
      ? DESIGNS.filter(({ curveKinds }) => curveKinds.includes(valid.kind))
      : [];
  const labels = {
    modulus: prime ? 'The prime p' : 'The irreducible polynomial',
    a: 'Coefficient a',
    b: 'Coefficient b',
    x: 'Base point x',
    y: 'Base point y',
    order: 'Order of the base point',
  };
  const [fewest, most] = CURVE_LIMITS.bits[value.field];
  const asides: Partial<typeof labels> = {
    modulus: `${fewest} to ${most} bits`,
    order: `counted for you up to ${CURVE_LIMITS.countedBits} bits; above, a prime`,
  };
  return (
    <div className="own-editor curve-editor">
      <div className="own-toolbar">
        <Segments
          label="Field"
          options={{ prime: 'Prime field', binary: 'Binary field' }}
          value={value.field}
          onChange={(field) => change(STARTS[field])}
        />
        <span className="relation">
          {modelOf({ kind: prime ? 'weierstrass' : 'binary' }).equation}
        </span>
        <select
          className="push"
          aria-label="Start from"
          value=""
          onChange={({ target }) =>
            change(
              target.value === 'small' ? STARTS[value.field] : curveText(findCurve(target.value)),
            )
          }
        >
          <option value="" disabled>
            Start from…
          </option>
          <option value="small">One to work by hand</option>
          {ELLIPTIC.filter(({ field }) => field.kind === value.field).map(({ id }) => (
            <option key={id}>{id}</option>
          ))}
        </select>
        {brought?.curve && (
          <button
            onClick={() =>
              editOrTell(
                withCurve(configuration, theirs ? design.defaultCurve : curve.id, {
                  ...brought,
                  curve: undefined,
                }),
              )
            }
          >
            Take it out
          </button>
        )}
      </div>
      <div className="own-form">
        {ENTRIES.map((entry) => {
          const id = `curve-${entry}`;
          const fault = entryAtFault === entry ? problem!.message : undefined;
          return (
            <Field
              key={entry}
              id={id}
              label={labels[entry]}
              aside={<span>{asides[entry]}</span>}
              problem={fault}
            >
              <textarea
                id={id}
                rows={1}
                spellCheck={false}
                value={value[entry] ?? ''}
                onChange={({ target }) => change({ ...value, [entry]: target.value })}
                {...describedBy(id, fault)}
              />
            </Field>
          );
        })}
        <p className="remark">
          Numbers are decimal, or hexadecimal if they have <code>0x</code> or a letter. A sum such
          as <code>{prime ? '2^127 - 1' : 'x^7 + x + 1'}</code> will do too.
        </p>
      </div>
      <div className="own-side" tabIndex={0} role="region" aria-label="What the check found">
        <Status
          own={own}
          theirs={theirs}
          headline={theirs ? 'A valid curve, and in use' : 'Change any number to make it your own'}
          refusal={valid ? 'A valid curve, but it cannot run here' : 'This is not a valid curve'}
        >
          {suited.length > 0 && <p>{design.shortName} has no units for this field. Run it on:</p>}
        </Status>
        {state === 'refused' && suited.length > 0 && (
          <div className="cluster wrapping">
            {suited.map(({ id, shortName }) => (
              <button
                key={id}
                onClick={() => {
                  own.discard();
                  open({ design: id, own: { curve: value } }, 'edit');
                }}
              >
                {shortName}
              </button>
            ))}
          </div>
        )}
        {valid && <CurveFacts curve={valid} />}
      </div>
    </div>
  );
}
