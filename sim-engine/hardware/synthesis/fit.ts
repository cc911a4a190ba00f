// Whether a design fits a chip, in its area and in its pins.
import type { Processor } from '../../designs';
import { pinCount, type FpgaPart } from '../board/parts';
import { hardwareOf } from '../hardware-of';
import { checkArea, type Fit } from './capacity';

/** On a board the top level has only the board's own pins. A bare part would get every port. */
function pinShortfall(processor: Processor, chip: FpgaPart): string | undefined {
  const { bus = 'native', board, part, pins } = processor.configuration.target ?? {};
  if (board || pins || !part) return undefined;
  const hardware = hardwareOf(processor);
  if (!hardware.buses.includes(bus)) return undefined;
  const signals = hardware.top(bus).ports.reduce((sum, { bits }) => sum + bits, 0);
  const leads = pinCount(chip);
  return signals > leads
    ? `Its ${bus} interface has ${signals} signals and the package only ${leads} pins, so it needs logic of yours around it, or the uart interface.`
    : undefined;
}

/** From the estimate and plain facts. No tool is loaded. */
export function checkFit(processor: Processor, part: FpgaPart): Fit {
  const fit = checkArea(processor, part);
  const pins = pinShortfall(processor, part);
  if (!pins) return fit;
  return {
    verdict: fit.verdict === 'short' ? 'short' : 'doubtful',
    summary: `${fit.summary} ${pins}`,
    shortfalls: [...fit.shortfalls, pins],
  };
}
