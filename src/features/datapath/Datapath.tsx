import { memo, useMemo, type ReactElement } from 'react';
import { isDirect, type Machine } from '../../../sim-engine/model';
import { formatControl } from '../../../sim-engine/compile';
import { describeIteration, spanAt } from '../../../sim-engine/simulate';
import type { Recording } from '../../session/recording';
import { useCycle, useSelected } from '../../session/view';
import { SaveFigure } from '../../ui/figure/SaveFigure';
import { captionOf } from '../../session/timeline/caption';
import { pageZoom } from '../../ui/pen';
import { useSize } from '../../ui/use-size';
import { layOutBuses } from './bus-layout';
import { layOutFlow } from './flow-layout';
import type { Layout } from './geometry';
import { MemoryBlock } from './MemoryBlock';
import { UnitBlock } from './UnitBlock';
import { Words } from './Words';
import { workingSets } from './working-set';

const SAVE_BUTTON_ROOM = 28;

interface Props {
  recording: Recording;
  layout: Layout;
}

const Wiring = memo(function Wiring({ layout }: { layout: Layout }): ReactElement {
  const { wires, junctions, controls } = layout;
  return (
    <g>
      {wires.map(({ points, style }, i) => (
        <polyline key={i} className={`wire ${style}`} points={points.join(' ')} />
      ))}
      {junctions.map(([x, y], i) => (
        <circle key={i} className="junction" cx={x} cy={y} r={4} />
      ))}
      {controls.map((points, i) => (
        <polyline key={i} className="control" points={points.join(' ')} />
      ))}
    </g>
  );
});

const Pins = memo(function Pins({
  machine,
  layout,
}: {
  machine: Machine;
  layout: Layout;
}): ReactElement {
  return (
    <g>
      {layout.pins.map(([x, y], port) => {
        const { name, memory, only } = machine.ports[port];
        if (only === 'write')
          return <circle key={port} className="junction" cx={x} cy={y} r={2.5} />;
        const roomy =
          !only &&
          machine.memories[memory].kind !== 'software' &&
          layout.memories[memory].width > 200;
        const text = roomy
          ? `port ${name}${machine.hostPorts.includes(port) ? ', host' : ''}`
          : name;
        const width = 5.6 * text.length + 10;
        return (
          <g key={port} className="pin">
            <rect x={x - width / 2} y={y - 7} width={width} height={14} rx={4} />
            <text x={x} y={y}>
              {text}
            </text>
          </g>
        );
      })}
    </g>
  );
});

function Blocks({ recording, layout }: Props): ReactElement {
  const { run, machine, outline } = recording;
  const cycle = useCycle();
  const selected = useSelected();
  const { phase, column, address, instruction, zero } = run.stepAt(cycle);
  const slotsOf = useMemo(() => workingSets(recording), [recording]);
  const slots = useMemo(() => slotsOf(phase, column), [slotsOf, phase, column]);
  const inFlight = run.between(cycle, cycle + 1);
  const shared = { recording, cycle, selected };
  const { sequencer } = layout;
  const where = describeIteration(spanAt(outline.iterations, cycle), machine.shifter.teeth);
  const doing =
    cycle >= run.cycles
      ? 'halted'
      : `instruction ${address}${instruction.issues.length ? '' : `: ${formatControl(instruction)}`}`;
  return (
    <>
      {layout.memories.map((box, memory) => (
        <MemoryBlock
          key={memory}
          {...shared}
          memory={memory}
          box={box}
          slots={slots}
          inFlight={inFlight}
        />
      ))}
      {layout.units.map((box, unit) => (
        <UnitBlock
          key={unit}
          {...shared}
          unit={unit}
          box={box}
          inFlight={inFlight.filter(({ issue }) => issue.unit === unit)}
        />
      ))}
      <g className="block">
        <rect {...sequencer} rx={6} />
        <text x={sequencer.x + 8} y={sequencer.y + sequencer.height / 2}>
          <tspan className="title">{machine.host ? 'Host program' : 'Sequencer'}</tspan>
          <tspan className="note" dx={10}>
            {doing}
          </tspan>
        </text>
        {sequencer.width > 480 && (
          <text
            className="note end"
            x={sequencer.x + sequencer.width - SAVE_BUTTON_ROOM}
            y={sequencer.y + sequencer.height / 2}
          >
            {`${where} · zero flag ${zero}`}
          </text>
        )}
      </g>
    </>
  );
}

export default function Datapath({ recording }: { recording: Recording }): ReactElement {
  const [box, size] = useSize<HTMLElement>();
  const [width, height] = useMemo(
    () => [size.width / pageZoom(), size.height / pageZoom()],
    [size],
  );
  const layout = useMemo(
    () =>
      (isDirect(recording.machine) ? layOutFlow : layOutBuses)(recording.machine, {
        width,
        height,
      }),
    [recording, width, height],
  );
  return (
    <section className="datapath panel" ref={box} aria-label="Datapath">
      {width > 0 && (
        <svg
          viewBox={`0 0 ${width} ${height}`}
          role="img"
          aria-label="The memories and units at the cursor's cycle"
        >
          <Wiring layout={layout} />
          <Words recording={recording} layout={layout} layer="wires" />
          <Blocks recording={recording} layout={layout} />
          <Pins machine={recording.machine} layout={layout} />
          <Words recording={recording} layout={layout} layer="words" />
        </svg>
      )}
      <SaveFigure name="datapath" caption={captionOf} corner />
    </section>
  );
}
