// One paper's findings, as text and as JSON.
import { resolveChoice, type FigureGroup, type PublishedFigure, type Study } from '../../designs';
import {
  byReason,
  differenceOf,
  differenceText,
  figuresOf,
  FOOTINGS,
  premisesOf,
  referenceHeading,
  referenceOf,
  referenceText,
  simulatedText,
  tallyOf,
  toleranceText,
  unitText,
  type Finding,
} from '../../studies';
import { printTable } from './print';

type FigureFindings = Map<PublishedFigure, Finding>;

const LINE_WIDTH = 100;
const FOOTING_NAMES = { independent: 'independent figures', fitted: 'that rest on a fit' };

function verdictText({ basis }: PublishedFigure, { verdict }: Finding): string {
  if (verdict === 'shown') return '';
  if (verdict === 'missed' || verdict === 'wrong') return verdict.toUpperCase();
  return basis === 'fitted' || basis === 'input' ? `${verdict} (${basis})` : verdict;
}

export function tallyText(figures: PublishedFigure[], findings: FigureFindings): string {
  const tally = tallyOf(figures, findings);
  const parts = FOOTINGS.map(
    (footing) => `${tally[footing].holds} of ${tally[footing].of} ${FOOTING_NAMES[footing]}`,
  );
  return `Within tolerance: ${parts.join(', and ')}.`;
}

function printParagraph(marker: string, text: string): void {
  const lines = text.match(new RegExp(`\\S.{0,${LINE_WIDTH - marker.length - 1}}(?= |$)`, 'g'))!;
  console.log(marker + lines.join(`\n${' '.repeat(marker.length)}`));
}

function cells(figure: PublishedFigure, finding: Finding): string[] {
  const withUnit = (text: string, value?: number): string =>
    `${text} ${unitText(figure, value)}`.trim();
  const reference = referenceText(figure);
  const ours =
    finding.verdict === 'wrong'
      ? ['', '']
      : [
          withUnit(simulatedText(figure, finding.simulated), finding.simulated) +
            (finding.runs > 1 ? ` (mean of ${finding.runs})` : ''),
          differenceText(figure, finding.simulated),
        ];
  return [
    figure.label,
    reference === undefined ? 'none' : withUnit(reference, referenceOf(figure)),
    ...ours,
    toleranceText(figure) ?? '',
    verdictText(figure, finding),
  ];
}

function printGroup({ title, where, figures }: FigureGroup, findings: FigureFindings): void {
  const runs = byReason(figures);
  const rows = runs.flatMap((run, i) =>
    run.map((figure) => [...cells(figure, findings.get(figure)!), `[${i + 1}]`]),
  );
  console.log(`\n  ${title} (${where})`);
  printTable(
    [['', referenceHeading(figures), 'simulated', 'difference', 'tolerance', '', 'why'], ...rows],
    '    ',
  );
  runs.forEach(([{ basis, reason }], i) =>
    printParagraph(`    [${i + 1}] `, basis ? `(${basis}) ${reason}` : reason),
  );
  for (const figure of figures) {
    const finding = findings.get(figure)!;
    if (finding.verdict === 'wrong') console.log(`    ${figure.label}: ${finding.problem}`);
  }
}

export function printStudy(study: Study, findings: FigureFindings): void {
  const { id, authors, title, origin } = study.paper;
  printParagraph(`${id}: `, `${authors}. ${title}. ${origin}.`);
  for (const group of study.groups) printGroup(group, findings);
  console.log(`\n  ${tallyText(figuresOf(study), findings)}`);
  console.log('\n  What the model takes as given');
  for (const { source, text, scope } of premisesOf(study)) {
    printParagraph(`    ${source.padEnd(11)}`, scope ? `${text} (${scope})` : text);
  }
  if (study.misprints.length > 0) console.log('\n  Misprints');
  for (const { where, text } of study.misprints) printParagraph('    - ', `${where}: ${text}`);
  console.log();
}

export function studyJson(study: Study, findings: FigureFindings): object {
  const { paper, groups, area, context, misprints } = study;
  const figures = groups.flatMap(({ title, where, figures }) =>
    figures.map((figure) => {
      const {
        label,
        unit,
        published = null,
        measured,
        tolerance = null,
        basis = null,
        reason,
      } = figure;
      const { design, curve, values } = resolveChoice(figure.choice);
      const finding = findings.get(figure)!;
      const ours =
        finding.verdict === 'wrong'
          ? { simulated: null, difference: null, problem: finding.problem }
          : {
              simulated: finding.simulated,
              difference: differenceOf(figure, finding.simulated) ?? null,
              runs: finding.runs,
            };
      const run = { design: design.id, curve: curve.id, parameters: values };
      const judged = { tolerance, verdict: finding.verdict, basis, reason };
      return { group: title, label, where, ...run, unit, published, measured, ...ours, ...judged };
    }),
  );
  const tally = tallyOf(figuresOf(study), findings);
  return { ...paper, figures, tally, premises: premisesOf(study), misprints, area, context };
}
