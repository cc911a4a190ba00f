// From a change of any parameter to the frame that shows the new run.
import { openRun } from './browser.js';
import { report } from './report.js';

const REPAINT_MS = 200;
/** These bring a whole new program, and each of its blocks must be scheduled. */
const [PROGRAM_CHANGES, PROGRAM_MS] = [['task', 'algorithm'], 300];

/** In the page: from the input event to the end of the frame that shows the new run. */
async function timeChange({ name, label, value }) {
  const radio = document.querySelector(
    `[role=radiogroup][aria-label="${label}"] [value="${value}"]`,
  );
  const control = document.querySelector(`#parameter-${name}, #${name}`);
  const began = performance.now();
  if (radio) {
    radio.click();
  } else {
    Object.getOwnPropertyDescriptor(Object.getPrototypeOf(control), 'value').set.call(
      control,
      value,
    );
    control.dispatchEvent(
      new Event(control.tagName === 'SELECT' ? 'change' : 'input', { bubbles: true }),
    );
  }
  await new Promise(requestAnimationFrame);
  while (document.querySelector('[data-testid=summary]').ariaBusy === 'true')
    await new Promise(requestAnimationFrame);
  await new Promise((painted) => setTimeout(painted));
  return performance.now() - began;
}

const valuesOf = ({ kind, choices, min, max }) =>
  kind === 'choice'
    ? choices.map(({ value }) => value)
    : [...new Set([min, min + 2, min + 3, min + 4, max])].filter((value) => value <= max);

/** Each value of each parameter once, so that no search is answered from memory; then other curves. */
function changesOf({ parameters, curves, defaultCurve }) {
  const to = ({ name, label }, value) => ({ name, label, value });
  const roundOf = (parameter) => {
    const others = valuesOf(parameter).filter((value) => value !== parameter.default);
    const changes =
      others.length > 0 ? [...others, parameter.default].map((value) => to(parameter, value)) : [];
    const [name, ...idle] = parameter.idleWhile ?? [];
    const gate = parameters.find((each) => each.name === name && idle.includes(each.default));
    if (!gate) return changes;
    const open = valuesOf(gate).find((value) => !idle.includes(value));
    return open === undefined ? [] : [to(gate, open), ...changes, to(gate, gate.default)];
  };
  return [
    ...parameters.flatMap(roundOf),
    ...curves.filter((curve) => curve !== defaultCurve).map((value) => ({ name: 'curve', value })),
  ];
}

function reportTimes(measure, times, budget) {
  if (times.length === 0) return;
  times.sort((a, b) => a.ms - b.ms);
  const [median, worst] = [times[times.length >> 1], times.at(-1)];
  const value = `median ${Math.round(median.ms)} ms, worst ${Math.round(worst.ms)} ms (${worst.name}=${worst.value})`;
  report(measure, value, `${budget} ms`, worst.ms <= budget);
}

async function repaints(design) {
  const page = await openRun(`design=${design.id}`);
  const times = [];
  for (const change of changesOf(design)) {
    times.push({ ...change, ms: await page.evaluate(timeChange, change) });
    await page.waitForTimeout(150);
  }
  const [programs, others] = [true, false].map((wanted) =>
    times.filter(({ name }) => PROGRAM_CHANGES.includes(name) === wanted),
  );
  reportTimes(`${design.id}: repaint after each of ${others.length} changes`, others, REPAINT_MS);
  reportTimes(`${design.id}: another task or algorithm`, programs, PROGRAM_MS);
  await page.close();
}

export default async function repaint(designs) {
  for (const design of designs) await repaints(design);
}
