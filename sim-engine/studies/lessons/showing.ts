// Where a step's `show` puts the cursor. It names what happens there, so it outlasts any schedule.
import { InputError, quote } from '../../base';
import { anchorOf, anchorOfRow, spanAt, typicalIteration, type Span } from '../../simulate';
import type { LinkView } from '../links/view-link';
import type { Showing } from './lesson';
import type { Live } from './readings';

type Shown = Pick<Live, 'run' | 'outline'>;

export interface Moment {
  cursor: number;
  selected?: number;
}

/** Few enough for single words to be read. */
const WORD_CYCLES = 9;
const MARGIN = 0.015;

function found<T>(thing: T | undefined, what: string, name: string): T {
  if (thing === undefined) throw new InputError(`The run has no ${what} ${quote(name)} there.`);
  return thing;
}

export function momentOf({ run, outline }: Shown, { select, block, phase }: Showing): Moment {
  let span: Span = phase
    ? found(
        outline.phases.find((each) => each.phase === phase),
        'phase',
        phase,
      )
    : typicalIteration(outline);
  if (block) {
    const named = outline.blocks.filter(({ schedule }) => schedule.name === block);
    const within = named.find(({ from }) => from >= span.from && from < span.to);
    span = found(within ?? (phase ? undefined : named[0]), 'block', block);
  }
  if (!select) return { cursor: span.from };
  const operations = run.between(span.from, span.to).filter(({ start }) => start >= span.from);
  const { start, row } = found(
    operations.find(({ operation }) => operation.name === select) ??
      operations.find(({ timing }) => timing.opcode === select),
    'operation',
    select,
  );
  return { cursor: start, selected: row };
}

function spanOf(
  { run, outline }: Shown,
  { cursor, selected }: Moment,
  zoom: Showing['zoom'],
): Span {
  switch (zoom) {
    case 'run':
      return { from: 0, to: run.cycles };
    case 'phase':
      return spanAt(outline.phases, cursor);
    case 'block':
      return spanAt(outline.blocks, cursor);
    case 'words':
      return { from: cursor, to: cursor + WORD_CYCLES };
    case 'operation':
      if (selected === undefined) throw new InputError('There is no operation to zoom to.');
      return { from: cursor, to: run.executed(selected).end };
    default:
      return spanAt(outline.iterations, cursor);
  }
}

/** The view of the core at that moment. */
export function viewOf(shown: Shown, showing: Showing): LinkView {
  const moment = momentOf(shown, showing);
  const { cursor, selected } = moment;
  const { from, to } = spanOf(shown, moment, showing.zoom);
  const margin = MARGIN * (to - from);
  return {
    level: 'core',
    cursor: anchorOf(shown.outline, cursor),
    selection: selected === undefined ? undefined : anchorOfRow(shown.outline, selected, cursor),
    window: { cycles: to - from + 2 * margin, lead: cursor - from + margin },
    ...(showing.pane && { pane: showing.pane }),
  };
}
