// The processor at the cursor: its three stages, and under them what the last one works with.
import type { ReactElement } from 'react';
import { listingOf } from '../../../sim-engine/compile';
import type { Replay } from '../../../sim-engine/simulate';
import { Drawing } from '../../session/parts/Drawing';
import { clipped, TYPE } from '../../session/parts/labels';
import shapes from '../../session/parts/shapes.module.css';
import type { Recording } from '../../session/recording';
import { useCycle } from '../../session/view';
import type { Size } from '../../ui/use-size';
import { GAP, MARGIN, type Box } from './boxes';
import { kindClass } from './kind-class';
import { momentAt } from './moment';
import styles from './Pipeline.module.css';
import { DataMemory, Registers, Units } from './Resources';
import { Stages } from './Stages';

const LEAST: Size = { width: 612, height: 215 };
/** A much taller panel leaves a margin. */
const MOST_HEIGHT = 400;

function Processor({ replay, size }: { replay: Replay; size: Size }): ReactElement {
  const { firmware, execution } = replay;
  const cycle = Math.min(useCycle(), execution.cycles - 1);
  const moment = momentAt(replay, cycle);
  const { routine, heading } = listingOf(firmware)[moment.row.pc];
  const label = routine?.label ?? 'main';

  const height = Math.min(size.height, MOST_HEIGHT);
  const top = (size.height - height) / 2;
  const inner = size.width - 2 * MARGIN;
  const stages = { x: MARGIN, y: top + MARGIN, width: inner, height: 0.19 * height };
  const caption = { x: MARGIN, y: top + height - MARGIN - 20, width: inner, height: 20 };
  const y = stages.y + stages.height + 12;
  const column = (x: number, share: number): Box => ({
    x,
    y,
    width: share * (inner - 2 * GAP),
    height: caption.y - 6 - y,
  });
  const registers = column(MARGIN, 0.62);
  const units = column(registers.x + registers.width + GAP, 0.205);
  const memory = column(units.x + units.width + GAP, 0.175);
  const shared = { replay, moment };
  return (
    <g className={kindClass(firmware, moment.row.pc) || styles.plain}>
      <path className={shapes.control} d={`M${units.x + units.width * 0.75} ${y - 12}v12`} />
      <Stages {...shared} box={stages} cycle={cycle} />
      <Registers {...shared} box={registers} />
      <Units {...shared} box={units} />
      <DataMemory {...shared} box={memory} />
      <g className={shapes.block}>
        <rect {...caption} rx={6} />
        <text x={caption.x + 8} y={caption.y + caption.height / 2}>
          <tspan className={shapes.title}>{label}</tspan>
          <tspan className={shapes.note} dx={10}>
            {clipped(
              heading ?? routine?.purpose ?? '',
              inner - 26 - label.length * TYPE.title,
              TYPE.note,
            )}
          </tspan>
        </text>
      </g>
    </g>
  );
}

export default function Pipeline({ recording }: { recording: Recording }): ReactElement {
  return (
    <Drawing
      name="pipeline"
      description="The pipeline, the registers and the memory at the cursor's cycle"
      least={LEAST}
    >
      {(size) => <Processor replay={recording.replay!} size={size} />}
    </Drawing>
  );
}
