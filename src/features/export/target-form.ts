// A target as the text of its controls, and what that text comes to.
import { InputError } from '../../../sim-engine/base';
import type { Bus } from '../../../sim-engine/model';
import type { Processor, Target } from '../../../sim-engine/designs';
import {
  buildPlanOf,
  parseMHz,
  SIGNALS,
  type BoardSignal,
  type BuildPlan,
} from '../../../sim-engine/hardware';

export type PinField = `${BoardSignal} pin`;
/** The keys are those that an InputError names as its field. A blank takes the default. */
export type TargetForm = Record<Exclude<keyof Target, 'pins'> | PinField, string>;

export const pinField = (signal: BoardSignal): PinField => `${signal} pin`;

export function formOf(target: Target = {}): TargetForm {
  const { board, bus, part, oscillator, clock, prefix, tasks, pins } = target;
  const entries = [
    ...Object.entries({ board, bus, part, oscillator, clock, prefix, tasks }),
    ...SIGNALS.map((signal) => [pinField(signal), pins?.[signal]]),
  ];
  return Object.fromEntries(entries.map(([key, value]) => [key, String(value ?? '')]));
}

export function targetOf(form: TargetForm): Target {
  return {
    board: form.board,
    bus: (form.bus || undefined) as Bus | undefined,
    part: form.part,
    oscillator: parseMHz('oscillator', form.oscillator),
    clock: parseMHz('clock', form.clock),
    prefix: form.prefix,
    tasks: form.tasks ? 'all' : undefined,
    pins: Object.fromEntries(SIGNALS.map((signal) => [signal, form[pinField(signal)]])),
  };
}

export function planOf(processor: Processor, form: TargetForm): BuildPlan | InputError {
  try {
    const configuration = { ...processor.configuration, target: targetOf(form) };
    return buildPlanOf({ ...processor, configuration });
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
