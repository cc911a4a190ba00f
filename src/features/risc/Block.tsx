import type { ReactElement } from 'react';
import { abridge } from '../../../sim-engine/base';
import { fitting, TYPE } from '../../session/parts/labels';
import shapes from '../../session/parts/shapes.module.css';
import { TITLE, type Box } from './boxes';
import styles from './Pipeline.module.css';

interface Props {
  box: Box;
  /** The name that lights it up. */
  part: string;
  title: string;
  note?: string;
  text?: string;
  busy?: boolean;
  className?: string;
}

export function Block({
  box,
  part,
  title,
  note = '',
  text,
  busy,
  className = '',
}: Props): ReactElement {
  const middle = box.y + box.height / 2;
  const y = text === undefined ? box.y + TITLE / 2 + 1 : middle - 7.5;
  return (
    <g className={`${shapes.block} ${busy ? shapes.busy : ''} ${className}`} data-part={part}>
      <rect {...box} rx={6} />
      <text className={shapes.title} x={box.x + 7} y={y}>
        {title}
      </text>
      <text className={shapes.note} textAnchor="end" x={box.x + box.width - 7} y={y}>
        {fitting([note], box.width - 18 - title.length * TYPE.title, TYPE.note)}
      </text>
      <text
        className={`${shapes.operation} ${busy ? '' : styles.resting}`}
        x={box.x + 7}
        y={middle + 8}
      >
        {text && abridge(text, Math.floor((box.width - 10) / TYPE.mono))}
      </text>
    </g>
  );
}
