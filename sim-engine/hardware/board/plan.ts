// What a tool needs to know in order to build a bundle as its Makefile does.
import type { Bus } from '../../model';
import type { Processor } from '../../designs';
import { hardwareOf } from '../hardware-of';
import { nextpnrFlags } from './makefile';
import { BOARD_MODULE, constraintsFile } from './names';
import type { FpgaPart } from './parts';
import { prefixed } from './prefix';
import { resolveTarget, type ResolvedTarget } from './resolve-target';

export interface BoardPlan {
  id: string;
  name: string;
  part: FpgaPart;
  /** Its sources are rtl/*.v and boards/*.v, but nothing in boards/lint/. */
  top: string;
  /** The path in the bundle. */
  constraints: string;
  /** nextpnr's device and default clock; absent on xc7. */
  placeFlags?: string[];
  /** The core's clock. */
  MHz: number;
}

export interface BuildPlan {
  target: ResolvedTarget;
  /** The interfaces that the hardware offers. */
  buses: readonly Bus[];
  /** What `make synth` synthesises, from rtl/*.v. */
  top: string;
  board?: BoardPlan;
}

/** Throws an InputError if the processor has no hardware, or its target cannot be built. */
export function buildPlanOf(processor: Processor): BuildPlan {
  const hardware = hardwareOf(processor);
  const target = resolveTarget(processor, hardware.buses);
  const { board, part, prefix, MHz } = target;
  return {
    target,
    buses: hardware.buses,
    top: prefixed(hardware.top(target.bus).module, prefix),
    board: board && {
      id: board.id,
      name: board.name,
      part,
      top: prefixed(BOARD_MODULE, prefix),
      constraints: constraintsFile(target),
      placeFlags: part.nextpnr && nextpnrFlags(target),
      MHz,
    },
  };
}
