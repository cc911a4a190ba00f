import type { ReactElement } from 'react';
import { blueprintFor, withMachine } from '../../../sim-engine/designs/config/own-machine';
import { DESIGNS, findDesign } from '../../../sim-engine/designs/registry';
import {
  blueprintSchema,
  LIMITS,
  UNIT_TYPES,
  type UnitFamily,
} from '../../../sim-engine/units/fork/blueprint';
import { addUnit } from '../../../sim-engine/units/fork/changes';
import type { Recording } from '../../state/recording';
import { editOrTell } from '../../state/session';
import { Datapath } from '../datapath/Datapath';
import { MachineFrame } from './MachineFrame';
import { Status } from './Status';
import { UnitRow } from './UnitRow';
import { useConfiguration, useOwn } from './use-own';

function Fork({ recording, family }: { recording: Recording; family: UnitFamily }): ReactElement {
  const configuration = useConfiguration();
  const forked = !!configuration.own?.machine;
  const { machine } = recording;
  const own = useOwn(
    `machine ${configuration.design}`,
    blueprintSchema,
    blueprintFor(configuration, machine),
    withMachine,
  );
  const { value: blueprint, problem, change } = own;
  const shared = { family, blueprint, onChange: change };
  return (
    <div className="own-editor machine-editor">
      <div className="own-toolbar">
        <Status
          own={own}
          theirs={forked}
          headline={forked ? 'Your fork is in use' : 'Change anything to fork the paper’s machine'}
          refusal="This machine is impossible"
        />
        <select
          aria-label="Add a unit"
          value=""
          disabled={blueprint.units.length >= LIMITS.units}
          onChange={({ target }) => change(addUnit(family, blueprint, target.value))}
        >
          <option value="" disabled>
            Add a unit…
          </option>
          {Object.entries(UNIT_TYPES[family])
            .filter(([, { kind }]) => kind !== 'shifter')
            .map(([type, { label }]) => (
              <option key={type} value={type}>
                {label}
              </option>
            ))}
        </select>
        {forked && (
          <button onClick={() => editOrTell(withMachine(configuration, undefined))}>
            Back to the paper’s
          </button>
        )}
      </div>
      <div className="machine-units">
        <table>
          <thead>
            <tr>
              <th scope="col">Unit</th>
              <th scope="col">Wires and settings</th>
              <th
                scope="col"
                className="number"
                title="Simulated cycles, on the machine that is in use"
              >
                Latency
              </th>
              <th
                scope="col"
                title="The field of the instruction word that starts it. Units that share one cannot start in the same cycle."
              >
                Instr. field
              </th>
              <td />
            </tr>
          </thead>
          <tbody>
            {blueprint.units.map((unit) => (
              <UnitRow
                key={unit.id}
                {...shared}
                unit={unit}
                machine={machine}
                atFault={problem?.field === `machine.${unit.id}`}
              />
            ))}
          </tbody>
        </table>
      </div>
      <MachineFrame {...shared} processor={recording.processor} />
      <Datapath recording={recording} />
    </div>
  );
}

export default function MachineEditor({ recording }: { recording: Recording }): ReactElement {
  const { id, shortName, forking } = findDesign(useConfiguration().design);
  // The last design's run is still on show.
  if (recording.processor.configuration.design !== id) return <></>;
  if (forking) return <Fork key={id} recording={recording} family={forking.family} />;
  const forkable = DESIGNS.filter((each) => each.forking).map((each) => each.shortName);
  return (
    <div className="placeholder">
      <p>
        {shortName} keeps its values in a processor’s own memory, so it has no machine to fork. Its
        hardware is set at the side.
      </p>
      <p>These can be forked: {forkable.join('; ')}.</p>
    </div>
  );
}
