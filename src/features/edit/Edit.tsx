import { lazy, type ComponentType, type KeyboardEvent, type ReactElement } from 'react';
import { Guard } from '../../ui/Guard';
import type { Recording } from '../../session/recording';
import { session, showTab } from '../../session/session';
import { useStore } from '../../ui/store';
import './edit.css';

const TABS: [tab: string, label: string, ComponentType<{ recording: Recording }>][] = [
  ['formula', 'Formula', lazy(() => import('./FormulaEditor'))],
  ['curve', 'Curve', lazy(() => import('./CurveEditor'))],
  ['machine', 'Machine', lazy(() => import('./MachineEditor'))],
  ['schedule', 'Schedule', lazy(() => import('../by-hand/ScheduleEditor'))],
  ['program', 'Program', lazy(() => import('../by-hand/ProgramEditor'))],
];

export default function Edit({ recording }: { recording: Recording }): ReactElement {
  const wanted = useStore(session, (state) => state.tab);
  const tabs = TABS.filter(
    ([tab]) => tab !== 'program' || recording.machine.sequencer.instructionSet,
  );
  const shown = Math.max(
    0,
    tabs.findIndex(([tab]) => tab === wanted),
  );
  const [, name, Editor] = tabs[shown];
  const move = (event: KeyboardEvent<HTMLElement>): void => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    const next = (shown + by + tabs.length) % tabs.length;
    showTab(tabs[next][0]);
    (event.currentTarget.children[next] as HTMLElement).focus();
  };
  return (
    <section className="edit panel" aria-label="Editors">
      <div className="tabs" role="tablist" onKeyDown={move}>
        {tabs.map(([tab, label], i) => (
          <button
            key={tab}
            role="tab"
            aria-selected={i === shown}
            tabIndex={i === shown ? 0 : -1}
            onClick={() => showTab(tab)}
          >
            {label}
          </button>
        ))}
      </div>
      <div className="edit-tab" role="tabpanel" aria-label={name}>
        <Guard of={name}>
          <Editor recording={recording} />
        </Guard>
      </div>
    </section>
  );
}
