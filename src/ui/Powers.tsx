import type { ReactElement } from 'react';

/** Raises the exponents of plain text such as "GF(2^191)". */
export function Powers({ text }: { text: string }): ReactElement {
  return <>{text.split(/\^(\d+)/).map((part, i) => (i % 2 ? <sup key={i}>{part}</sup> : part))}</>;
}
