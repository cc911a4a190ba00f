// The cells that put one published figure beside ours, and their headings.
import type { ReactElement } from 'react';
import type { PublishedFigure } from '../../../sim-engine/designs';
import {
  differenceText,
  openedText,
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
import { Term } from '../../session/glossary/Term';
import columns from './comparison.module.css';
import verdicts from './verdict.module.css';

interface Props {
  figure: PublishedFigure;
  /** Absent until it has been simulated. */
  finding?: Finding;
}

export function FigureHeadings({ figures }: { figures: PublishedFigure[] }): ReactElement {
  const measured = referenceHeading(figures) === 'measured';
  return (
    <>
      <th scope="col" className={`number ${columns.amount}`}>
        {measured ? 'Measured' : <Term of="published">Published</Term>}
      </th>
      <th scope="col" className={`number ${columns.amount}`}>
        <Term of="simulated">Simulated</Term>
      </th>
      <th scope="col" className={`number ${columns.difference}`}>
        Difference
      </th>
      <th scope="col" className={columns.verdict}>
        <Term of="tolerance">Tolerance</Term>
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

export function OpenedRun({ figure, finding }: Props): ReactElement | undefined {
  const text = finding && openedText(figure, finding);
  return text ? <small className={columns.remark}>{text}</small> : undefined;
}

function Simulated({ figure, finding }: Props): ReactElement {
  if (!finding)
    return <span className={columns.pending} role="img" aria-label="Not yet simulated" />;
  if (finding.verdict === 'wrong') return <small>none</small>;
  const { simulated, runs } = finding;
  return (
    <>
      <strong>{simulatedText(figure, simulated)}</strong>{' '}
      <small>{unitText(figure, simulated)}</small>{' '}
      {runs > 1 && <small className={columns.remark}>mean of {runs}</small>}
    </>
  );
}

function Verdict({ figure, finding }: Props): ReactElement {
  if (finding?.verdict === 'wrong') {
    return (
      <span className={verdicts.missed} title={finding.problem}>
        <Icon name="close" /> wrong result
      </span>
    );
  }
  const tolerance = toleranceText(figure);
  if (!tolerance) return <span>{referenceOf(figure) !== undefined && 'none set'}</span>;
  if (!finding) return <span>{tolerance}</span>;
  if (finding.verdict !== 'holds') {
    return (
      <span className={verdicts.missed}>
        <Icon name="close" />
        {finding.verdict} <span className={verdicts.limit}>{tolerance}</span>
      </span>
    );
  }
  // Agreement that was built in or tuned is no success.
  const earned = figure.basis !== 'input' && figure.basis !== 'fitted';
  return (
    <span
      className={earned ? verdicts.holds : undefined}
      data-testid={earned ? 'earned' : undefined}
    >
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
      <td className={`${columns.verdict} ${verdicts.verdict}`}>
        <Verdict figure={figure} finding={finding} />
      </td>
    </>
  );
}
