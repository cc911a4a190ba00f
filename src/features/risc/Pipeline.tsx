// The processor at the cursor: its three stages, and under them what the last one works with.
import { useMemo, type ReactElement } from 'react';
import { abridge } from '../../../sim-engine/base';
import { listingOf, type Extension } from '../../../sim-engine/compile';
import { STAGES, type Replay } from '../../../sim-engine/simulate';
import { hexWord, kindAt, textAt } from '../../../sim-engine/drawing';
import type { Recording } from '../../session/recording';
import { useCycle } from '../../session/view';
import { SaveFigure } from '../../ui/figure/SaveFigure';
import { captionOf } from '../../session/timeline/caption';
import { pageZoom } from '../../ui/pen';
import { useSize } from '../../ui/use-size';
import { momentAt, regionsOf, type Moment } from './moment';

type Box = Record<'x' | 'y' | 'width' | 'height', number>;

interface Props {
  replay: Replay;
  moment: Moment;
  box: Box;
}

/** A smaller panel shows this drawing scaled down, and a much taller one leaves a margin. */
const [LEAST_WIDTH, LEAST_HEIGHT, MOST_HEIGHT] = [640, 215, 320];
const [MARGIN, GAP, TITLE] = [8, 20, 22];
const CHARACTER = 6.9;

const EXTENSION_UNITS: Record<Extension, string | undefined> = {
  none: undefined,
  fused: 'Shift and combine',
  serial: 'Bit-serial product',
  parallel: '32 × 32 array',
};

/** Part `index` of `count` equal parts of a box, along one axis. */
function part(box: Box, axis: 'x' | 'y', index: number, count: number, gap: number): Box {
  const side = axis === 'x' ? 'width' : 'height';
  const size = (box[side] - gap * (count - 1)) / count;
  return { ...box, [axis]: box[axis] + index * (size + gap), [side]: size };
}

const below = ({ x, y, width, height }: Box): Box => ({
  x: x + 6,
  y: y + TITLE,
  width: width - 12,
  height: height - TITLE - 6,
});

function Block(props: {
  box: Box;
  title: string;
  note?: string;
  text?: string;
  className?: string;
}): ReactElement {
  const { box, title, note, text, className = '' } = props;
  const middle = box.y + box.height / 2;
  const y = text === undefined ? box.y + TITLE / 2 + 1 : middle - 7.5;
  return (
    <g className={`block unit ${className}`}>
      <rect {...box} rx={6} />
      <text className="title" x={box.x + 8} y={y}>
        {title}
      </text>
      <text className="note end" x={box.x + box.width - 8} y={y}>
        {note}
      </text>
      <text
        className={className.includes('busy') ? 'operation' : 'operation resting'}
        x={box.x + 8}
        y={middle + 8}
      >
        {text && abridge(text, Math.floor((box.width - 12) / CHARACTER))}
      </text>
    </g>
  );
}

/** A horizontal wire, with a head at each end that a word arrives at. */
function Wire(props: {
  from: number;
  to: number;
  y: number;
  lit: boolean;
  left?: boolean;
  right?: boolean;
}): ReactElement {
  const { from, to, y, lit, left, right } = props;
  return (
    <g className={lit ? 'link lit' : 'link'}>
      <path
        className={lit ? 'wire lit' : 'wire'}
        d={`M${from + (left ? 5 : 0)} ${y}H${to - (right ? 5 : 0)}`}
      />
      {left && <path className="head" d={`M${from} ${y}l7 -5v10z`} />}
      {right && <path className="head" d={`M${to} ${y}l-7 -5v10z`} />}
    </g>
  );
}

function Stages({
  replay: { firmware, decoded },
  moment: { stays, row },
  box,
  cycle,
}: Props & { cycle: number }): ReactElement {
  return (
    <>
      {STAGES.map((stage, i) => {
        const own = part(box, 'x', i, STAGES.length, GAP);
        const stay = stays[stage];
        const title = stage[0].toUpperCase() + stage.slice(1);
        const wire = i > 0 && (
          <Wire
            from={own.x - GAP}
            to={own.x}
            y={own.y + own.height / 2}
            lit={stay?.from === cycle}
            right
          />
        );
        if (!stay) {
          return (
            <g key={stage}>
              {wire}
              <Block box={own} title={title} note="after a jump" text="bubble" />
            </g>
          );
        }
        const { pc, from, to, discarded } = stay;
        const progress = to - from > 1 ? `cycle ${cycle - from + 1} of ${to - from}` : '';
        const waiting = cycle > from ? `waits for ${decoded[row.pc].mnemonic}` : '';
        const word =
          pc in firmware.code ? `0x${hexWord(firmware.code[pc]).slice(4)}, from ${pc}` : '';
        const notes = { fetch: waiting || word, decode: waiting, execute: progress };
        return (
          <g key={stage}>
            {wire}
            <Block
              box={own}
              title={title}
              note={discarded ? 'thrown away' : notes[stage]}
              text={textAt(firmware, pc)}
              className={discarded ? 'discarded' : `busy kind-${kindAt(firmware, pc) ?? 'none'}`}
            />
          </g>
        );
      })}
    </>
  );
}

function Registers({ moment: { registers, reads, written }, box }: Props): ReactElement {
  return (
    <>
      <Block box={box} title="Registers" note="16 × 32 bits" />
      {Array.from(registers, (word, i) => {
        const cell = part(part(below(box), 'x', i >> 2, 4, 3), 'y', i & 3, 4, 3);
        const state = i === written ? 'writing' : reads.includes(i) ? 'reading' : '';
        return (
          <g key={i} className={`cell register ${state}`}>
            <rect {...cell} rx={3} />
            <text x={cell.x + cell.width / 2} y={cell.y + cell.height / 2}>
              <tspan className="name">{`r${i}`.padEnd(3, '\u00a0')}</tspan>
              <tspan dx={4}>{hexWord(word)}</tspan>
            </text>
          </g>
        );
      })}
    </>
  );
}

function Units({ replay, moment: { work, reads, written, access }, box }: Props): ReactElement {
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
              title={title!}
              text={busy ? work.text : lent ? 'lends its XOR' : 'idle'}
              className={busy || lent ? 'busy' : ''}
            />
          </g>
        );
      })}
    </>
  );
}

function DataMemory({ replay, moment: { access }, box }: Props): ReactElement {
  const regions = regionsOf(replay.firmware);
  return (
    <>
      <Block box={box} title="Data memory" />
      {regions.map(([region, name], i) => {
        const cell = part(below(box), 'y', i, regions.length, 3);
        const mine = access?.region === region;
        return (
          <g
            key={region}
            className={`cell ${mine ? (access.store ? 'writing' : 'reading') : 'region'}`}
          >
            <rect {...cell} rx={3} />
            <text x={cell.x + cell.width / 2} y={cell.y + cell.height / 2}>
              {mine ? access.word : name}
            </text>
          </g>
        );
      })}
    </>
  );
}

export default function Pipeline({ recording }: { recording: Recording }): ReactElement {
  const replay = recording.replay!;
  const [panel, size] = useSize<HTMLElement>();
  const [width, room] = useMemo(() => {
    const scale = Math.min(pageZoom(), size.width / LEAST_WIDTH, size.height / LEAST_HEIGHT);
    return [size.width / scale, size.height / scale];
  }, [size]);
  const { firmware, execution } = replay;
  const cycle = Math.min(useCycle(), execution.cycles - 1);
  const moment = momentAt(replay, cycle);
  const { routine, heading } = listingOf(firmware)[moment.row.pc];

  const height = Math.min(room, MOST_HEIGHT);
  const inner = width - 2 * MARGIN;
  const stages = { x: MARGIN, y: MARGIN, width: inner, height: 0.19 * height };
  const caption = { x: MARGIN, y: height - MARGIN - 20, width: inner, height: 20 };
  const y = stages.y + stages.height + 12;
  const column = (x: number, share: number): Box => ({
    x,
    y,
    width: share * (inner - 2 * GAP),
    height: caption.y - 6 - y,
  });
  const registers = column(MARGIN, 0.61);
  const units = column(registers.x + registers.width + GAP, 0.205);
  const memory = column(units.x + units.width + GAP, 0.185);
  const shared = { replay, moment };
  return (
    <section className="datapath pipeline panel" ref={panel} aria-label="Datapath">
      {width > 0 && (
        <svg
          viewBox={`0 ${(height - room) / 2} ${width} ${room}`}
          className={`kind-${kindAt(firmware, moment.row.pc) ?? 'none'}`}
          role="img"
          aria-label="The pipeline, the registers and the memory at the cursor's cycle"
        >
          <path className="control" d={`M${units.x + units.width * 0.75} ${y - 12}v12`} />
          <Stages {...shared} box={stages} cycle={cycle} />
          <Registers {...shared} box={registers} />
          <Units {...shared} box={units} />
          <DataMemory {...shared} box={memory} />
          <g className="block">
            <rect {...caption} rx={6} />
            <text x={caption.x + 8} y={caption.y + caption.height / 2}>
              <tspan className="title">{routine?.label ?? 'main'}</tspan>
              <tspan className="note" dx={10}>
                {heading ?? routine?.purpose}
              </tspan>
            </text>
          </g>
        </svg>
      )}
      <SaveFigure name="pipeline" caption={captionOf} corner />
    </section>
  );
}
