import type { Bus, MultiCore, RegisterBus } from '../../../model';
import type { Processor } from '../../../designs';
import type { Front } from '../../bus/apb-top';
import { SYSTEM_MODULE, systemPorts } from '../../verilog/system-module';
import { busSection, NATIVE_SOFTWARE, registerTable, softwareSection } from './bus';
import { markdownTable, portTable, readmeOpening } from './parts';
import { protectionSection } from './protection';

const nativeUse = (processor: Processor): string => `${portTable(systemPorts(processor))}

Jobs and results move on a rising edge of \`sys_clk_i\` when both valid and ready are high.

${NATIVE_SOFTWARE}`;

const registerUse = (
  processor: Processor,
  front: Front,
  bus: RegisterBus,
): string => `${busSection(front, bus)}

The bus is on the system's \`sys_clk_i\`, and \`core_clk_i\` is its \`clk_i\`.

## Registers

${registerTable(front.registers)}

A value's words lie at consecutive addresses, lowest first. Write the scalar and the point, wait until BUSY is clear, and write START. Each core can hold a job. Results come in the order of their jobs: wait for DONE, read, and write ACKNOWLEDGE. After the last, write WIPE. A transfer that the table does not list is refused, and so are START while BUSY and a result without DONE.

${softwareSection(processor, bus)}`;

export function systemReadme(
  processor: Processor,
  { cores }: MultiCore,
  cycles: number,
  front: Front,
  bus: Bus,
): string {
  const what = `X25519 on ${cores === 1 ? 'one core, with' : `${cores} cores, which share`} a dispatcher and a divider on a second clock.`;
  return `${readmeOpening(processor, what, cycles)}
Cycles are those of the cores, with the other clock at half their rate.${bus === 'native' ? ' The testbench then runs again on unrelated clocks.' : ''}

## Files

${markdownTable(
  ['file', 'what it is'],
  [
    [`\`rtl/${SYSTEM_MODULE}.v\``, 'the cores, the dispatcher and the divider'],
    ['`rtl/ladderscope_core.v`', 'one core, which runs the ladder and stops at X and Z'],
    ['`rtl/ls_*.v`', 'units, RAMs, dispatcher, divider and clock crossings'],
    ['`rtl/microcode.hex`', 'every core’s program; add it to your project, or set `PROGRAM_FILE`'],
    ['`tb/`', 'the testbench and its vectors'],
    ['`sw/`', 'a C driver and a Python script'],
    ['`ladderscope.json`', 'the configuration, with its schedules and its scalar'],
  ],
)}

## Ports

${bus === 'native' ? nativeUse(processor) : registerUse(processor, front, bus)}

It takes any 256-bit scalar and x, as RFC 7748 asks. They are integers here, so reverse the bytes of an RFC string. No job is taken during a wipe.

## Clock crossings

The reset, the flag of a wipe and four handshake wires each cross through two flip-flops, marked \`ASYNC_REG\`. The dispatcher's \`job_o\` and \`core_o\` cross to \`clk_i\`, and \`pair_q\` to \`sys_clk_i\`; each stands still while the other side looks at it. Constrain every path between the two clocks to one period of the faster, ignoring skew.

${protectionSection(processor, bus)}
`;
}
