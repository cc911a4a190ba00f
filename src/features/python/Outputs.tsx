import { memo, type ReactElement } from 'react';
import { formatCount, formatCycles } from '../../../sim-engine/base';
import { parseLink } from '../../../sim-engine/studies';
import { MOST_OUTPUT, type Output, type OutputOf } from '../../../sim-engine/entry';
import { Guard } from '../../ui/Guard';
import { routes } from '../../session/run-routes';
import { warn } from '../../session/notices';
import { Icon } from '../../ui/Icon';
import { GraphOutput } from './GraphOutput';
import { PlotOutput } from './PlotOutput';
import { TableOutput } from './TableOutput';
import styles from './Outputs.module.css';

const CUTS = {
  text: `Further text is left out: a run shows ${formatCount(MOST_OUTPUT.characters)} characters, in at most ${formatCount(MOST_OUTPUT.writes)} writes.`,
  figures: `Further tables and figures are left out: a run shows ${MOST_OUTPUT.figures}, of ${MOST_OUTPUT.bytes / 1e6} MB in all.`,
};

/** Not by way of an href, which would put the script's scalar in the address. */
function follow(screen: 'explore' | 'export', query: string): void {
  try {
    routes[screen].go(parseLink(query));
  } catch (error) {
    warn((error as Error).message);
  }
}

function LinkOutput({ label, cycles, query }: OutputOf<'link'>): ReactElement {
  return (
    <div className={styles.link}>
      <p>
        <strong>{label}</strong>
        {formatCycles(cycles)}, simulated
      </p>
      <button onClick={() => follow('export', query)}>Export</button>
      <button className="primary" onClick={() => follow('explore', query)}>
        Open in Explore <Icon name="arrow" />
      </button>
    </div>
  );
}

const reveal = (element: HTMLElement | null): void =>
  void element?.scrollIntoView({ block: 'nearest' });

const Figure = memo(function Figure({ output }: { output: Output }): ReactElement | null {
  switch (output.kind) {
    case 'text':
      return <pre data-stream={output.stream}>{output.text}</pre>;
    case 'table':
      return <TableOutput {...output} />;
    case 'plot':
      return <PlotOutput {...output} />;
    case 'graph':
      return <GraphOutput {...output} />;
    case 'link':
      return <LinkOutput {...output} />;
    case 'cut':
      return <p className={styles.cut}>{CUTS[output.what]}</p>;
    default:
      return null;
  }
});

interface Props {
  outputs: Output[];
  /** Absent once the text on screen is no longer what ran. */
  goTo?(line: number): void;
}

export function Outputs({ outputs, goTo }: Props): ReactElement[] {
  return outputs.map((output, i) =>
    output.kind === 'error' ? (
      <div key={i} className={styles.error} role="alert" ref={reveal}>
        <p>
          {output.message.split('\n')[0]}
          {goTo && output.line && (
            <button className="link" onClick={() => goTo(output.line!)}>
              Go to line {output.line}
            </button>
          )}
        </p>
        {output.traceback && <pre>{output.traceback}</pre>}
      </div>
    ) : (
      <Guard key={i}>
        <Figure output={output} />
      </Guard>
    ),
  );
}
