export const MAX_SCRIPT_CHARACTERS = 200_000;

export const ARRIVALS = ['link', 'file'] as const;

export interface Script {
  name: string;
  text: string;
  /** How it came from someone else, until it is first run. */
  arrived?: (typeof ARRIVALS)[number];
}

/** `wanted`, made fit for a list and a file, and numbered if it is among `taken`. */
export function freeName(wanted: string, taken: string[]): string {
  const stem =
    wanted
      .replace(/[\p{C}/\\]/gu, '')
      .trim()
      .replace(/\.py$/i, '')
      .slice(0, 60) || 'script';
  for (let n = 1; ; n++) {
    const name = `${n === 1 ? stem : `${stem}-${n}`}.py`;
    if (!taken.includes(name)) return name;
  }
}
