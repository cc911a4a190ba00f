import type { ReactElement, ReactNode } from 'react';
import { SaveFigure } from '../../ui/figure/SaveFigure';
import { IconButton } from '../../ui/Icon';
import styles from './Toolbar.module.css';

/** How a move behaves. */
interface Grasp {
  snaps: boolean;
  pushes: boolean;
}

interface Props {
  picker: ReactNode;
  /** By label. One that is not known yet has no action. */
  starts: Record<string, (() => void) | undefined>;
  undo?(): void;
  redo?(): void;
  grasp: Grasp;
  onGrasp(grasp: Grasp): void;
  zoom: number;
  onZoom(zoom: number): void;
  board(): Element | null;
}

const MOST_ZOOM = 64;

export function Toolbar(props: Props): ReactElement {
  const { picker, starts, undo, redo, grasp, onGrasp, zoom, onZoom, board } = props;
  const tick = (name: keyof Grasp): ReactElement => (
    <input
      type="checkbox"
      checked={grasp[name]}
      onChange={({ target }) => onGrasp({ ...grasp, [name]: target.checked })}
    />
  );
  return (
    <div className={styles.toolbar}>
      {picker}
      <div className="cluster" role="group" aria-label="Start from">
        <span>Start from</span>
        {Object.entries(starts).map(([label, start]) => (
          <button key={label} data-once disabled={!start} onClick={start}>
            {label}
          </button>
        ))}
      </div>
      <div className="cluster">
        <button disabled={!undo} title="Ctrl+Z" onClick={undo}>
          Undo
        </button>
        <button disabled={!redo} title="Ctrl+Shift+Z" onClick={redo}>
          Redo
        </button>
      </div>
      <label
        className="check push"
        title="A dragged operation jumps to a nearby cycle in which it fits. Alt reverses this."
      >
        {tick('snaps')} Snap
      </label>
      <label
        className="check"
        title="Everything that starts no earlier moves along, to open or close a gap."
      >
        {tick('pushes')} Move the rest too
      </label>
      <div className="cluster">
        <IconButton
          icon="minus"
          label="Zoom out"
          disabled={zoom === 1}
          onClick={() => onZoom(zoom / 2)}
        />
        <IconButton
          icon="plus"
          label="Zoom in"
          disabled={zoom === MOST_ZOOM}
          onClick={() => onZoom(zoom * 2)}
        />
        <SaveFigure name="schedule" of={board} />
      </div>
    </div>
  );
}
