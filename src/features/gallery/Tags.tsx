import type { ReactElement } from 'react';
import { PARALLELISM_LEVELS, type ParallelismLevel } from '../../../sim-engine/designs';
import type { TermName } from '../../session/glossary/glossary';
import { Explained } from './Explained';
import styles from './Tags.module.css';

function Tag(props: {
  name: string;
  term?: TermName;
  meaning?: string;
  className?: string;
}): ReactElement {
  return (
    <Explained term={props.term} text={props.meaning}>
      {(id) => (
        <span className={`tag ${props.className ?? ''}`} tabIndex={0} aria-describedby={id}>
          {props.name}
        </span>
      )}
    </Explained>
  );
}

export function ConstantTimeTag(): ReactElement {
  return <Tag name="constant time" term="constant time" className={styles.safe} />;
}

/** `levels` says how a design is parallel at each level that it uses. */
export function LevelTags({
  levels,
}: {
  levels: Partial<Record<ParallelismLevel, string>>;
}): ReactElement {
  return (
    <p className={styles.levels}>
      {Object.entries(levels).map(([level, how]) => {
        const { name, what } = PARALLELISM_LEVELS[level as ParallelismLevel];
        return (
          <Tag
            key={level}
            name={name.toLowerCase()}
            meaning={`It is parallel at the ${name.toLowerCase()} level. ${what} ${how}.`}
          />
        );
      })}
    </p>
  );
}
