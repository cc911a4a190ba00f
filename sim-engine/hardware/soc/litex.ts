// The LiteX wrapper of a bundle on Wishbone.
import { filesIn, hasCoreClock } from '../board/names';
import { prefixed } from '../board/prefix';
import type { ResolvedTarget } from '../board/resolve-target';
import { fill } from '../board/template';
import { ADDRESS_BITS } from '../bus/register-map';
import type { Top } from '../bus/tops';
import { MICROCODE_FILE } from '../verilog/core-module';
import type { Files, Sources } from '../verilog/rtl-files';
import wrapper from './litex.py?raw';

/** It takes the prefix, so that one SoC can import two. */
const pythonModule = ({ prefix }: ResolvedTarget): string => prefixed('ladderscope_litex', prefix);

export function litexFiles(files: Files, target: ResolvedTarget, top: Top, own: Sources): Files {
  if (target.bus !== 'wishbone') return {};
  const sources = [...own.sources, ...filesIn(files, 'rtl', '.v')];
  const optional = [
    ...(`rtl/${MICROCODE_FILE}` in files ? [`p_PROGRAM_FILE=str(RTL / "${MICROCODE_FILE}"),`] : []),
    ...(hasCoreClock(top) ? ['i_core_clk_i=ClockSignal(core_domain),'] : []),
  ];
  return {
    [`soc/${pythonModule(target)}.py`]: fill(wrapper, {
      SOURCES: sources.map((path) => `    ${JSON.stringify(path.replace('rtl/', ''))},`).join('\n'),
      SIZE: `0x${(2 ** ADDRESS_BITS).toString(16)}`,
      ARGUMENTS: hasCoreClock(top) ? ', core_domain="sys"' : '',
      TOP: top.module,
      OPTIONAL: optional.map((line) => ' '.repeat(12) + line).join('\n'),
      WORD_ADDRESS_BITS: ADDRESS_BITS - 2,
      LANGUAGE: own.systemVerilog ? 'systemverilog' : 'verilog',
      NAME: target.prefix.toLowerCase(),
    }),
  };
}

/** The README's paragraphs, if the bundle has a wrapper. */
export function litexSection(target: ResolvedTarget, top: Top): string[] {
  if (target.bus !== 'wishbone') return [];
  const name = target.prefix.toUpperCase();
  return [
    '## In a LiteX SoC',
    'With `soc/` on `PYTHONPATH`, add this to your SoC:',
    `\`\`\`python\nfrom ${pythonModule(target)} import add_ladderscope\n\nadd_ladderscope(soc, origin=0x90000000)\n\`\`\``,
    `The hardware runs on the \`sys\` clock${hasCoreClock(top) ? ', and its cores on the domain that `core_domain=` names' : ''}. Compile \`sw/ladderscope.c\` and \`sw/platform.c\` into your firmware with \`-DLADDERSCOPE_BASE=0x90000000\`. The interrupt is \`${name}_INTERRUPT\`. A refused transfer gets ACK beside ERR, so that a processor which ignores ERR does not wait for ever.`,
  ];
}
