import { memo, type ReactElement } from 'react';
import { KIND_OF, writtenMemories, type OperationKind } from '../../../sim-engine/model';
import { sourcePort } from '../../../sim-engine/compile';
import type { Executed } from '../../../sim-engine/simulate';
import type { Recording } from '../../session/recording';
import { select } from '../../session/view';
import { clipped, fitting, TYPE } from '../../session/parts/labels';
import shapes from '../../session/parts/shapes.module.css';
import { CELL, type Box } from './geometry';

interface Props {
  recording: Recording;
  memory: number;
  box: Box;
  slots: number[];
  cycle: number;
  inFlight: Executed[];
  selected?: number;
  magnified: number;
}

const [TITLE, PADDING, FOOT, SIDE] = [20, 5, 11, 11];

/** A name may be squeezed to this share of its width before it is cut short. */
const SQUEEZE = 0.8;

interface Use {
  state: 'reading' | 'writing';
  kind: OperationKind;
}

/** The number of columns that leaves the most room for a name. */
function gridFor(
  count: number,
  width: number,
  height: number,
): { columns: number; wide: number; tall: number } {
  const grids = Array.from({ length: count }, (_, i) => {
    const columns = i + 1;
    return {
      columns,
      wide: width / columns,
      tall: Math.min(38, height / Math.ceil(count / columns)),
    };
  });
  const merit = ({ wide, tall }: (typeof grids)[number]): number =>
    Math.min(wide / CELL.width, tall / CELL.height) - (tall < CELL.height - 1 ? 0.3 : 0);
  return grids.reduce((best, grid) => (merit(grid) > merit(best) ? grid : best));
}

/** What is being done to each slot of one memory. */
function activity({ recording, memory, cycle, inFlight }: Props): Map<number, Use> {
  const { machine, run } = recording;
  const uses = new Map<number, Use>();
  for (const { row, start, timing, issue } of inFlight) {
    const kind = KIND_OF[timing.opcode];
    timing.reads.forEach(({ from, to }, i) => {
      const here = machine.ports[sourcePort(machine, issue, i) ?? -1]?.memory === memory;
      if (here && cycle >= start + from && cycle < start + to)
        uses.set(run.sourceSlot(row, i), { state: 'reading', kind });
    });
    const { write } = timing;
    if (
      write &&
      cycle >= start + Math.min(write.from, write.to - 1) &&
      writtenMemories(machine, machine.units[issue.unit], timing) & (1 << memory)
    ) {
      uses.set(run.trace.slotResult[row], { state: 'writing', kind });
    }
  }
  return uses;
}

interface CellProps extends Box {
  name: string;
  state: Use['state'] | 'held' | 'given' | 'unused';
  kind?: OperationKind;
  touched: boolean;
  magnified: number;
  row?: number;
}

const CellShape = memo(function CellShape(props: CellProps): ReactElement {
  const { x, y, width, height, name, state, kind, touched, magnified, row } = props;
  // A slot that is too small shows its name only once it is magnified enough to read.
  const fit = Math.min(height, (width - 2) / (0.6 * Math.max(1, name.length)));
  const size = Math.min(TYPE.size, Math.max(TYPE.size / magnified, fit));
  const text = size <= height + 1 ? clipped(name, (width - 2) / SQUEEZE, 0.6 * size) : '';
  return (
    <g
      className={`${shapes.cell} ${kind ? `kind-${kind}` : ''} ${row === undefined ? '' : shapes.clickable}`}
      data-state={state}
      data-selected={touched || undefined}
      onClick={row === undefined ? undefined : () => select(row)}
    >
      {text !== name && <title>{name}</title>}
      <rect x={x} y={y} width={width} height={height} rx={3} />
      {text && (
        <text
          x={x + width / 2}
          y={y + height / 2}
          fontSize={size}
          textLength={0.6 * size * text.length > width - 2 ? width - 2 : undefined}
          lengthAdjust="spacingAndGlyphs"
        >
          {text}
        </text>
      )}
    </g>
  );
});

function Cells(props: Props): ReactElement[] {
  const { recording, memory, box, slots, cycle, selected, magnified } = props;
  const { contents, run } = recording;
  const { columns, wide, tall } = gridFor(slots.length, box.width, box.height);
  const uses = activity(props);
  const touched =
    selected === undefined ? [] : [selected, run.source(selected, 0), run.source(selected, 1)];
  return slots.map((slot, i) => {
    const use = uses.get(slot);
    // A register takes its new value only as the cycle ends, but is named after it while it is written.
    const { name, source, stale } = contents.cell(
      memory,
      slot,
      use?.state === 'writing' ? cycle + 1 : cycle,
    );
    const row = source !== undefined && source >= 0 ? source : undefined;
    const content = stale || source === undefined ? 'unused' : row === undefined ? 'given' : 'held';
    return (
      <CellShape
        key={i}
        x={box.x + (i % columns) * wide + 1}
        y={box.y + Math.floor(i / columns) * tall + 1}
        width={Math.max(0.5, wide - 2)}
        height={Math.max(0.5, tall - 2)}
        name={name}
        row={row}
        state={use?.state ?? content}
        kind={
          use?.kind ?? (row === undefined ? undefined : KIND_OF[run.executed(row).timing.opcode])
        }
        touched={source !== undefined && touched.includes(source)}
        magnified={magnified}
      />
    );
  });
}

export function MemoryBlock(props: Props): ReactElement {
  const { recording, memory, box, slots } = props;
  const { workingSlots, words, wordBits, memories } = recording.machine;
  const { id, name, kind } = memories[memory];
  // Ports sit on the right edge of registers, and on the lower edge of a RAM.
  const [foot, side] = kind === 'registers' ? [PADDING, SIDE] : [FOOT, 0];
  const title = box.height < 70 ? 16 : TITLE;
  const regions = workingSlots
    ? [
        {
          title: `${name}: ${workingSlots} elements`,
          slots: [...Array(workingSlots).keys()],
          from: 0,
          to: 0.62,
        },
        {
          title: 'Outside: inputs, outputs, constants',
          slots: slots.filter((slot) => slot >= workingSlots),
          from: 0.62,
          to: 1,
        },
      ]
    : [{ title: name, slots, from: 0, to: 1 }];
  const room = box.width - 16 - side;
  const slotSize = `${words > 1 ? `${words} × ${wordBits}` : wordBits} bits a slot`;
  return (
    <g className={shapes.block} data-part={id}>
      <rect {...box} rx={7} />
      <text className={shapes.note} textAnchor="end" x={box.x + 8 + room} y={box.y + 0.6 * title}>
        {box.width > 200 &&
          fitting([slotSize], room - 12 - regions[0].title.length * TYPE.title, TYPE.note)}
      </text>
      {regions.map(({ from, to, ...region }, i) => {
        const [y, height] = [box.y + from * (box.height - foot), (to - from) * (box.height - foot)];
        const inside = {
          x: box.x + PADDING,
          y: y + title,
          width: box.width - 2 * PADDING - side,
          height: height - title,
        };
        return (
          <g key={i}>
            <text
              className={i === 0 ? shapes.title : shapes.note}
              x={box.x + 8}
              y={y + 0.6 * title}
            >
              {clipped(region.title, room, i === 0 ? TYPE.title : TYPE.note)}
            </text>
            {region.slots.length > 0 && <Cells {...props} slots={region.slots} box={inside} />}
          </g>
        );
      })}
    </g>
  );
}
