import { lazy, type ComponentType, type KeyboardEvent, type ReactElement } from 'react';
import { Guard } from '../../ui/Guard';
import type { Recording } from '../../session/recording';
import { useStore } from '../../ui/store';
import { PANES, setPanes, view, type Pane } from '../../session/view';
import { FormulaPane } from '../inspector/FormulaPane';
import { MemoryPane } from '../inspector/MemoryPane';
import { MicrocodePane } from '../inspector/MicrocodePane';
import { UsagePane } from '../inspector/UsagePane';
import { ValuesPane } from '../inspector/ValuesPane';

const CONTENT: Record<Pane, [label: string, ComponentType<{ recording: Recording }>]> = {
  formula: ['Formula', FormulaPane],
  graph: ['Graph', lazy(() => import('../inspector/GraphPane'))],
  values: ['Values', ValuesPane],
  microcode: ['Microcode', MicrocodePane],
  memory: ['Memory', MemoryPane],
  usage: ['Usage', UsagePane],
  waves: ['Waves', lazy(() => import('../waves/WavesPane'))],
  inside: ['Inside', lazy(() => import('../inside/InsidePane'))],
  power: ['Power', lazy(() => import('../leakage/PowerPane'))],
};

/** A processor that runs software has assembly for its microcode, and one unit that is never idle. */
const SOFTWARE_CONTENT: typeof CONTENT = {
  ...CONTENT,
  microcode: ['Assembly', lazy(() => import('../risc/AssemblyPane'))],
  usage: ['Mix', lazy(() => import('../risc/MixPane'))],
};

export function Inspector({ recording }: { recording: Recording }): ReactElement {
  const pane = useStore(view, (state) => state.pane);
  const large = useStore(view, ({ panes }) => panes.large === 'on');
  const content = recording.replay ? SOFTWARE_CONTENT : CONTENT;
  const [, Content] = content[pane];
  // A tab that was clicked leaves the arrow keys to the cursor; one reached by keyboard takes them.
  const move = (event: KeyboardEvent<HTMLElement>): void => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    const next = (PANES.indexOf(pane) + by + PANES.length) % PANES.length;
    view.set({ pane: PANES[next] });
    (event.currentTarget.children[next] as HTMLElement).focus();
  };
  return (
    <section className="inspector panel" aria-label="Inspector">
      <div
        className="tabs"
        role="tablist"
        onKeyDown={move}
        onMouseDown={(event) => event.preventDefault()}
      >
        {PANES.map((each) => (
          <button
            key={each}
            role="tab"
            aria-selected={each === pane}
            tabIndex={each === pane ? 0 : -1}
            onClick={() => view.set({ pane: each })}
          >
            {content[each][0]}
          </button>
        ))}
      </div>
      <button
        className="enlarge quiet"
        title={
          large ? 'Bring back the datapath and the timeline' : 'Give this pane the whole workbench'
        }
        onClick={() => setPanes({ large: large ? undefined : 'on' })}
      >
        <svg className="icon" viewBox="0 0 16 16" fill="none" aria-hidden="true">
          <path d={large ? 'M13 7H9V3M3 9h4v4' : 'M9 3h4v4M7 13H3V9'} />
        </svg>
        {large ? 'Shrink' : 'Enlarge'}
      </button>
      <div className="pane" role="tabpanel" aria-label={content[pane][0]}>
        <Guard of={pane}>
          <Content recording={recording} />
        </Guard>
      </div>
    </section>
  );
}
