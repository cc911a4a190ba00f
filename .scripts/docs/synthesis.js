// The tables that the slow tests write once they have synthesised, placed and routed.
import { table } from './sections.js';

/** Each run has a `name`, the `area` that Yosys gave, and the resources of its `paper`. */
export function areaSection(runs) {
  const rows = runs.map(({ name, area, paper }) => {
    const both = (key) => `${area[key]} / ${paper[key] ?? '–'}`;
    const ratio = (area.luts / paper.luts).toFixed(2);
    const others = ['flipFlops', 'dsps', 'brams'].map(both);
    return [`\`${name}\``, `\`${area.family}\``, both('luts'), ratio, ...others];
  });
  const headings = ['design', 'family', 'LUTs:', 'ratio:', 'flip-flops:', 'DSPs:', 'block RAMs:'];
  return `${table(headings, rows)}\n\nSynthesised by ${runs[0].area.tool}.`;
}

/** nextpnr reports each clock after placing, and again after routing. The core's is the slowest. */
export function fmaxIn(log) {
  const reports = log.matchAll(/Max frequency for clock +'(.*?)': ([\d.]+) MHz/g);
  const routed = new Map([...reports].map(([, clock, MHz]) => [clock, Number(MHz)]));
  if (routed.size === 0) throw new Error('The log reports no frequency.');
  return Math.min(...routed.values());
}

/** Each run has a `name`, a `board` and its `MHz`. `requirements` is the text that pins the tools. */
export function clockSection(runs, requirements) {
  const versionOf = (tool) => new RegExp(`yowasp-${tool}==(\\d+\\.\\d+)`).exec(requirements)[1];
  const rows = runs.map(({ name, board, MHz }) => [
    `\`${board}\``,
    `\`${name}\``,
    `${MHz.toFixed(1)} MHz`,
  ]);
  return [
    table(['board', 'design, with its UART', 'Fmax, synthesised:'], rows),
    `From \`make bitstream\`, with Yosys ${versionOf('yosys')} and nextpnr ${versionOf('nextpnr-ice40')}.`,
  ].join('\n\n');
}
