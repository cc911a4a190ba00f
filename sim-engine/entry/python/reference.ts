// The module's reference, read from its own signatures and docstrings without starting Python.
import { PACKAGE_SOURCES } from './sources';

export interface ReferenceEntry {
  name: string;
  /** As one would call it: without annotations. A class has none. */
  parameters?: string;
  text: string;
}

/** In the order in which a newcomer needs them. */
const FILES = ['_configuration', '_measure', '_output', '_table', '_formula', '_unit', '_engine'];

const DEFINITION =
  /^( {4})?(?:(?:async )?def|class) ([A-Za-z]\w*)(?:\(([^]*?)\))?(?: -> [^:\n]+)?:\n(?:\s+"""([^]*?)""")?/gm;

function withoutAnnotations(parameters: string): string {
  let flat = parameters;
  while (/\[/.test(flat)) flat = flat.replace(/\[[^[\]]*\]/g, '');
  return flat
    .split(',')
    .map((each) => each.trim().replace(/:[^=]*(= |$)/, (_, equals: string) => equals.trim()))
    .filter((each) => !['', 'self'].includes(each))
    .join(', ');
}

export function referenceEntries(): ReferenceEntry[] {
  const exported = PACKAGE_SOURCES['__init__.py'];
  return FILES.flatMap((file) => {
    const entries: ReferenceEntry[] = [];
    let owner = '';
    for (const [whole, indented, name, parameters, text] of PACKAGE_SOURCES[`${file}.py`].matchAll(
      DEFINITION,
    )) {
      if (!indented) owner = name;
      if (!text || !exported.includes(`"${owner}",`)) continue;
      entries.push({
        name: indented ? `${owner}.${name}` : name,
        parameters: whole.startsWith('class') ? undefined : withoutAnnotations(parameters),
        text: text.trim().replace(/\s+/g, ' '),
      });
    }
    const isClass = ({ name }: ReferenceEntry): number => Number(/^[A-Z]/.test(name));
    return entries.sort((a, b) => isClass(a) - isClass(b));
  });
}
