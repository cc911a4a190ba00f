// Lays out the folders of a bundle whose hardware can sit behind a bus.
import type { Bus } from '../../model';
import type { Processor } from '../../designs';
import type { Front } from '../bus/apb-top';
import { busFiles } from '../bus/tops';
import type { Files } from '../verilog/rtl-files';
import { commonFiles, inFolder } from './common';
import { softwareFiles } from './software';
import type { Software } from './software/definitions';
import type { Testbench } from './testbench';

interface BundleContents {
  readme: string;
  /** Without the bus. */
  rtl: Files;
  bench: Testbench;
  software: Software;
}

export function assembleBundle(
  processor: Processor,
  front: Front,
  bus: Bus,
  { readme, rtl, bench, software }: BundleContents,
): Files {
  return {
    ...commonFiles(processor, readme, bench.testbench),
    ...inFolder('rtl', {
      ...(bus !== 'native' && busFiles(front, bus, processor.clockMHz)),
      ...rtl,
    }),
    ...inFolder('tb', bench.files),
    ...softwareFiles(processor, front.registers, software),
  };
}
