// The panel around any picture of a machine, with a rail of buttons at its side.
import {
  createContext,
  useContext,
  useLayoutEffect,
  type ReactElement,
  type ReactNode,
} from 'react';
import { SaveFigure } from '../../ui/figure/SaveFigure';
import type { Size } from '../../ui/use-size';
import { captionOf } from '../timeline/caption';
import styles from './DiagramFrame.module.css';

/** What the screen around a diagram adds to it, and wants to know of it. */
export const DiagramHost = createContext<{
  buttons?: ReactNode;
  /** In rem: the least panel in which all of the diagram can be read. */
  onNeed?(size: Size): void;
}>({});

interface Props {
  label: string;
  /** As in "Save the datapath". */
  name: string;
  /** In pixels at the smallest page size. */
  least: Size;
  buttons?: ReactNode;
  children: ReactNode;
}

/** In pixels: the rail, and the border on both sides. */
const [RAIL, BORDER] = [26, 2];

export function DiagramFrame({ label, name, least, buttons, children }: Props): ReactElement {
  const { buttons: hosts, onNeed } = useContext(DiagramHost);
  const { width, height } = least;
  useLayoutEffect(
    () => onNeed?.({ width: (width + RAIL + BORDER) / 16, height: (height + BORDER) / 16 }),
    [onNeed, width, height],
  );
  return (
    <section className={`panel ${styles.frame}`} aria-label={label} data-part="diagram">
      {children}
      <div className={`not-in-figure ${styles.rail}`}>
        <div>{hosts}</div>
        <div>{buttons}</div>
        <SaveFigure name={name} caption={captionOf} />
      </div>
    </section>
  );
}
