export const missed = [];
/** All that has been printed, for the manual. */
export const lines = [];

/** A figure that has no budget. */
export function note(measure, value) {
  console.log(`          ${measure}: ${value}`);
  lines.push({ measure, value });
}

export function report(measure, value, budget, holds) {
  const line = `  ${holds ? 'holds ' : 'MISSED'}  ${measure}: ${value} (budget: ${budget})`;
  console.log(line);
  lines.push({ measure, value, budget, holds });
  if (!holds) missed.push(line);
}

const figure = (value) =>
  value.toLocaleString('en-US', { maximumSignificantDigits: 3, minimumSignificantDigits: 2 });

export const times = (ratio) => `${figure(ratio)}×`;

export function duration(ms) {
  if (ms < 1e-3) return `${figure(1e6 * ms)} ns`;
  return ms < 1 ? `${figure(1e3 * ms)} µs` : `${figure(ms)} ms`;
}

export function size(bytes) {
  return Math.abs(bytes) < 1e6 ? `${figure(bytes / 1e3)} kB` : `${figure(bytes / 1e6)} MB`;
}
