// From RTL and its testbench to a bundle that builds.
import { withManifest } from '../bundle/manifest';
import type { Top } from '../bus/tops';
import { fileStem, formatConfiguration } from '../config/configuration';
import type { Processor } from '../config/processor';
import { LICENCE_LINE, type Files } from '../hdl/rtl-files';
import { boardVerilog } from './board-top';
import { boardConstraints } from './constraints';
import { coreName, fusesocCore, fusesocFiles } from './fusesoc';
import { makefile } from './makefile';
import { constraintsFile } from './names';
import { withPrefix } from './prefix';
import { buildSection } from './readme';
import type { ResolvedTarget } from './resolve-target';
import { vivadoFiles } from './vivado';

function licensed(files: Files): Files {
  return Object.fromEntries(
    Object.entries(files).map(([name, text]) => [
      name,
      `${name.endsWith('.v') ? '//' : '#'} ${LICENCE_LINE}\n${text}`,
    ]),
  );
}

/** `files` are README.md, LICENSE, rtl/, tb/ and sw/. `top` is that of the target's bus. */
export function withBuildFiles(
  files: Files,
  { configuration }: Processor,
  target: ResolvedTarget,
  top: Top,
): Files {
  const { board, prefix } = target;
  const stem = fileStem(configuration);
  const sources = {
    ...files,
    ...(board &&
      licensed({
        ...boardVerilog(board, target, top),
        [constraintsFile(target)]: boardConstraints(board, target, top),
      })),
  };
  const all = {
    ...sources,
    'README.md': `${files['README.md']}\n${buildSection(target, top, coreName(stem, target))}`,
    'ladderscope.json': formatConfiguration({ ...configuration, target: target.stored }),
    ...licensed({
      Makefile: makefile(sources, target, top),
      ...vivadoFiles(sources, target, top),
      ...fusesocFiles(target),
    }),
    [`${prefix}.core`]: `CAPI=2:\n# ${LICENCE_LINE}\n${fusesocCore(sources, target, top, stem)}`,
  };
  return withManifest(withPrefix(all, prefix));
}
