const TEMPLATES = import.meta.glob<string>('./templates/*.{mk,tcl}', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** A script with each `@NAME@` filled in. A line that holds only an empty one is dropped. */
export function fill(text: string, values: Record<string, string | number>): string {
  return text
    .replace(/^@([A-Z_]+)@\n/gm, (line, key: string) => (values[key] === '' ? '' : line))
    .replace(/@([A-Z_]+)@/g, (_, key: string) => String(values[key]).trimEnd());
}

export const template = (name: string, values: Record<string, string | number> = {}): string =>
  fill(TEMPLATES[`./templates/${name}`], values);
