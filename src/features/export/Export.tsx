import { useLayoutEffect, useMemo, type ReactElement } from 'react';
import { fileStem } from '../../../sim-engine/designs';
import { checkFit, zipBundle } from '../../../sim-engine/hardware';
import { targetClock } from '../../session/export-choice';
import type { Recording } from '../../session/recording';
import { useRefused } from '../../session/refusals';
import { session } from '../../session/session';
import { OtherDrafts } from '../../session/workspace/OtherDrafts';
import { download } from '../../ui/download';
import { Icon } from '../../ui/Icon';
import { useStore } from '../../ui/store';
import { AllTasks } from './AllTasks';
import styles from './Export.module.css';
import { Products } from './Products';
import { TargetNotes } from './TargetNotes';
import { TargetPicker } from './TargetPicker';
import { useExported } from './use-exported';
import { useTarget } from './use-target';

function Downloads({ recording }: { recording: Recording }): ReactElement {
  const exported = useExported(recording);
  const draft = useTarget(recording.processor);
  const working = useStore(session, (state) => state.working);
  const refused = useRefused();
  const obstacle = refused ? `${refused} is refused.` : draft.use && 'The draft is not in use.';
  const plan = obstacle ? undefined : draft.plan;
  const isCurrent = exported.isCurrent && !working && !!plan;
  const files = isCurrent ? exported.files : undefined;
  const { processor } = (isCurrent && exported.recording) || recording;
  const fit = useMemo(
    () => (plan?.target.isChosen ? checkFit(processor, plan.target.part) : undefined),
    [processor, plan],
  );
  const MHz = draft.standing?.target.isChosen ? draft.standing.target.MHz : undefined;
  useLayoutEffect(() => {
    targetClock.set({ MHz });
    return () => targetClock.set({ MHz: undefined });
  }, [MHz]);
  const name = `${fileStem(recording.processor.configuration)}.zip`;
  return (
    <div className={styles.export}>
      <section className={`panel ${styles.target}`} aria-label="Target">
        <OtherDrafts place={draft.place} />
        <div className={styles.form}>
          <TargetPicker draft={draft}>
            <button
              className={`primary push ${styles.download}`}
              data-once
              disabled={!files}
              title={obstacle ?? name}
              onClick={() => download(name, zipBundle(files!), 'application/zip')}
            >
              <Icon name="download" /> Download ZIP
            </button>
          </TargetPicker>
          <TargetNotes {...{ recording, exported, isCurrent, plan, fit }}>
            <AllTasks processor={recording.processor} draft={draft} />
          </TargetNotes>
        </div>
      </section>
      <Products {...{ exported, isCurrent, obstacle }} misfits={fit?.verdict === 'short'} />
    </div>
  );
}

export default function Export({ recording }: { recording: Recording }): ReactElement {
  const { noHardware } = recording.processor;
  return noHardware ? (
    <p className="placeholder" role="status">
      {noHardware}
    </p>
  ) : (
    <Downloads recording={recording} />
  );
}
