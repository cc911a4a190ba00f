import { type KeyboardEvent, type ReactElement } from 'react';
import { Guard } from '../../ui/Guard';
import type { Recording } from '../../session/recording';
import { useStore } from '../../ui/store';
import { partsFor } from '../../session/features';
import { setPanes, view } from '../../session/view';

export function Inspector({ recording }: { recording: Recording }): ReactElement {
  const pane = useStore(view, (state) => state.pane);
  const large = useStore(view, ({ panes }) => panes.large === 'on');
  const content = Object.fromEntries(partsFor('panes', recording).map((each) => [each.id, each]));
  const PANES = Object.keys(content);
  const { Content } = content[pane];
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
            {content[each].label}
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
      <div className="pane" role="tabpanel" aria-label={content[pane].label}>
        <Guard of={pane}>
          <Content recording={recording} />
        </Guard>
      </div>
    </section>
  );
}
