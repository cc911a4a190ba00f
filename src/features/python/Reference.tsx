import type { ReactElement } from 'react';
import { referenceEntries } from '../../../sim-engine/entry';

const ENTRIES = referenceEntries();

export function Reference(): ReactElement {
  return (
    <dl className="module-reference">
      {ENTRIES.map(({ name, parameters, text }) => (
        <div key={name}>
          <dt>
            <code>
              {!name.includes('.') && 'ls.'}
              <strong>{name}</strong>
              {parameters !== undefined && `(${parameters})`}
            </code>
          </dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}
