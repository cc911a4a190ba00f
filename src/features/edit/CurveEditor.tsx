import type { ReactElement } from 'react';
import { curveSchema, resolveChoice, withCurve, type OwnCurve } from '../../../sim-engine/designs';
import {
  CURVES,
  curveText,
  isOwnCurve,
  modelOf,
  ownCurve,
  type Curve,
  type CurveKind,
} from '../../../sim-engine/math';
import { giveUp } from '../../session/give-up';
import { usePart } from '../../session/use-part';
import { curvePlace, type CurveShape } from '../../session/workspace/draft-places';
import { OtherDrafts } from '../../session/workspace/OtherDrafts';
import { Menu } from '../../ui/Menu';
import { Segments } from '../../ui/Segments';
import { CurveFacts } from './CurveFacts';
import { CurveForm, entryAtFault } from './CurveForm';
import styles from './Editor.module.css';
import { Status } from './Status';
import { SuitedDesigns } from './SuitedDesigns';
import { useConfiguration, useOwn } from './use-own';

const SHAPES: Record<CurveShape, { label: string; kind: CurveKind }> = {
  prime: { label: 'Prime field', kind: 'weierstrass' },
  binary: { label: 'Binary field', kind: 'binary' },
  edwards: { label: 'Twisted Edwards', kind: 'edwards' },
};
const SHAPE_NAMES = Object.keys(SHAPES) as CurveShape[];

const shapeOf = ({ kind, field }: Curve): CurveShape => (kind === 'edwards' ? kind : field.kind);

/** Small enough to work by hand. */
const STARTS: Record<CurveShape, OwnCurve> = {
  prime: { field: 'prime', modulus: '17', a: '2', b: '2', x: '5', y: '1' },
  binary: { field: 'binary', modulus: 'x^4 + x + 1', a: 'x + 1', b: '1', x: '6', y: '8' },
  edwards: { field: 'prime', modulus: '17', a: '1', d: '3', x: '2', y: '5' },
};

const examplesOn = (shape: CurveShape): [string, OwnCurve][] => [
  ['One to work by hand', STARTS[shape]],
  ...CURVES.filter(({ kind }) => kind === SHAPES[shape].kind).map((curve): [string, OwnCurve] => [
    curve.id,
    curveText(curve),
  ]),
];

/** Each shape of curve has a form of its own, so a look at another costs nothing. */
function Forms(): ReactElement {
  const { design, curve, own: brought } = resolveChoice(useConfiguration());
  const [shape, showShape] = usePart('curve', SHAPE_NAMES, shapeOf(curve));
  const theirs =
    brought?.curve && shapeOf(ownCurve(brought.curve)) === shape ? brought.curve : undefined;
  const inUse = !!theirs && isOwnCurve(curve.id);
  const isNamed = CURVES.includes(curve) && curve.kind === SHAPES[shape].kind;
  const ground = theirs ?? (isNamed ? curveText(curve) : STARTS[shape]);
  const place = curvePlace(shape, ground);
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
  const examples = examplesOn(shape);
  const start = (name: string, example: OwnCurve): void => {
    const isExample = examples.some(([, each]) => JSON.stringify(each) === JSON.stringify(value));
    const text = `The form now holds ${example === STARTS[shape] ? 'the small curve' : name}.`;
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
          <Segments<CurveShape>
            label="Field"
            options={SHAPE_NAMES.map((each) => [each, SHAPES[each].label])}
            value={shape}
            onChange={showShape}
          />
          <span className={styles.relation}>{modelOf(SHAPES[shape]).equation}</span>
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
  return <Forms key={shapeOf(resolveChoice(useConfiguration()).curve)} />;
}
