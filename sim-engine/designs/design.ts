// What a design is: parameters, the blueprint that their values give, and the program that runs on it.
import type { Curve, CurveKind, TaskName } from '../math';
import {
  SYSTEM_LIMITS,
  type Blueprint,
  type Machine,
  type Premise,
  type Program,
  type System,
} from '../model';
import type { Methods } from '../algorithms';
import type { FirmwareNeeds } from '../compile';

export type Value = string | number;
export type Values = Record<string, Value>;

interface ParameterBase {
  name: string;
  label: string;
  help: string;
  /** The paper is silent on it, so the default is our assumption. */
  assumed?: boolean;
  /** Folded away until asked for. */
  advanced?: boolean;
  /** It has no effect while another parameter has one of these values, and is then not shown. */
  idleWhile?: [name: string, ...values: Value[]];
}

export interface ChoiceParameter extends ParameterBase {
  kind: 'choice';
  choices: { value: Value; label: string }[];
  default: Value;
  /** While it is `on`, it guards a secret. No search trades it for speed. */
  defence?: true;
  /** Of algorithms: those whose time does not depend on the scalar, the usual one first. */
  constantTime?: Value[];
}

export interface NumberParameter extends ParameterBase {
  kind: 'integer' | 'real';
  min: number;
  max: number;
  default: number;
  unit?: string;
}

export type Parameter = ChoiceParameter | NumberParameter;

export interface Paper {
  id: string;
  authors: string;
  title: string;
  /** Where and when it appeared. */
  origin: string;
  headline: string;
  /** Its idea, in two sentences. */
  idea: string;
  /** No paper describes it: it is Ladderscope's own. */
  ours?: true;
}

export interface Build {
  machine: Machine;
  program: Program;
  premises: Premise[];
  /** The measured run reuses the table that a first run of the same point left behind. */
  warm?: boolean;
  /** Why there is nothing to check or export, if so. */
  noHardware?: string;
  /** What surrounds the machine, if anything does. */
  system?: System;
  /** Present if the machine stands for a RISC, whose code then runs instruction by instruction. */
  software?: FirmwareNeeds;
}

/** The text that is to run. */
export interface Writer {
  /** For no machine in particular. It tells what the real one needs. */
  draft: Program;
  write(machine: Machine, methods?: Methods): Program;
}

export interface Design {
  id: string;
  name: string;
  /** For a menu, where it stands without its paper. */
  shortName: string;
  paper: Paper;
  curveKinds: CurveKind[];
  defaultCurve: string;
  /** Starting points for the gallery; the first is the paper's own. */
  presets: { label: string; curve?: string; values?: Values }[];
  /** Settings whose Verilator models the build makes, beside that of the defaults. */
  prebuilt?: Values[];
  /** The part on which its defaults are tested to meet their clock, whatever the estimate says. */
  meetsClockOn?: string;
  /** The algorithms, and some defaults, depend on the task. */
  parameters(curve: Curve, task?: TaskName): Parameter[];
  blueprint(curve: Curve, values: Values): Blueprint;
  /** On its own blueprint, or on a fork of that. */
  build(curve: Curve, values: Values, blueprint: Blueprint, writer: Writer): Build;
  /** The parameters that a fork takes the place of. Absent where a processor keeps the values. */
  settles?(fork: Blueprint): string[];
}

export function choices(labels: Record<string, string>): ChoiceParameter['choices'] {
  return Object.entries(labels).map(([value, label]) => ({ value, label }));
}

/** The two parameters that every design has. It `overlaps` if its sequencer can start operations freely. */
export function commonParameters(
  discipline: string,
  clockMHz: number,
  overlaps = false,
): Parameter[] {
  const overlap = overlaps
    ? ' Overlapped is that, with each block begun before the last has ended.'
    : '';
  return [
    {
      kind: 'choice',
      name: 'schedule',
      label: 'Schedule',
      help: `The paper's discipline (${discipline}), or the shortest that a longer search finds on the same units and memories.${overlap}`,
      choices: choices({
        paper: 'Paper’s',
        best: 'Best found',
        ...(overlaps && { overlapped: 'Overlapped' }),
      }),
      default: 'paper',
    },
    {
      kind: 'real',
      name: 'clock',
      label: 'Clock',
      help: `Turns cycles into time. The paper's is ${clockMHz} MHz.`,
      unit: 'MHz',
      min: 0.001,
      max: 10000,
      default: clockMHz,
      advanced: true,
    },
  ];
}

export function jobsParameter(usual: number): NumberParameter {
  return {
    kind: 'integer',
    name: 'jobs',
    label: 'Jobs',
    help: 'The length of the stream: your multiplication, and then others with other scalars.',
    min: 1,
    max: SYSTEM_LIMITS.jobs,
    default: usual,
  };
}
