import type { ReactElement } from 'react';
import { KINDS } from '../../../sim-engine/model';
import { PARALLELISM_LEVELS } from '../../../sim-engine/designs';
import { hashOf } from '../../session/router';
import { Icon } from '../../ui/Icon';
import styles from './Key.module.css';
import tags from './Tags.module.css';

/** What the cards' colours and tags mean. */
export function Key(): ReactElement {
  return (
    <section className={styles.key} aria-labelledby="key-title">
      <h2 id="key-title">Reading a card</h2>
      <p>Each chart is one pass of the main loop, from a run that this tab has just simulated.</p>
      <ul>
        {Object.entries(KINDS).map(([kind, name]) => (
          <li key={kind} className={`dotted kind-${kind}`}>
            {name}
          </li>
        ))}
      </ul>
      <p>Grey tags name the levels at which a design is parallel, after Laue and Huss.</p>
      <dl>
        {Object.values(PARALLELISM_LEVELS).map(({ name, what }) => (
          <div key={name}>
            <dt>
              <span className="tag">{name.toLowerCase()}</span>
            </dt>
            <dd>{what}</dd>
          </div>
        ))}
        <div>
          <dt>
            <span className={`tag ${tags.safe}`}>constant time</span>
          </dt>
          <dd>The same cycles for every scalar.</dd>
        </div>
      </dl>
      <a href={hashOf('papers')}>
        See the published figures beside ours <Icon name="arrow" />
      </a>
    </section>
  );
}
