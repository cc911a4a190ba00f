// The side panel: which designs are compared.
import { useState, type ReactElement } from 'react';
import { InputError } from '../../../sim-engine/base';
import {
  choiceIn,
  DESIGNS,
  findDesign,
  READY_MADE,
  type Choice,
  type Configuration,
  type ReadyMade,
} from '../../../sim-engine/designs';
import { holdAlike, LETTERS, USUAL } from '../../../sim-engine/studies';
import { compared, keyOf } from './comparison';
import { change, changeOrTell } from './comparison-address';
import { session } from '../../session/session';
import { useStore } from '../../ui/store';
import { Field } from '../../ui/Field';
import { DesignCard } from './DesignCard';
import { LikeForLike } from './LikeForLike';
import { distinctions } from './names';

function readyMadeOf(designs: Choice[]): ReadyMade | undefined {
  const keys = designs.map(keyOf).join();
  return READY_MADE.find(({ comparison: own }) => {
    if (own.designs[0].design !== designs[0].design) return false;
    return (own.alike ? holdAlike(own.designs) : own.designs).map(keyOf).join() === keys;
  });
}

export function DesignList(): ReactElement {
  const comparison = useStore(compared, (state) => state.comparison);
  const explored = useStore(session, (state) => state.configuration);
  // One at a time, which keeps the panel short and the ids of the fields unique.
  const [unfolded, setUnfolded] = useState<number>();
  const { designs } = comparison;
  const readyMade = readyMadeOf(designs);
  const full = designs.length === LETTERS.length;
  const add = (choice: Configuration, alike = comparison.alike): void => {
    const kept = designs.slice(0, LETTERS.length - 1);
    changeOrTell(() => {
      if (choice.program === undefined) return { designs: [...kept, choiceIn(choice)], alike };
      throw new InputError(
        'Side by side runs the designs’ own programs, and cannot take yours. A sweep can.',
      );
    });
  };
  return (
    <aside className="settings" aria-label="Compared designs">
      <Field id="ready-made" label="Comparison">
        <select
          id="ready-made"
          value={readyMade?.title ?? ''}
          onChange={({ target }) => {
            setUnfolded(undefined);
            change({
              ...USUAL,
              ...READY_MADE.find(({ title }) => title === target.value)!.comparison,
            });
          }}
        >
          {!readyMade && <option value="">Your own</option>}
          {READY_MADE.map(({ title }) => (
            <option key={title}>{title}</option>
          ))}
        </select>
      </Field>
      {readyMade && <p className="aside">{readyMade.lesson}</p>}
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
      <div className="add-design">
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
            title={`${findDesign(explored.design).shortName}, as set in Explore, on the default scalar`}
            // Like for like would change it, and it was asked for as it is.
            onClick={() => add(explored, false)}
          >
            {full ? `Replace ${LETTERS.at(-1)} from Explore` : 'Add the one in Explore'}
          </button>
        )}
      </div>
    </aside>
  );
}
