import { memo, type ReactElement } from 'react';
import { KIND_OF, writtenMemories } from '../../../sim-engine/model';
import { sourcePort } from '../../../sim-engine/compile';
import type { Executed } from '../../../sim-engine/simulate';
import type { Recording } from '../../session/recording';
import { select } from '../../session/view';
import type { Box } from './geometry';

interface Props {
  recording: Recording;
  memory: number;
  box: Box;
  slots: number[];
  cycle: number;
  inFlight: Executed[];
  selected?: number;
}

const [TITLE, PADDING, FOOT, SIDE] = [20, 5, 11, 11];

/** The number of columns that leaves the most room for a five-letter name. */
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
  const merit = ({ wide, tall }: (typeof grids)[number]): number => Math.min(wide / 2.2, tall);
  return grids.reduce((best, grid) => (merit(grid) > merit(best) ? grid : best));
}

/** What is being done to each slot of one memory, as class names. */
function activity({ recording, memory, cycle, inFlight }: Props): Map<number, string> {
  const { machine, run } = recording;
  const uses = new Map<number, string>();
  for (const { row, start, timing, issue } of inFlight) {
    const kind = `kind-${KIND_OF[timing.opcode]}`;
    timing.reads.forEach(({ from, to }, i) => {
      const here = machine.ports[sourcePort(machine, issue, i) ?? -1]?.memory === memory;
      if (here && cycle >= start + from && cycle < start + to)
        uses.set(run.sourceSlot(row, i), `reading ${kind}`);
    });
    const { write } = timing;
    if (
      write &&
      cycle >= start + Math.min(write.from, write.to - 1) &&
      writtenMemories(machine, machine.units[issue.unit], timing) & (1 << memory)
    ) {
      uses.set(run.trace.slotResult[row], `writing ${kind}`);
    }
  }
  return uses;
}

interface CellProps extends Box {
  name: string;
  className: string;
  row?: number;
}

const CellShape = memo(function CellShape({
  x,
  y,
  width,
  height,
  name,
  className,
  row,
}: CellProps): ReactElement {
  const size = Math.min(11.5, height - 2, (width - 3) / (0.6 * Math.max(1, name.length)));
  return (
    <g className={`cell ${className}`} onClick={row === undefined ? undefined : () => select(row)}>
      <rect x={x} y={y} width={width} height={height} rx={3} />
      {size >= 7 && (
        <text x={x + width / 2} y={y + height / 2} fontSize={size}>
          {name}
        </text>
      )}
    </g>
  );
});

function Cells(props: Props): ReactElement[] {
  const { recording, memory, box, slots, cycle, selected } = props;
  const { contents, run } = recording;
  const { columns, wide, tall } = gridFor(slots.length, box.width, box.height);
  const uses = activity(props);
  const touched =
    selected === undefined ? [] : [selected, run.source(selected, 0), run.source(selected, 1)];
  return slots.map((slot, i) => {
    // A register takes its new value only as the cycle ends, but is named after it while it is written.
    const { name, source, stale } = contents.cell(
      memory,
      slot,
      uses.get(slot)?.startsWith('writing') ? cycle + 1 : cycle,
    );
    const row = source !== undefined && source >= 0 ? source : undefined;
    const content =
      row === undefined
        ? source === undefined
          ? 'empty'
          : 'given'
        : `held kind-${KIND_OF[run.executed(row).timing.opcode]}`;
    const marks = `${stale ? ' stale' : ''}${source !== undefined && touched.includes(source) ? ' touched' : ''}`;
    return (
      <CellShape
        key={i}
        x={box.x + (i % columns) * wide + 1}
        y={box.y + Math.floor(i / columns) * tall + 1}
        width={wide - 2}
        height={tall - 2}
        name={name}
        row={row}
        className={(uses.get(slot) ?? content) + marks}
      />
    );
  });
}

export function MemoryBlock(props: Props): ReactElement {
  const { recording, memory, box, slots } = props;
  const { workingSlots, words, wordBits, memories } = recording.machine;
  const { name, kind } = memories[memory];
  // Ports sit on the right edge of registers, and on the lower edge of a RAM.
  const [foot, side] = kind === 'registers' ? [PADDING, SIDE] : [FOOT, 0];
  const title = box.height < 70 ? 15 : TITLE;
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
  return (
    <g className="block">
      <rect {...box} rx={7} />
      {box.width > 200 && (
        <text className="note end" x={box.x + box.width - 8 - side} y={box.y + 0.6 * title}>
          {words > 1 ? `${words} × ${wordBits}` : wordBits} bits a slot
        </text>
      )}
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
            <text className={i === 0 ? 'title' : 'note'} x={box.x + 8} y={y + 0.6 * title}>
              {region.title}
            </text>
            {region.slots.length > 0 && <Cells {...props} slots={region.slots} box={inside} />}
          </g>
        );
      })}
    </g>
  );
}
