// Apart from the registry, so that only what writes Verilog loads it.

/** The text of every unit's module and of their parts, by path. */
export const UNIT_VERILOG = import.meta.glob<string>('./**/*.v', {
  query: '?raw',
  import: 'default',
  eager: true,
});
