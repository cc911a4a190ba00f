import type { ReactElement } from 'react';
import { formatOperation } from '../../../sim-engine/compile';
import type { Recording } from '../../session/recording';
import { select } from '../../session/view';
import { BlockHeading } from './BlockHeading';
import { useBlock } from './use-block';
import { useFollow } from './use-follow';

export default function FormulaPane({ recording }: { recording: Recording }): ReactElement {
  const { block, classes } = useBlock(recording);
  const pane = useFollow(classes.join());
  const { operations } = block.schedule;
  const lines = [...operations.keys()].sort((a, b) => operations[a].line - operations[b].line);
  return (
    <>
      <BlockHeading machine={recording.processor.machine} block={block} />
      <div className="pane-body" ref={pane}>
        <ol className="formula">
          {lines.map((i) => (
            <li key={i}>
              <button
                className={`dotted ${classes[i]}`}
                aria-pressed={classes[i].includes('selected')}
                title={
                  operations[i].routing
                    ? 'Added by the compiler: another memory needs this value.'
                    : undefined
                }
                onClick={() => select(block.firstRow + i)}
              >
                {formatOperation(operations[i])}
              </button>
            </li>
          ))}
        </ol>
      </div>
    </>
  );
}
