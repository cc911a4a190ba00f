import { CheckError, InputError } from '../../base';
import { findCurve, sameName } from '../../math';
import {
  loadStudies,
  parseValue,
  resolveChoice,
  type PublishedFigure,
  type Study,
} from '../../designs';
import { figuresOf, findStudy, footingOf, Reproducer, tallyOf, type Finding } from '../../studies';
import type { CommonOptions } from './arguments';
import { loadCore } from '../node/installation';
import { printJson } from './print';
import { printStudy, studyJson, tallyText } from './reproduce-report';

/** A published figure has its own curve and parameters, so these flags can only pick among them. */
function isPicked(
  { choice }: PublishedFigure,
  { curve: curveId, set = [] }: CommonOptions,
): boolean {
  const { design, curve, values } = resolveChoice(choice);
  const has = (setting: string): boolean => {
    const [name, ...value] = setting.split('=');
    const parameter = design.parameters(curve).find((each) => sameName(each.name, name.trim()));
    return !!parameter && parseValue(parameter, value.join('=')) === values[parameter.name];
  };
  return (curveId === undefined || findCurve(curveId) === curve) && set.every(has);
}

function picked(studies: Study[], options: CommonOptions): Study[] {
  const narrowed = studies.flatMap((study) => {
    const groups = study.groups.flatMap((group) => {
      const figures = group.figures.filter((figure) => isPicked(figure, options));
      return figures.length > 0 ? { ...group, figures } : [];
    });
    return groups.length > 0 ? { ...study, groups } : [];
  });
  if (narrowed.length > 0) return narrowed;
  throw new InputError('No published figure has that curve and those parameters.');
}

/** Prints every figure, and only then fails if any did. A figure that is known not to be reproduced is a result. */
export function reportStudies(studies: Study[], reproducer: Reproducer, json = false): void {
  const findings = new Map<PublishedFigure, Finding>();
  for (const study of studies) {
    for (const figure of figuresOf(study)) findings.set(figure, reproducer.reproduce(figure));
    if (!json) printStudy(study, findings);
  }
  const figures = [...findings.keys()];
  const verdicts = { holds: 0, 'not reproduced': 0, missed: 0, wrong: 0, shown: 0 };
  for (const { verdict } of findings.values()) verdicts[verdict]++;
  const { missed, wrong, shown } = verdicts;
  if (json) {
    const papers = studies.map((study) => studyJson(study, findings));
    printJson({ papers, verdicts, tally: tallyOf(figures, findings) });
  } else {
    const uncounted = figures.filter((figure) => !footingOf(figure)).length - shown;
    console.log(tallyText(figures, findings));
    console.log(`Not counted: ${uncounted} inputs and repeats, and ${shown} that are only shown.`);
  }
  if (missed + wrong > 0) {
    throw new CheckError(
      `Figures out of tolerance for no known reason: ${missed}. Figures from a wrong run: ${wrong}.`,
    );
  }
}

export async function reproduce(paper: string | undefined, options: CommonOptions): Promise<void> {
  const all = await loadStudies();
  const studies = picked(paper === undefined ? all : [findStudy(all, paper)], options);
  reportStudies(studies, new Reproducer(await loadCore()), options.json);
}
