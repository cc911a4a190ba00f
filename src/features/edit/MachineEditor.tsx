import { useState, type ReactElement } from 'react';
import {
  blueprintFor,
  blueprintSchema,
  DESIGNS,
  findDesign,
  withMachine,
  type Configuration,
} from '../../../sim-engine/designs';
import { LIMITS, type Blueprint } from '../../../sim-engine/model';
import { addUnit, kindsFor } from '../../../sim-engine/units';
import { Advice } from '../../session/advice/Advice';
import { useAdvice } from '../../session/advice/use-advice';
import { giveUp } from '../../session/give-up';
import { Diagram } from '../../session/parts/Diagram';
import type { Recording } from '../../session/recording';
import { useRefused } from '../../session/refusals';
import { session } from '../../session/session';
import { machinePlace } from '../../session/workspace/draft-places';
import { OtherDrafts } from '../../session/workspace/OtherDrafts';
import { Menu } from '../../ui/Menu';
import { useStore } from '../../ui/store';
import editor from './Editor.module.css';
import { cyclesSaved, Gain, verdictOn } from './Gain';
import styles from './MachineEditor.module.css';
import { MachineFrame } from './MachineFrame';
import { Status } from './Status';
import { Units } from './Units';
import { useConfiguration, useOwn } from './use-own';

function Fork({ recording }: { recording: Recording }): ReactElement {
  const configuration = useConfiguration();
  const working = useStore(session, (state) => state.working);
  const forked = !!configuration.own?.machine;
  const { machine } = recording;
  const inForce = blueprintFor(configuration, machine);
  const place = machinePlace(configuration.design, inForce);
  const [last, setLast] = useState<{ before: Recording; to: Configuration }>();
  const own = useOwn<Blueprint>({
    label: 'Your machine',
    schema: blueprintSchema,
    ground: { place, value: inForce, theirs: forked },
    apply: withMachine,
    onApplied: (to) => setLast({ before: recording, to }),
  });
  const { value: blueprint, problem } = own;
  const refused = useRefused();
  const isBuilt = own.state === 'in force' && !working && !refused;
  const change =
    isBuilt && last?.to === configuration ? { before: last.before, after: recording } : undefined;
  const { advice } = useAdvice(recording);
  const inVain = forked && isBuilt && (!!advice?.idle || (!!change && cyclesSaved(change) <= 0));
  const whose = findDesign(configuration.design).paper.ours ? 'the original' : 'the paper’s';
  const usual = forked ? 'Your fork is in use' : `Change anything to fork ${whose} machine`;
  const shared = { blueprint, isBuilt, onChange: own.change };
  const additions = kindsFor(blueprint, machine.field)
    .filter(({ purpose }) => purpose !== 'shifter')
    .map((kind) => ({
      label: kind.label,
      act: () => own.change(addUnit(blueprint, kind, machine)),
    }));
  return (
    <>
      <OtherDrafts place={place} />
      <div className={editor.toolbar}>
        <Status
          own={own}
          className={styles.status}
          good={!!change && !!advice && !inVain}
          headline={change ? verdictOn(change) : usual}
          detail={change && <Gain {...change} />}
          refusal="This machine is impossible"
        />
        <Menu items={additions}>
          <button disabled={blueprint.units.length >= LIMITS.units}>Add a unit…</button>
        </Menu>
        {forked && (
          <button onClick={() => giveUp((now) => withMachine(now, undefined))}>
            Back to {whose}
          </button>
        )}
      </div>
      <div className={styles.machine}>
        <Units {...shared} machine={machine} faulty={problem?.field} />
        <MachineFrame {...shared} processor={recording.processor} />
        <div className={styles.drawing}>
          <Diagram recording={recording} />
          {own.state === 'refused' && <span className="tag">the last machine that could run</span>}
          {inVain && <Advice recording={recording} className={styles.advice} />}
        </div>
      </div>
    </>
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
