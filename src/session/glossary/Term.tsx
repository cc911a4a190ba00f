import type { ReactElement, ReactNode } from 'react';
import { Hint } from '../../ui/Hint';
import { Powers } from '../../ui/Powers';
import { GLOSSARY, type TermName } from './glossary';

/** A word that explains itself on hover and on focus. Not for use inside a button or a link. */
export function Term({ of, children = of }: { of: TermName; children?: ReactNode }): ReactElement {
  return (
    <Hint text={<Powers text={GLOSSARY[of]} />}>
      <span>{children}</span>
    </Hint>
  );
}
