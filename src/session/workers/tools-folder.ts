/**
 * Where the site has its large programs. A first visit fetches none of them, and the service worker
 * keeps each once it is used. So a path in here must change whenever its content does.
 */
export const TOOLS_FOLDER = 'tools/';

/** Not `.gz`, which some hosts have the browser unpack and others do not. */
export const COMPRESSED = '.gzip';

/** A compressed file that is too large for some hosts comes in parts, and the first stands for all. */
export const partNames = (stem: string, count: number): string[] =>
  Array.from(
    { length: count },
    (_, i) => `${stem}${count > 1 ? `.${i + 1}of${count}` : ''}${COMPRESSED}`,
  );

export function partsOf(first: string): string[] {
  const [, stem, count = 1] = /^(.*?)(?:\.1of(\d+))?$/.exec(first.slice(0, -COMPRESSED.length))!;
  return partNames(stem, Number(count));
}
