// The side panel: which designs are compared.
import { useState, type ReactElement } from 'react';
import { DESIGNS, findDesign, READY_MADE, type Configuration } from '../../../sim-engine/designs';
import { comparedDesign, LETTERS, type ComparedDesign } from '../../../sim-engine/studies';
import { notices, tell } from '../../session/notices';
import { session } from '../../session/session';
import { Field } from '../../ui/Field';
import { useStore } from '../../ui/store';
import { compared } from './comparison';
import { change, openReadyMade, orTell, readyMadeOf, takeAway } from './comparison-address';
import { DesignCard } from './DesignCard';
import styles from './DesignList.module.css';
import { LikeForLike } from './LikeForLike';
import { distinctions } from './names';

/** Like for like would change it, and it was asked for as it is. */
function addExplored(designs: ComparedDesign[], explored: Configuration): void {
  const last = Math.min(designs.length, LETTERS.length - 1);
  const changes = { designs: [...designs.slice(0, last), comparedDesign(explored)], alike: false };
  if (last === designs.length) change(changes);
  else takeAway(last, changes, `The design in Explore has replaced ${LETTERS[last]}.`);
  if ((explored.scalar ?? explored.point ?? explored.inputs) === undefined) return;
  const { text = '', undo } = notices.get().news ?? {};
  const inputs = `${LETTERS[last]} runs on the default inputs, as the others do, and not on yours.`;
  tell(`${text} ${inputs}`.trim(), undo);
}

export function DesignList(): ReactElement {
  const comparison = useStore(compared, (state) => state.comparison);
  const explored = useStore(session, (state) => state.configuration);
  // One at a time, which keeps the panel short and the ids of the fields unique.
  const [unfolded, setUnfolded] = useState<number>();
  const { designs } = comparison;
  const readyMade = readyMadeOf(designs);
  const full = designs.length === LETTERS.length;
  const add = (design: ComparedDesign): void =>
    orTell(() => change({ designs: [...designs, design] }));
  return (
    <aside className={styles.list} aria-label="Compared designs">
      <Field id="ready-made" label="Comparison">
        <select
          id="ready-made"
          value={readyMade?.title ?? ''}
          onChange={({ target }) => {
            setUnfolded(undefined);
            openReadyMade(READY_MADE.find(({ title }) => title === target.value)!);
          }}
        >
          {!readyMade && <option value="">Your own</option>}
          {READY_MADE.map(({ title }) => (
            <option key={title}>{title}</option>
          ))}
        </select>
      </Field>
      {readyMade && <p className={styles.remark}>{readyMade.lesson}</p>}
      <LikeForLike />
      <ul>
        {distinctions(designs).map((detail, index) => (
          <DesignCard
            key={index}
            comparison={comparison}
            index={index}
            detail={detail}
            unfolded={unfolded === index}
            onUnfold={setUnfolded}
          />
        ))}
      </ul>
      <div className={styles.add}>
        {!full && (
          <select
            aria-label="Add a design"
            value=""
            onChange={({ target: { value } }) =>
              add(designs[LETTERS.indexOf(value)] ?? { design: value })
            }
          >
            <option value="">Add a design…</option>
            {LETTERS.slice(0, designs.length).map((letter) => (
              <option key={letter} value={letter}>
                A copy of {letter}
              </option>
            ))}
            {DESIGNS.map(({ id, shortName }) => (
              <option key={id} value={id}>
                {shortName}
              </option>
            ))}
          </select>
        )}
        {explored && (
          <button
            title={`${findDesign(explored.design).shortName}, as set in Explore, on the default inputs`}
            data-once
            onClick={() => orTell(() => addExplored(designs, explored))}
          >
            {full ? `Replace ${LETTERS.at(-1)} from Explore` : 'Add the one in Explore'}
          </button>
        )}
      </div>
    </aside>
  );
}
