import type { ReactElement } from 'react';

/** Raises the exponents of plain text such as "x^191", inside an SVG `<text>`. */
export function Raised({ text }: { text: string }): ReactElement {
  const parts = text.split(/\^(\d+)/);
  return (
    <>
      {parts.map((part, i) => (
        <tspan
          key={i}
          fontSize={i % 2 ? '0.72em' : undefined}
          dy={i % 2 ? '-0.45em' : i > 0 ? '0.32em' : undefined}
        >
          {part}
        </tspan>
      ))}
    </>
  );
}
