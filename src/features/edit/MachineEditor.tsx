import type { ReactElement } from 'react';
import { LIMITS } from '../../../sim-engine/model';
import { addUnit, kindsFor } from '../../../sim-engine/units';
import {
  blueprintFor,
  blueprintSchema,
  DESIGNS,
  findDesign,
  withMachine,
} from '../../../sim-engine/designs';
import type { Recording } from '../../session/recording';
import { editOrTell } from '../../session/session';
import { Diagram } from '../../session/parts/Diagram';
import { MachineFrame } from './MachineFrame';
import { Status } from './Status';
import { UnitRow } from './UnitRow';
import { useConfiguration, useOwn } from './use-own';

function Fork({ recording }: { recording: Recording }): ReactElement {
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
  const shared = { blueprint, onChange: change };
  const kinds = kindsFor(blueprint, machine.field).filter(({ purpose }) => purpose !== 'shifter');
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
          onChange={({ target }) =>
            change(
              addUnit(
                blueprint,
                kinds.find(({ label }) => label === target.value)!,
                machine,
              ),
            )
          }
        >
          <option value="" disabled>
            Add a unit…
          </option>
          {kinds.map(({ label }) => (
            <option key={label}>{label}</option>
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
      <Diagram recording={recording} />
    </div>
  );
}

export default function MachineEditor({ recording }: { recording: Recording }): ReactElement {
  const { id, shortName, settles } = findDesign(useConfiguration().design);
  // The last design's run is still on show.
  if (recording.processor.configuration.design !== id) return <></>;
  if (settles) return <Fork key={id} recording={recording} />;
  const forkable = DESIGNS.filter((each) => each.settles).map((each) => each.shortName);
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
