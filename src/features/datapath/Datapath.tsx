import { memo, useMemo, type ReactElement } from 'react';
import { isDirect, type Machine } from '../../../sim-engine/model';
import { formatControl } from '../../../sim-engine/compile';
import { describeIteration, spanAt } from '../../../sim-engine/simulate';
import type { Recording } from '../../session/recording';
import { useCycle, useSelected } from '../../session/view';
import { portId, sequencerNames } from '../../../sim-engine/drawing';
import { Drawing } from '../../session/parts/Drawing';
import { clipped, fitting, TYPE } from '../../session/parts/labels';
import shapes from '../../session/parts/shapes.module.css';
import type { Size } from '../../ui/use-size';
import { layOutBuses, leastForBuses } from './bus-layout';
import styles from './Datapath.module.css';
import { layOutFlow, leastForFlow } from './flow-layout';
import type { Layout } from './geometry';
import { MemoryBlock } from './MemoryBlock';
import { UnitBlock } from './UnitBlock';
import { Words } from './Words';
import { workingSets, type WorkingSets } from './working-set';

interface Props {
  recording: Recording;
  sets: WorkingSets;
  magnified: number;
}

/** A port is named in full if the next is no nearer than this. */
const ROOMY_PIN = 76;

const Wiring = memo(function Wiring({ layout }: { layout: Layout }): ReactElement {
  const { wires, junctions, controls } = layout;
  return (
    <g>
      {wires.map(({ points, style }, i) => (
        <polyline
          key={i}
          className={`${shapes.wire} ${shapes[style] ?? ''}`}
          points={points.join(' ')}
        />
      ))}
      {junctions.map(([x, y], i) => (
        <circle key={i} className={styles.junction} cx={x} cy={y} r={4} />
      ))}
      {controls.map((points, i) => (
        <polyline key={i} className={shapes.control} points={points.join(' ')} />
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
        if (only === 'write' && isDirect(machine))
          return <circle key={port} className={styles.junction} cx={x} cy={y} r={2.5} />;
        const roomy =
          !isDirect(machine) &&
          machine.memories[memory].kind !== 'software' &&
          layout.memories[memory].width > 200 &&
          layout.pins.every(([other], i) => i === port || Math.abs(other - x) > ROOMY_PIN);
        const use = only ? `${only}s` : machine.hostPorts.includes(port) && 'host';
        const text = roomy ? `port ${name}${use ? `, ${use}` : ''}` : name;
        const width = TYPE.note * text.length + 10;
        return (
          <g key={port} className={styles.pin} data-part={portId(machine, port)}>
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

function Blocks({ recording, layout, sets, magnified }: Props & { layout: Layout }): ReactElement {
  const { run, machine, outline } = recording;
  const cycle = useCycle();
  const selected = useSelected();
  const { phase, column, address, instruction, zero } = run.stepAt(cycle);
  const slots = useMemo(() => sets.slotsOf(phase, column), [sets, phase, column]);
  const inFlight = run.between(cycle, cycle + 1);
  const shared = { recording, cycle, selected };
  const { sequencer } = layout;
  const where = describeIteration(spanAt(outline.iterations, cycle), machine.shifter.teeth);
  const doing =
    cycle >= run.cycles
      ? 'halted'
      : `instruction ${address}${instruction.issues.length ? '' : `: ${formatControl(instruction)}`}`;
  const title = machine.host ? 'Host program' : 'Sequencer';
  const room = sequencer.width - 36 - title.length * TYPE.title;
  const [left, middle] = [clipped(doing, room, TYPE.note), sequencer.y + sequencer.height / 2];
  return (
    <>
      {layout.memories.map((box, memory) => (
        <MemoryBlock
          key={memory}
          {...shared}
          memory={memory}
          box={box}
          slots={slots}
          magnified={magnified}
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
      <g className={shapes.block} data-part={sequencerNames(machine).join(' ')}>
        <rect {...sequencer} rx={6} />
        <text x={sequencer.x + 8} y={middle}>
          <tspan className={shapes.title}>{title}</tspan>
          <tspan className={shapes.note} dx={10}>
            {left}
          </tspan>
        </text>
        <text
          className={shapes.note}
          textAnchor="end"
          x={sequencer.x + sequencer.width - 8}
          y={middle}
        >
          {fitting(
            [`${where} · zero flag ${zero}`, where],
            room - left.length * TYPE.note,
            TYPE.note,
          )}
        </text>
      </g>
    </>
  );
}

const Picture = memo(function Picture({ size, ...props }: Props & { size: Size }): ReactElement {
  const { recording, sets } = props;
  const { machine } = recording;
  const layout = useMemo(
    () => (isDirect(machine) ? layOutFlow(machine, size) : layOutBuses(machine, size, sets.most)),
    [machine, size, sets],
  );
  return (
    <>
      <Wiring layout={layout} />
      <Words recording={recording} layout={layout} layer="wires" />
      <Blocks {...props} layout={layout} />
      <Pins machine={machine} layout={layout} />
      <Words recording={recording} layout={layout} layer="words" />
    </>
  );
});

export default function Datapath({ recording }: { recording: Recording }): ReactElement {
  const { machine } = recording;
  const sets = useMemo(() => workingSets(recording), [recording]);
  const least = useMemo(
    () => (isDirect(machine) ? leastForFlow(machine) : leastForBuses(machine, sets.most)),
    [machine, sets],
  );
  return (
    <Drawing
      name="datapath"
      description="The memories and units at the cursor's cycle"
      least={least}
    >
      {(size, magnified) => (
        <Picture recording={recording} sets={sets} size={size} magnified={magnified} />
      )}
    </Drawing>
  );
}
