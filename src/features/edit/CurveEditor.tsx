import type { ReactElement } from 'react';
import { curveSchema, resolveChoice, withCurve, type OwnCurve } from '../../../sim-engine/designs';
import {
  CURVES,
  curveText,
  hasSec1,
  isOwnCurve,
  modelOf,
  ownCurve,
} from '../../../sim-engine/math';
import { giveUp } from '../../session/give-up';
import { usePart } from '../../session/use-part';
import { curvePlace } from '../../session/workspace/draft-places';
import { OtherDrafts } from '../../session/workspace/OtherDrafts';
import { Menu } from '../../ui/Menu';
import { Segments } from '../../ui/Segments';
import { CurveFacts } from './CurveFacts';
import { CurveForm, entryAtFault } from './CurveForm';
import styles from './Editor.module.css';
import { Status } from './Status';
import { SuitedDesigns } from './SuitedDesigns';
import { useConfiguration, useOwn } from './use-own';

type FieldKind = OwnCurve['field'];

const ELLIPTIC = CURVES.filter(hasSec1);

/** Small enough to work by hand. */
const STARTS: Record<FieldKind, OwnCurve> = {
  prime: { field: 'prime', modulus: '17', a: '2', b: '2', x: '5', y: '1' },
  binary: { field: 'binary', modulus: 'x^4 + x + 1', a: 'x + 1', b: '1', x: '6', y: '8' },
};

const examplesOn = (kind: FieldKind): [string, OwnCurve][] => [
  ['One to work by hand', STARTS[kind]],
  ...ELLIPTIC.filter(({ field }) => field.kind === kind).map((curve): [string, OwnCurve] => [
    curve.id,
    curveText(curve),
  ]),
];

/** Each kind of field has a form of its own, so a look at the other one costs nothing. */
function Forms(): ReactElement {
  const { design, curve, own: brought } = resolveChoice(useConfiguration());
  const [field, showField] = usePart('curve', ['prime', 'binary'], curve.field.kind);
  const theirs = brought?.curve?.field === field ? brought.curve : undefined;
  const inUse = !!theirs && isOwnCurve(curve.id);
  const isNamed = ELLIPTIC.includes(curve) && curve.field.kind === field;
  const ground = theirs ?? (isNamed ? curveText(curve) : STARTS[field]);
  const place = curvePlace(field, ground);
  const own = useOwn<OwnCurve>({
    label: 'Your curve',
    schema: curveSchema,
    ground: { place, value: ground, theirs: !!theirs },
    apply: (now, text) => withCurve(now, 'own', { ...now.own, curve: text }),
  });
  const { value, state } = own;
  // A curve that is valid may still not suit this design.
  const valid = state === 'checking' || entryAtFault(own) ? undefined : ownCurve(value);
  const suits = !valid || design.curveKinds.includes(valid.kind);
  const examples = examplesOn(field);
  const start = (name: string, example: OwnCurve): void => {
    const isExample = examples.some(([, each]) => JSON.stringify(each) === JSON.stringify(value));
    const text = `The form now holds ${example === STARTS[field] ? 'the small curve' : name}.`;
    if (isExample) own.change(example);
    else own.replace(example, text);
  };
  const headline = inUse
    ? 'A valid curve, and in use'
    : theirs
      ? `Your curve is kept, but ${curve.id} is in use`
      : isNamed
        ? `This is ${curve.id}. Change any number to make it your own`
        : 'An example, not in use. Change any number to make it your own';
  return (
    <>
      <OtherDrafts place={place} />
      <div className={styles.editor}>
        <div className={styles.toolbar}>
          <Segments<FieldKind>
            label="Field"
            options={{ prime: 'Prime field', binary: 'Binary field' }}
            value={field}
            onChange={showField}
          />
          <span className={styles.relation}>
            {modelOf({ kind: field === 'prime' ? 'weierstrass' : 'binary' }).equation}
          </span>
          <Menu items={examples.map(([label, each]) => ({ label, act: () => start(label, each) }))}>
            <button className="push">Start from…</button>
          </Menu>
          {theirs && (
            <button
              onClick={() =>
                giveUp((now) =>
                  withCurve(now, inUse ? design.defaultCurve : curve.id, {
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
        <CurveForm own={own} />
        <div className={styles.side} tabIndex={0} role="region" aria-label="What the check found">
          <Status
            own={own}
            good={inUse}
            headline={headline}
            refusal={valid ? 'A valid curve, but it cannot run here' : 'This is not a valid curve'}
          >
            {!suits && <p>{design.shortName} has no units for this kind of curve.</p>}
          </Status>
          {state === 'in force' && !inUse && (theirs || !isNamed) && suits && (
            <button
              onClick={() => giveUp((now) => withCurve(now, 'own', { ...brought, curve: value }))}
            >
              Use this curve
            </button>
          )}
          {!suits && <SuitedDesigns curve={value} place={place} />}
          {valid && <CurveFacts curve={valid} />}
        </div>
      </div>
    </>
  );
}

export default function CurveEditor(): ReactElement {
  return <Forms key={resolveChoice(useConfiguration()).curve.field.kind} />;
}
