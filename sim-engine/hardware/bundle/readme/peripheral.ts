import { describeField } from '../../../math';
import type { Bus } from '../../../model';
import type { Processor } from '../../../designs';
import type { Front } from '../../bus/apb-top';
import { PERIPHERAL_MODULE, PERIPHERAL_PORTS } from '../../verilog/peripheral-module';
import { busSection, registerTable, softwareSection } from './bus';
import { markdownTable, portTable, readmeOpening } from './parts';
import { protectionSection } from './protection';

export function peripheralReadme(
  processor: Processor,
  cycles: number,
  front: Front,
  bus: Bus,
): string {
  const { curve } = processor;
  const what = `A peripheral for arithmetic in ${describeField(curve.field)}, and the C driver with which a host multiplies a point on it.`;
  return `${readmeOpening(processor, what, cycles)}

## Files

${markdownTable(
  ['file', 'what it is'],
  [
    [`\`rtl/${PERIPHERAL_MODULE}.v\``, 'the peripheral, on APB'],
    ['`rtl/ls_*.v`', 'its units and its bus interface'],
    ['`sw/`', 'the program, as a C driver and as a Python script'],
    [
      '`tb/`',
      'the testbench, with a model of the host that runs the same program as the driver, at the simulated speed',
    ],
    ['`ladderscope.json`', 'the configuration, with its schedules and its scalar'],
  ],
)}

## Ports

${bus === 'native' ? portTable(PERIPHERAL_PORTS) : busSection(front, bus)}

## Registers

An element is 32-bit words at consecutive addresses, lowest first, with bit i the coefficient of x^i.

${registerTable(front.registers)}

A value is stored when its last word is written. The peripheral refuses no transfer, and does not check that the host waits for a result.

${softwareSection(processor, bus)}

The cycle counts are those of the modelled host on the modelled APB; on any other bus the testbench stops that host's clock for each transfer. The driver's on your processor will differ.

${protectionSection(processor, bus)}
`;
}
