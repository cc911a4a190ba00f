import { lazy, useMemo, type KeyboardEvent, type ReactElement } from 'react';
import { fileStem } from '../../../sim-engine/designs';
import { checkFit, zipBundle } from '../../../sim-engine/hardware';
import { Guard } from '../../ui/Guard';
import type { Recording } from '../../session/recording';
import { session } from '../../session/session';
import { Store, useStore } from '../../ui/store';
import './export.css';
import { download } from '../../ui/download';
import { FileBrowser } from './FileBrowser';
import { TargetNotes } from './TargetNotes';
import { TargetPicker } from './TargetPicker';
import { useExported, type Exported } from './use-exported';
import { useTarget } from './use-target';
import { Failure } from '../../ui/Failure';
import { Icon } from '../../ui/Icon';

const SynthesisPanel = lazy(() => import('./SynthesisPanel'));

const TABS = ['Files', 'Synthesis'] as const;

/** Outside the component, so that a synthesis is still in view on coming back. */
const shownTab = new Store<{ tab: (typeof TABS)[number] }>({ tab: 'Files' });

function FilesTab({ exported, refused }: { exported: Exported; refused: boolean }): ReactElement {
  const { files, failure } = exported;
  if (files) return <FileBrowser files={files} />;
  // Why a target is refused is said beside it.
  if (failure && !refused) return <Failure {...failure} />;
  return (
    <p className="placeholder" role="status">
      {failure
        ? 'There are no files for this target. Choose another board or part, or none.'
        : 'Generating the files…'}
    </p>
  );
}

function Tabs({ exported, refused }: { exported: Exported; refused: boolean }): ReactElement {
  const tab = useStore(shownTab, (state) => state.tab);
  const move = (event: KeyboardEvent<HTMLElement>): void => {
    if (event.key !== 'ArrowLeft' && event.key !== 'ArrowRight') return;
    event.preventDefault();
    const other = 1 - TABS.indexOf(tab);
    shownTab.set({ tab: TABS[other] });
    (event.currentTarget.children[other] as HTMLElement).focus();
  };
  return (
    <div className="export-tabs panel">
      <div className="tabs" role="tablist" onKeyDown={move}>
        {TABS.map((each) => (
          <button
            key={each}
            role="tab"
            aria-selected={each === tab}
            tabIndex={each === tab ? 0 : -1}
            onClick={() => shownTab.set({ tab: each })}
          >
            {each}
          </button>
        ))}
      </div>
      <div className="export-tab" role="tabpanel" aria-label={tab}>
        {tab === 'Synthesis' ? (
          <Guard>{exported.recording && <SynthesisPanel recording={exported.recording} />}</Guard>
        ) : (
          <section className="file-browser" aria-label="Generated files">
            <FilesTab exported={exported} refused={refused} />
          </section>
        )}
      </div>
    </div>
  );
}

function Downloads({ recording }: { recording: Recording }): ReactElement {
  const exported = useExported(recording);
  const draft = useTarget(recording.processor);
  const working = useStore(session, (state) => state.working);
  const { plan } = draft;
  const files = exported.isCurrent && !working && plan ? exported.files : undefined;
  const fit = useMemo(
    () => (plan?.target.isChosen ? checkFit(recording.processor, plan.target.part) : undefined),
    [recording, plan],
  );
  const name = `${fileStem(recording.processor.configuration)}.zip`;
  return (
    <div className="export">
      <section className="target-panel panel" aria-label="Target">
        <TargetPicker draft={draft}>
          <button
            className="primary push"
            disabled={!files}
            title={name}
            onClick={() => download(name, zipBundle(files!), 'application/zip')}
          >
            <Icon name="download" /> Download ZIP
          </button>
        </TargetPicker>
        <TargetNotes recording={recording} exported={exported} plan={plan} fit={fit} />
      </section>
      <Tabs exported={exported} refused={!plan || fit?.verdict === 'short'} />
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
