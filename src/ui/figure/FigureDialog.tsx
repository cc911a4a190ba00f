import { useLayoutEffect, useState, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { Guard } from '../Guard';
import { Dialog } from '../Dialog';
import { download } from '../download';
import { Icon } from '../Icon';
import { capture, type Colours } from './capture';
import styles from './FigureDialog.module.css';
import { asImage, toPng, type Picture } from './png';
import type { FigureProps, Subject } from './SaveFigure';

const COLOURS: Record<Colours, string> = {
  colour: 'Colour, on white',
  grey: 'Greyscale',
  screen: 'As on screen',
};

const fileName = (name: string): string =>
  name
    .toLowerCase()
    .replace(/['’]/g, '')
    .replace(/[^\p{L}\d]+/gu, '-');

export default function FigureDialog({
  name,
  of,
  caption,
  children,
  onClose,
}: FigureProps & Required<Pick<FigureProps, 'of'>> & { onClose(): void }): ReactElement {
  // A parent may render at every cycle; the figure is of the moment in which it was asked for.
  const [parts] = useState<[string, Subject][]>(Array.isArray(of) ? of : [[name, of]]);
  const [describe] = useState(() => caption);
  const [part, setPart] = useState(0);
  const [colours, setColours] = useState<Colours>('colour');
  const [figure, setFigure] = useState<{ svg: string; picture?: Picture }>();
  const [problem, setProblem] = useState<string>();
  const [label, subject] = parts[part];
  useLayoutEffect(() => {
    const element = typeof subject === 'function' ? subject() : subject.current;
    setProblem(element ? undefined : 'There is nothing to save yet.');
    if (!element) return setFigure(undefined);
    const svg = capture(element, label[0].toUpperCase() + label.slice(1), colours, describe?.());
    setFigure({ svg });
    asImage(svg).then(
      (picture) => setFigure((now) => (now?.svg === svg ? { svg, picture } : now)),
      (error: Error) => setProblem(`The figure could not be drawn: ${error.message}`),
    );
  }, [label, subject, colours, describe]);
  const file = `${fileName(label)}${colours === 'grey' ? '-grey' : ''}`;
  const savePng = async (): Promise<void> =>
    download(`${file}.png`, await toPng(figure!.picture!), 'image/png');

  return createPortal(
    <Dialog title={`Save the ${name}`} onClose={onClose}>
      <div className={styles.preview}>
        {figure?.picture && <img src={figure.picture.src} alt={`Preview: ${label}`} />}
        {problem && (
          <p className="problem" role="alert">
            {problem}
          </p>
        )}
      </div>
      <div className={styles.actions}>
        {parts.length > 1 && (
          <select
            aria-label="Figure"
            value={part}
            onChange={({ target }) => setPart(target.selectedIndex)}
          >
            {parts.map(([each], i) => (
              <option key={each} value={i}>
                {each}
              </option>
            ))}
          </select>
        )}
        <select
          aria-label="Colours of the figure"
          value={colours}
          onChange={({ target }) => setColours(target.value as Colours)}
        >
          {Object.entries(COLOURS).map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </select>
        <button
          className="primary push"
          disabled={!figure}
          onClick={() => download(`${file}.svg`, figure!.svg, 'image/svg+xml')}
        >
          <Icon name="download" /> SVG
        </button>
        <button disabled={!figure?.picture} onClick={() => void savePng()}>
          <Icon name="download" /> PNG
        </button>
      </div>
      <Guard>{children}</Guard>
    </Dialog>,
    document.body,
  );
}
