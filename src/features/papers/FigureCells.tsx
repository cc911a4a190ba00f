// The cells that put one published figure beside ours, and their headings.
import type { ReactElement } from 'react';
import type { PublishedFigure } from '../../../sim-engine/designs';
import {
  differenceText,
  referenceHeading,
  referenceOf,
  referenceText,
  simulatedText,
  toleranceText,
  unitText,
  type Finding,
} from '../../../sim-engine/studies';
import { routes } from '../../session/run-routes';
import { Icon } from '../../ui/Icon';

interface Props {
  figure: PublishedFigure;
  /** Absent until it has been simulated. */
  finding?: Finding;
}

export function FigureHeadings({ figures }: { figures: PublishedFigure[] }): ReactElement {
  const reference = referenceHeading(figures) === 'measured' ? 'Measured' : 'Published';
  return (
    <>
      {[reference, 'Simulated', 'Difference'].map((name) => (
        <th key={name} scope="col" className="number amount">
          {name}
        </th>
      ))}
      <th scope="col" className="verdict">
        Tolerance
      </th>
    </>
  );
}

export function RunLink({
  figure,
  finding,
  name = figure.label,
}: Props & { name?: string }): ReactElement {
  const view = finding && finding.verdict !== 'wrong' ? finding.view : {};
  return (
    <a href={routes.explore.hash({ configuration: figure.choice, view })} title="Open this run">
      {name}
    </a>
  );
}

function Simulated({ figure, finding }: Props): ReactElement {
  if (!finding) return <span className="pending" role="img" aria-label="Not yet simulated" />;
  if (finding.verdict === 'wrong') return <small>none</small>;
  const { simulated, runs } = finding;
  return (
    <span title={runs > 1 ? `The mean over ${runs} scalars` : undefined}>
      {runs > 1 && <small className="mean">mean </small>}
      <strong>{simulatedText(figure, simulated)}</strong>{' '}
      <small>{unitText(figure, simulated)}</small>
    </span>
  );
}

function Verdict({ figure, finding }: Props): ReactElement {
  if (finding?.verdict === 'wrong') {
    return (
      <span className="missed" title={finding.problem}>
        <Icon name="close" /> wrong result
      </span>
    );
  }
  const tolerance = toleranceText(figure);
  if (!tolerance) return <span>{referenceOf(figure) !== undefined && 'none set'}</span>;
  if (!finding) return <span>{tolerance}</span>;
  if (finding.verdict !== 'holds') {
    return (
      <span className={finding.verdict === 'missed' ? 'missed' : 'unreproduced'}>
        <Icon name="close" />
        {finding.verdict} <span className="limit">{tolerance}</span>
      </span>
    );
  }
  // Agreement that was built in or tuned is no success.
  const earned = figure.basis !== 'input' && figure.basis !== 'fitted';
  return (
    <span className={earned ? 'holds' : undefined}>
      <Icon name="check" />
      <span className="unseen">holds </span>
      {tolerance}
    </span>
  );
}

export function FigureCells({ figure, finding }: Props): ReactElement {
  const reference = referenceText(figure);
  return (
    <>
      <td className="number">
        {reference} <small>{reference ? unitText(figure, referenceOf(figure)) : 'none'}</small>
      </td>
      <td className="number" data-testid="simulated">
        <Simulated figure={figure} finding={finding} />
      </td>
      <td className="number">
        {finding && finding.verdict !== 'wrong' && differenceText(figure, finding.simulated)}
      </td>
      <td className="verdict">
        <Verdict figure={figure} finding={finding} />
      </td>
    </>
  );
}
