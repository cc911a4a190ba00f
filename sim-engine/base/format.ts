const integers = new Intl.NumberFormat('en-US', { maximumFractionDigits: 0 });
const threeDigits = new Intl.NumberFormat('en-US', {
  minimumSignificantDigits: 3,
  maximumSignificantDigits: 3,
});

export function formatCount(count: number): string {
  return integers.format(count);
}

export function formatCycles(count: number): string {
  return `${formatCount(count)} ${count === 1 ? 'cycle' : 'cycles'}`;
}

export function formatTime(cycles: number, clockMHz: number): string {
  const nanoseconds = Number(((1000 * cycles) / clockMHz).toPrecision(3));
  const power = Math.max(0, Math.min(3, Math.floor(Math.log10(nanoseconds) / 3)));
  return `${threeDigits.format(nanoseconds / 1000 ** power)} ${['ns', 'µs', 'ms', 's'][power]}`;
}

export function formatPercent(fraction: number): string {
  const percent = 100 * fraction;
  return `${percent > 0 && percent < 0.5 ? '< 1' : Math.round(percent)} %`;
}

/** A relative change, with its sign: "−12.5 %". */
export function formatChange(fraction: number): string {
  const size = (100 * Math.abs(fraction)).toFixed(1);
  return `${Number(size) === 0 ? '' : fraction < 0 ? '−' : '+'}${size} %`;
}

/** At most `limit` characters: the middle gives way, since both ends of a number tell something. */
export function abridge(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const half = Math.floor((limit - 1) / 2);
  return `${text.slice(0, limit - 1 - half)}…${text.slice(text.length - half)}`;
}
