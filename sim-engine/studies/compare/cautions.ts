// What makes a comparison unfair, said before anyone draws a conclusion from it.
import { SAME_LEVEL_BITS, securityBits, TASKS } from '../../math';
import { resolveChoice, taskIn, TECHNOLOGIES, type Choice } from '../../designs';
import { LETTERS } from './comparison';

export interface Caution {
  about: 'task' | 'security' | 'technology';
  text: string;
}

/** "A and C: this; B: that". */
function byValue(values: string[]): string {
  const list = new Intl.ListFormat('en-GB');
  return [...new Set(values)]
    .map((value) => `${list.format(LETTERS.filter((_, i) => values[i] === value))}: ${value}`)
    .join('; ');
}

export function cautionsFor(choices: Choice[]): Caution[] {
  const resolved = choices.map(resolveChoice);
  const bits = resolved.map(({ curve }) => securityBits(curve));
  const technologies = resolved.map(({ design }) => TECHNOLOGIES[design.paper.id]);
  const tasks = choices.map((choice) => TASKS[taskIn(choice)].label);
  const cautions: Caution[] = [];
  if (new Set(tasks).size > 1) {
    const text = `Tasks differ (${byValue(tasks)}). These runs do different work, so they are not like for like.`;
    cautions.push({ about: 'task', text });
  }
  if (Math.max(...bits) - Math.min(...bits) > SAME_LEVEL_BITS) {
    const levels = byValue(bits.map((each) => `${each} bits`));
    const text = `Security levels differ (${levels}, estimated). A larger group is more work on any hardware.`;
    cautions.push({ about: 'security', text });
  }
  if (new Set(technologies).size > 1) {
    const text = `Technologies differ (${byValue(technologies)}). Times compare the chips as much as the designs.`;
    cautions.push({ about: 'technology', text });
  }
  return cautions;
}
