import type { ReactElement } from 'react';
import type { OwnCurve } from '../../../sim-engine/designs';
import { CURVE_LIMITS } from '../../../sim-engine/math';
import { GLOSSARY } from '../../session/glossary/glossary';
import { describedBy, Field } from '../../ui/Field';
import styles from './CurveForm.module.css';
import editor from './Editor.module.css';
import type { Own } from './use-own';

type Entry = Exclude<keyof OwnCurve, 'field'>;

export const entryAtFault = ({ problem }: Own<OwnCurve>): string | undefined =>
  problem?.field?.match(/^curve\.(\w+)/)?.[1];

export function CurveForm({ own }: { own: Own<OwnCurve> }): ReactElement {
  const { value, problem, change } = own;
  const [prime, edwards] = [value.field === 'prime', value.d !== undefined];
  const [fewest, most] = CURVE_LIMITS.bits[value.field];
  const entries: [Entry, label: string, aside?: string, help?: string][] = [
    [
      'modulus',
      prime ? 'The prime p' : 'The irreducible polynomial',
      `${fewest} to ${most} bits`,
      GLOSSARY[`${value.field} field`],
    ],
    ['a', 'Coefficient a', edwards ? 'a square' : undefined],
    edwards ? ['d', 'Coefficient d', 'not a square'] : ['b', 'Coefficient b'],
    ['x', 'Base point x'],
    ['y', 'Base point y'],
    [
      'order',
      'Order of the base point',
      `counted for you up to ${CURVE_LIMITS.countedBits} bits; above, a prime`,
      `The smallest n for which n times the base point is ${edwards ? 'the neutral element, (0, 1)' : 'infinity'}.`,
    ],
  ];
  return (
    <div className={styles.form}>
      {entries.map(([entry, label, aside, help]) => {
        const id = `curve-${entry}`;
        const fault = entryAtFault(own) === entry ? problem!.message : undefined;
        return (
          <Field key={entry} {...{ id, label, help }} aside={<span>{aside}</span>} problem={fault}>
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
      <p className={editor.remark}>
        Numbers are decimal, or hexadecimal if they have <code>0x</code> or a letter. A sum such as{' '}
        <code>{prime ? '2^127 - 1' : 'x^7 + x + 1'}</code> will do too.
      </p>
    </div>
  );
}
