import { useId, useLayoutEffect, useMemo, type ReactElement, type ReactNode } from 'react';
import { Group, Panel, Separator, useGroupRef } from 'react-resizable-panels';
import { Store, useStore } from '../store';
import { useRem, useSize } from '../use-size';
import styles from './Split.module.css';

export interface Half {
  content: ReactNode;
  /** A folded half is as large as its content, and the other takes the rest. */
  state: 'open' | 'folded' | 'gone';
  /** In rem. */
  least: number;
  /** If given, it can be dragged shut. */
  onFold?(): void;
}

interface Props {
  /** What the line between the halves changes. Its size is remembered under this. */
  label: string;
  orientation: 'horizontal' | 'vertical';
  halves: [Half, Half];
  /** The size of the first half until a person chooses one. Both are in rem. */
  natural(room: number): number;
  /** On a narrow screen the halves follow each other down the page, as tall as their content. */
  stacked?: 'in order' | 'reversed' | false;
}

/** In rem. */
const GAP = 0.5;

/** The first half's share, in percent, of each split that a person has moved. */
const shares = new Store<Record<string, number | undefined>>({});

/** Two halves and a line between them, which a pointer or the arrow keys move. */
export function Split({ label, orientation, halves, natural, stacked }: Props): ReactElement {
  const [box, size] = useSize<HTMLDivElement>();
  const group = useGroupRef();
  const room = useRem(size)[orientation === 'horizontal' ? 'width' : 'height'] - GAP;
  const chosen = useStore(shares, (state) => state[label]);
  const movable = !stacked && room > 0 && halves.every(({ state }) => state === 'open');
  const share = movable ? (chosen ?? (100 * natural(room)) / room) : 50;
  const ids = [useId(), useId()];
  const [first, second] = ids;
  const layout = useMemo(() => ({ [first]: share, [second]: 100 - share }), [first, second, share]);
  useLayoutEffect(() => {
    if (movable) group.current?.setLayout(layout);
  }, [group, layout, movable, room]);

  const panel = (index: 0 | 1): ReactElement => {
    const { content, state, least, onFold } = halves[index];
    return (
      <Panel
        id={ids[index]}
        className={styles.half}
        style={{ overflow: 'visible' }}
        data-state={state}
        minSize={`${least}rem`}
        collapsible={!!onFold}
      >
        {content}
      </Panel>
    );
  };
  return (
    <div ref={box} className={styles.split} data-stacked={stacked || undefined}>
      {size.width > 0 && (
        <Group
          groupRef={group}
          className={movable ? styles.group : `${styles.group} ${styles.fixed}`}
          style={{ overflow: 'visible' }}
          orientation={orientation}
          defaultLayout={layout}
          disabled={!movable}
          resizeTargetMinimumSize={{ fine: 8, coarse: 16 }}
          onLayoutChanged={(moved, { isUserInteraction }) => {
            if (!isUserInteraction) return;
            const shut = halves.find((_, i) => moved[ids[i]] === 0);
            if (shut) shut.onFold!();
            else shares.set({ [label]: moved[first] });
          }}
        >
          {panel(0)}
          <Separator
            className={styles.separator}
            aria-label={label}
            title="Drag to resize; double-click to reset"
            disableDoubleClick
            onDoubleClick={() => shares.set({ [label]: undefined })}
          />
          {panel(1)}
        </Group>
      )}
    </div>
  );
}
