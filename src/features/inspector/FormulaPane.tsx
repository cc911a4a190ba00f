import type { CSSProperties, ReactElement } from 'react';
import { formatOperation } from '../../../sim-engine/compile';
import type { Recording } from '../../session/recording';
import { select } from '../../session/view';
import { PaneBody } from '../../session/parts/Pane';
import { BlockHeading } from './BlockHeading';
import styles from './FormulaPane.module.css';
import { useBlock } from './use-block';
import { useFollow } from './use-follow';

/** A block of up to so many lines has room for columns as wide as its longest. */
const FEW_LINES = 12;

export default function FormulaPane({ recording }: { recording: Recording }): ReactElement {
  const { block, kinds, states } = useBlock(recording);
  const pane = useFollow(states.join());
  const { operations } = block.schedule;
  const lines = [...operations.keys()].sort((a, b) => operations[a].line - operations[b].line);
  const texts = operations.map((operation) => formatOperation(operation));
  const longest = texts.length > FEW_LINES ? 0 : Math.max(0, ...texts.map(({ length }) => length));
  return (
    <>
      <BlockHeading machine={recording.processor.machine} block={block} />
      <PaneBody ref={pane} tabIndex={undefined}>
        <ol
          className={styles.formula}
          style={{ '--longest': longest } as CSSProperties}
          data-testid="formula"
        >
          {lines.map((i) => (
            <li key={i}>
              <button
                className={`dotted ${kinds[i]}`}
                data-state={states[i]}
                aria-pressed={states[i].includes('selected')}
                title={
                  operations[i].routing
                    ? 'Added by the compiler: another memory needs this value.'
                    : undefined
                }
                onClick={() => select(block.firstRow + i)}
              >
                {texts[i]}
              </button>
            </li>
          ))}
        </ol>
      </PaneBody>
    </>
  );
}
