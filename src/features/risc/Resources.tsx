// What the last stage works with: the registers, the units and the data memory.
import type { ReactElement } from 'react';
import { abridge } from '../../../sim-engine/base';
import type { Extension } from '../../../sim-engine/compile';
import { hexWord } from '../../../sim-engine/drawing';
import type { Replay } from '../../../sim-engine/simulate';
import { TYPE } from '../../session/parts/labels';
import shapes from '../../session/parts/shapes.module.css';
import { Block } from './Block';
import { below, GAP, part, type Box } from './boxes';
import { regionsOf, type Moment } from './moment';
import styles from './Pipeline.module.css';
import { Wire } from './Wire';

interface Props {
  replay: Replay;
  moment: Moment;
  box: Box;
}

const EXTENSION_UNITS: Record<Extension, string | undefined> = {
  none: undefined,
  fused: 'Shift and combine',
  serial: 'Bit-serial product',
  parallel: '32 × 32 array',
};

export function Registers({ moment: { registers, reads, written }, box }: Props): ReactElement {
  return (
    <>
      <Block box={box} part="registers" title="Registers" note="16 × 32 bits" />
      {Array.from(registers, (word, i) => {
        const cell = part(part(below(box), 'x', i >> 2, 4, 3), 'y', i & 3, 4, 3);
        const state = i === written ? 'writing' : reads.includes(i) ? 'reading' : 'given';
        return (
          <g key={i} className={shapes.cell} data-state={state}>
            <rect {...cell} rx={3} />
            <text x={cell.x + cell.width / 2} y={cell.y + cell.height / 2}>
              <tspan className={state === 'writing' ? undefined : styles.name}>
                {`r${i}`.padEnd(3, '\u00a0')}
              </tspan>
              <tspan dx={4}>{hexWord(word)}</tspan>
            </text>
          </g>
        );
      })}
    </>
  );
}

export function Units({
  replay,
  moment: { work, reads, written, access },
  box,
}: Props): ReactElement {
  const { extension } = replay.firmware;
  const units = Object.entries({
    alu: 'ALU and shifter',
    extension: EXTENSION_UNITS[extension],
    memory: 'Load and store',
  }).filter(([, title]) => title);
  return (
    <>
      {units.map(([unit, title], i) => {
        const own = part(box, 'y', i, units.length, 5);
        const y = own.y + own.height / 2;
        const busy = work?.unit === unit;
        const lent =
          unit === 'alu' &&
          extension === 'serial' &&
          work?.unit === 'extension' &&
          written === undefined;
        const end = own.x + own.width;
        return (
          <g key={unit}>
            <Wire
              from={own.x - GAP}
              to={own.x}
              y={y}
              lit={busy}
              left={busy && written !== undefined}
              right={busy && reads.length > 0}
            />
            {unit === 'memory' && (
              <Wire
                from={end}
                to={end + GAP}
                y={y}
                lit={busy}
                left={access?.store === false}
                right={access?.store}
              />
            )}
            <Block
              box={own}
              part={unit}
              title={title!}
              text={busy ? work.text : lent ? 'lends its XOR' : 'idle'}
              busy={busy || lent}
            />
          </g>
        );
      })}
    </>
  );
}

export function DataMemory({ replay, moment: { access }, box }: Props): ReactElement {
  const regions = regionsOf(replay.firmware);
  return (
    <>
      <Block box={box} part="memory" title="Data memory" />
      {regions.map(([region, name], i) => {
        const cell = part(below(box), 'y', i, regions.length, 3);
        const mine = access?.region === region;
        return (
          <g
            key={region}
            className={`${shapes.cell} ${mine ? '' : styles.region}`}
            data-state={mine ? (access.store ? 'writing' : 'reading') : 'given'}
          >
            <rect {...cell} rx={3} />
            <text x={cell.x + cell.width / 2} y={cell.y + cell.height / 2}>
              {mine ? abridge(access.word, Math.floor(cell.width / TYPE.mono)) : name}
            </text>
          </g>
        );
      })}
    </>
  );
}
