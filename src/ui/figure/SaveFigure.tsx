import { lazy, useState, type ReactElement, type ReactNode, type RefObject } from 'react';
import { Guard } from '../Guard';
import { IconButton } from '../Icon';
import styles from './SaveFigure.module.css';

const FigureDialog = lazy(() => import('./FigureDialog'));

export type Subject = RefObject<Element | null> | (() => Element | null);

export interface FigureProps {
  /** In lowercase words, as in "Save the data-flow graph". It names the file too. */
  name: string;
  /**
   * An `<svg>`, a canvas that is drawn with a pen, or HTML around those; or several, by label.
   * By default it is the panel that holds the button.
   */
  of?: Subject | [label: string, Subject][];
  /** A line under the figure, for what the page says elsewhere: whose it is, and from what source. */
  caption?: () => string;
  /** Other things to save, shown below the figure. */
  children?: ReactNode;
}

/**
 * A button that offers part of the page as SVG or PNG. With `corner` it floats in the top right of
 * the nearest positioned element. Controls, and whatever has the class `not-in-figure`, are left out.
 */
export function SaveFigure({
  corner,
  className = '',
  ...props
}: FigureProps & { corner?: boolean; className?: string }): ReactElement {
  const [button, setButton] = useState<Element>();
  const { of = () => button!.closest('.panel') } = props;
  return (
    <>
      <IconButton
        icon="download"
        label={`Save the ${props.name}`}
        className={`quiet ${styles.save} ${corner ? styles.corner : ''} ${className}`}
        aria-haspopup="dialog"
        onClick={({ currentTarget }) => setButton(currentTarget)}
      />
      <Guard of={button}>
        {button && <FigureDialog {...props} of={of} onClose={() => setButton(undefined)} />}
      </Guard>
    </>
  );
}
