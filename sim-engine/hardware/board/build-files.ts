// From RTL and its testbench to a bundle that builds.
import { InputError } from '../../base';
import { fileStem, formatConfiguration, type Processor } from '../../designs';
import { BUNDLE_MANIFEST, withManifest } from '../bundle/manifest';
import type { Top } from '../bus/tops';
import { LICENCE_LINE, ownSourcesOf, type Files, type Sources } from '../verilog/rtl-files';
import { formalOf, formalSection } from '../formal/formal-files';
import { litexFiles } from '../soc/litex';
import { checkArea } from '../synthesis/capacity';
import { boardVerilog } from './board-top';
import { boardConstraints } from './constraints';
import { coreName, fusesocCore, fusesocFiles } from './fusesoc';
import { makefile, waivers } from './makefile';
import { constraintsFile } from './names';
import { withPrefix } from './prefix';
import { buildSection } from './readme';
import type { ResolvedTarget } from './resolve-target';
import { vivadoFiles } from './vivado';

const ATTRIBUTES = '.gitattributes';

function licensed(files: Files): Files {
  return Object.fromEntries(
    Object.entries(files).map(([name, text]) => [
      name,
      `${/\.(vh?|cst)$/.test(name) ? '//' : '#'} ${LICENCE_LINE}\n${text}`,
    ]),
  );
}

/**
 * Every line ends in a line feed, and git is told to keep it so. The files are named one by one, since
 * the folder may hold other people's too. A person's own files stay exactly as they came.
 */
function withLineFeeds(files: Files, own: Sources): Files {
  const rules = [...Object.keys(files), BUNDLE_MANIFEST, ATTRIBUTES]
    .sort()
    .map((name) => `/${name} text eol=lf\n`)
    .concat(Object.keys(own.files).map((name) => `/${name} -text\n`));
  const plain = Object.entries(files).map(([name, text]) => [name, text.replace(/\r\n?/g, '\n')]);
  return { ...Object.fromEntries(plain), ...own.files, [ATTRIBUTES]: rules.join('') };
}

function requireRoom(processor: Processor, { isChosen, part, board }: ResolvedTarget): void {
  const fit = isChosen ? checkArea(processor, part) : undefined;
  if (fit?.verdict !== 'short') return;
  const site = board ? 'board' : 'part';
  throw new InputError(
    `${fit.summary} Choose a smaller design, another ${site}, or no ${site}.`,
    site,
  );
}

/**
 * `files` are README.md, LICENSE, rtl/, tb/ and sw/. `top` is that of the target's bus. Throws an
 * InputError if the target's chip surely cannot hold the hardware.
 */
export function withBuildFiles(
  files: Files,
  processor: Processor,
  target: ResolvedTarget,
  top: Top,
): Files {
  requireRoom(processor, target);
  const { configuration } = processor;
  const { board, prefix } = target;
  const stem = fileStem(configuration);
  const own = ownSourcesOf(processor.machine, 'rtl/');
  const sources = {
    ...files,
    ...(board &&
      licensed({
        ...boardVerilog(board, target, top),
        [constraintsFile(target)]: boardConstraints(board, target, top),
      })),
  };
  const scripts = {
    ...vivadoFiles(sources, target, top, own),
    ...fusesocFiles(target),
    ...litexFiles(files, target, top, own),
  };
  const formal = formalOf(files, processor, target.bus, own);
  const sections = [...buildSection(target, top, coreName(stem, target)), ...formalSection(formal)];
  const all = {
    ...sources,
    'README.md': `${files['README.md']}\n${sections.join('\n\n')}\n`,
    'ladderscope.json': formatConfiguration({ ...configuration, target: target.stored }),
    ...licensed({
      Makefile: makefile({ ...sources, ...scripts }, target, top, own, formal.proofs),
      ...scripts,
      ...formal.files,
    }),
    [`${prefix}.core`]: `CAPI=2:\n# ${LICENCE_LINE}\n${fusesocCore(sources, target, top, stem, own)}`,
    ...waivers(own),
  };
  return withManifest(withLineFeeds(withPrefix(all, prefix), own));
}
