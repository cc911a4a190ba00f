// From a change of any parameter to the frame that shows the new run.
import { openRun } from './browser.js';
import { report } from './report.js';

const REPAINT_MS = 200;

/** In the page: from the input event to the end of the frame that shows the new run. */
async function timeChange([name, value]) {
  const control = document.querySelector(
    `#parameter-${name}, #${name}, [name=parameter-${name}][value="${value}"]`,
  );
  const began = performance.now();
  if (control.type === 'radio') {
    control.click();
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

/** Each value of each parameter once, so that no search is answered from memory; then other curves. */
function changesOf({ parameters, curves, defaultCurve }) {
  const valuesOf = ({ kind, choices, min, max }) =>
    kind === 'choice'
      ? choices.map(({ value }) => value)
      : [...new Set([min, min + 2, min + 3, min + 4, max])].filter((value) => value <= max);
  const roundOf = (parameter) =>
    [...valuesOf(parameter).filter((value) => value !== parameter.default), parameter.default].map(
      (value) => [parameter.name, value],
    );
  return [
    ...parameters.flatMap((parameter) => {
      const changes = roundOf(parameter);
      const [name, idle] = parameter.idleWhile ?? [];
      const gate = parameters.find((each) => each.name === name && each.default === idle);
      return gate ? [roundOf(gate)[0], ...changes, [name, idle]] : changes;
    }),
    ...curves.filter((curve) => curve !== defaultCurve).map((curve) => ['curve', curve]),
  ];
}

async function repaints(design) {
  const page = await openRun(`design=${design.id}`);
  const times = [];
  for (const change of changesOf(design)) {
    times.push({ change: change.join('='), ms: await page.evaluate(timeChange, change) });
    await page.waitForTimeout(150);
  }
  times.sort((a, b) => a.ms - b.ms);
  const [median, worst] = [times[times.length >> 1], times.at(-1)];
  const value = `median ${Math.round(median.ms)} ms, worst ${Math.round(worst.ms)} ms (${worst.change})`;
  report(
    `${design.id}: repaint after each of ${times.length} changes`,
    value,
    `${REPAINT_MS} ms`,
    worst.ms <= REPAINT_MS,
  );
  await page.close();
}

export default async function repaint(designs) {
  for (const design of designs) await repaints(design);
}
