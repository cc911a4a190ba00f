// A person's own unit, in place of some of the machine's: a module of theirs, or only numbers.
import { useState, type ReactElement } from 'react';
import { unitName } from '../../../../sim-engine/model';
import { ARITHMETIC } from '../../../../sim-engine/units';
import { isModule, resolve, resolveChoice, withUnit } from '../../../../sim-engine/designs';
import { giveUp } from '../../../session/give-up';
import { arrivals } from '../../../session/units/arrivals';
import { usePart } from '../../../session/use-part';
import { Segments } from '../../../ui/Segments';
import { useStore } from '../../../ui/store';
import { useConfiguration } from '../use-own';
import { ModuleEditor } from './ModuleEditor';
import { NumbersEditor } from './NumbersEditor';

type Form = 'module' | 'numbers';

const PURPOSES = Object.keys(ARITHMETIC);

export default function UnitEditor(): ReactElement {
  const configuration = useConfiguration();
  const { own } = resolveChoice(configuration);
  const brought = Object.keys(own?.units ?? {});
  const { machine } = resolve(
    brought.reduce((sofar, each) => withUnit(sofar, each, undefined), configuration),
  );
  const singles = machine.units.filter(
    ({ purpose }) =>
      PURPOSES.includes(purpose) &&
      machine.units.filter((other) => other.purpose === purpose).length > 1,
  );
  const places = [...new Set([...PURPOSES, ...singles.map(({ id }) => id), ...brought])];
  const [which, show] = usePart('unit', places, brought[0] ?? PURPOSES[0]);
  const unit = own?.units?.[which];
  const [chosen, choose] = useState<Form>();
  if (useStore(arrivals, ({ files }) => !!files) && chosen !== 'module') choose('module');
  const form = chosen ?? (unit && !isModule(unit) ? 'numbers' : 'module');
  const tools = (
    <>
      <label>
        In place of
        <select value={which} onChange={({ target }) => show(target.value)}>
          {places.map((each) => (
            <option key={each} value={each}>
              {PURPOSES.includes(each) ? `every ${each}` : unitName(each)}
            </option>
          ))}
        </select>
      </label>
      <Segments<Form>
        label="Form"
        options={{ module: 'Verilog', numbers: 'Only numbers' }}
        value={form}
        onChange={choose}
      />
      {unit && (
        <button onClick={() => giveUp((now) => withUnit(now, which, undefined))}>
          Take it out
        </button>
      )}
    </>
  );
  const purpose = machine.units.find(({ id }) => id === which)?.purpose ?? which;
  const Editor = form === 'module' ? ModuleEditor : NumbersEditor;
  return <Editor key={which} {...{ which, purpose, tools }} onPlace={show} />;
}
