// The public API. It imports nothing, so the package ships it as it is, and the library is held to it.
// Add to it freely; change or remove nothing.

/** Big-endian hexadecimal, by coordinate: `x` and `y`; `x` alone; or `u1`, `u0`, `v1` and `v0`. */
export type Point = Record<string, string>;

export interface Target {
  bus?: 'native' | 'apb' | 'axi-lite' | 'wishbone' | 'uart';
  board?: string;
  part?: string;
  /** Each replaces the board's own: a site, "!" and a site if it is active low, or "none". */
  pins?: { clock?: string; rx?: string; tx?: string; led?: string; button?: string };
  /** MHz on the clock pin. */
  oscillator?: number;
  /** MHz for the core, in place of the design's `clock`. */
  clock?: number;
  /** Begins the name of every module. */
  prefix?: string;
  /** The core holds every task of its curve. */
  tasks?: 'all';
}

/** The JSON of a saved configuration. Whatever is left out takes its default. */
export interface Configuration {
  format?: 'ladderscope';
  version?: number;
  design: string;
  curve?: string;
  parameters?: Record<string, string | number>;
  /** The same as the parameter `task`, which is where a saved file has it. */
  task?: Task;
  /** Big-endian hexadecimal. For a signature, it is the private key. */
  scalar?: string;
  point?: Point;
  /** The task's further inputs, in hexadecimal. */
  inputs?: Record<string, string>;
  target?: Target;
  /** Your own curve, formulas, machine or units, as the app saves them; and `algorithm`, as text. */
  own?: object;
  /** Assembly text that runs in place of the design's program. */
  program?: string;
  /** Keeps the timing when the scheduler changes. It is ignored once the machine is another. */
  schedules?: object;
}

export type CompleteConfiguration = Configuration &
  Required<Omit<Configuration, 'task' | 'inputs' | 'target' | 'own' | 'program'>>;

export interface Area {
  luts: number;
  flipFlops: number;
  dsps: number;
  brams: number;
}

/** A unit with no RTL. Its latency counts from the cycle of its start to the first in which its result stands. */
export interface UnitNumbers {
  latency: number;
  /** From one start to the next; by default its latency. */
  interval?: number;
  operations?: ('mul' | 'sqr' | 'add' | 'sub')[];
  area?: Partial<Area>;
}

export type UnitFunction = 'multiply' | 'montgomery' | 'square' | 'add' | 'subtract';

/** A unit in Verilog, SystemVerilog or VHDL. Whatever is left out is worked out. */
export interface UnitModule {
  /** Each file's text, by its name. */
  files: Record<string, string>;
  top?: string;
  parameters?: Record<string, string | number>;
  /** By role, such as `{ start: 'go', low: ['mode', 'test'] }`. */
  ports?: Record<string, string | string[]>;
  /** What it must compute. */
  does?: UnitFunction;
  shift?: number;
}

export type Unit = UnitNumbers | UnitModule;

/** Numbers are hexadecimal. A squarer has no `b`. */
export interface UnitReport {
  top: string;
  curve: string;
  /** `montgomery` is a · b · 2^−shift. */
  does: UnitFunction;
  shift?: number;
  /** The longest that was seen. */
  latency: number;
  interval: number;
  constantTime: boolean;
  vectors: number;
  /** `got` is null if it never finished. `count` is the number of vectors that failed. */
  failed: {
    a: string;
    b?: string;
    expected: string;
    got: string | null;
    count: number;
    hint?: string;
  } | null;
  /** If its latency depends on its operands: the quickest and the slowest. */
  leak?: { a: string; b?: string; latency: number }[];
  /** Those that were set. */
  parameters: Record<string, string>;
  ports: { name: string; role: string; bits: number; activeLow?: boolean }[];
  handshake: string;
  /** Files that hold only testbenches, and were not read. */
  setAside: string[];
  /** Synthesised for the 7 series, if asked for. */
  area?: Area;
}

/** A configuration whose scalar and point may be in any form that `--scalar` and `--point` take. */
export interface Request extends Omit<Configuration, 'scalar' | 'point' | 'inputs'> {
  /** As `--input`: hexadecimal, a key in PEM, the name of a hash, or the bytes of a file or a message. */
  inputs?: Record<string, string | Uint8Array>;
  /** A number, a private key in PEM, or the bytes of a file such as a key in DER. */
  scalar?: string | Uint8Array;
  /** Also "X,Y", a SEC 1 string, or a key. A private key stands for its public point. */
  point?: Point | string | Uint8Array;
  /** As `--unit`: by `multiplier`, `squarer`, `adder` or a unit's id. */
  units?: Record<string, Unit>;
}

/** How scalars and coordinates are read, and how a report has them. By default, in hexadecimal. */
export interface Numbers {
  decimal?: boolean;
  /** On curve25519, RFC 7748's byte strings. */
  bytes?: boolean;
}

export type Task = 'multiply' | 'ecdh' | 'ecdsa-sign' | 'ecdsa-verify' | 'ed25519-verify';

/** What each task gives. Numbers are written as the request's are. */
export interface Results {
  multiply: Point | 'infinity';
  ecdh: { x: string };
  'ecdsa-sign': { r: string; s: string };
  'ecdsa-verify': { valid: boolean };
  'ed25519-verify': { valid: boolean };
}

export type Engine = 'sim' | 'rtl' | 'lockstep';

export interface RunReport<Result = Point | 'infinity'> {
  design: string;
  curve: string;
  /** Absent for a multiplication. */
  task?: Task;
  engine: Engine;
  /** Which engine ran the RTL, if any did. */
  rtlEngine?: 'verilator' | 'netlist';
  /** What was read. The command line leaves out a scalar that came from a private key. */
  scalar?: string;
  point?: Point;
  /** A task's further inputs, without its nonce. */
  inputs?: Record<string, string>;
  result: Result;
  /** A signature that was made, in DER. */
  der?: string;
  /** The sum of the phases. */
  cycles: number;
  microseconds: number;
  phases: Partial<Record<string, number>>;
  /** Whether every scalar and every valid point take these same cycles. */
  constantTime: boolean;
  /** For an algorithm of your own: the lines at which it branches on a secret. */
  secretBranches?: number[];
  /** For a design with several cores or hosts, its whole stream of jobs. */
  stream?: { jobs: number; cycles: number; jobsPerSecond: number; meanLatencyMicroseconds: number };
}

export interface Block {
  name: string;
  /** For a loop's whole body, its period. */
  cycles: number;
  lowerBound: number;
  /** True only where the bound proves it. */
  optimal: boolean;
  /** The fraction of the block for which each unit, by id, is taken. */
  usage: Record<string, number>;
  multiplierUsage: number;
  /** The most multiplications that any one multiplier does in a row. */
  depth: number;
}

export interface ScheduleReport {
  design: string;
  curve: string;
  blocks: Block[];
}

export type Parameter = { name: string; label: string; help: string } & (
  | {
      kind: 'choice';
      choices: { value: string | number; label: string }[];
      default: string | number;
    }
  | { kind: 'integer' | 'real'; min: number; max: number; default: number; unit?: string }
);

export interface Catalogue {
  designs: {
    id: string;
    name: string;
    paper: string;
    /** Whether it has RTL, with its default parameters. */
    hardware: boolean;
    defaultCurve: string;
    curves: string[];
    parameters: Parameter[];
  }[];
  curves: { id: string; aliases: string[]; kind: string; fieldBits: number; scalarBits: number }[];
  boards: {
    id: string;
    name: string;
    part: string;
    family: string;
    capacity: { luts: number; flipFlops: number; dsps: number; brams: number };
    oscillatorMHz: number;
    buses: string[];
    pins: Record<string, string>;
  }[];
}

/** With a board, the resources are in its own chip's cells. Otherwise they are the 7 series'. */
export interface Limits {
  luts?: number;
  dsps?: number;
  brams?: number;
  cycles?: number;
  board?: string;
}

/** Its cycles are simulated. Its area and its clock are estimated. */
export interface FoundCore extends Area {
  design: string;
  /** Those that are not at their defaults, apart from the task. */
  parameters: Record<string, string | number>;
  /** `balanced` is the least area × time. One that has none is the best of its design, or is faster but `tight`. */
  merits: ('fastest' | 'balanced' | 'smallest')[];
  cycles: number;
  /** What the board should reach, or else a 7-series part. */
  estimatedMHz: number;
  microseconds: number;
  constantTime: boolean;
  /** The parameters that guard its secret and are on, such as `randomise`. */
  defences: string[];
  /** The estimate's error leaves it open whether the board has room. */
  tight: boolean;
  /** For `run` and `bundle`. Its JSON is a saved file. */
  configuration: Configuration;
  /** If it was asked for. `tighter` has limits to ask again with. */
  synthesised?: Area & { tool: string; fits: boolean; verdict: string; tighter?: Limits };
}

export interface FindReport {
  curve: string;
  task: Task;
  limits: Limits;
  /** Whose cells the areas count. */
  family: string;
  /** The one that suits the limits best comes first. */
  matches: FoundCore[];
  /** Where nothing fits: changes to the limits, any one of which is enough. */
  relax: Limits[];
  /** The designs that take the curve, but have no match. */
  leftOut: { design: string; reason: string }[];
  /** How many configurations were estimated. */
  tried: number;
}

/** Something that you supplied is wrong. The command line exits with 2 for these. */
export class InputError extends Error {
  readonly name: 'InputError';
}

/** A wrong point, a hazard, or RTL that diverged. The command line exits with 1 for these. */
export class CheckError extends Error {
  readonly name: 'CheckError';
}

/** `ladderscope list --json`. With a curve: the designs that take it, and their ranges on it for that task. */
export function list(options?: { curve?: string; task?: Task }): Promise<Catalogue>;

/** Checks a configuration, and fills in its defaults and schedules. Its JSON is a saved file. */
export function configure(
  configuration: Request,
  options?: Numbers,
): Promise<CompleteConfiguration>;

/** `ladderscope run --json`: one job, checked against the reference arithmetic. Its `task` gives the result's type. */
export function run<Chosen extends Task = 'multiply'>(
  configuration: Request & { task?: Chosen },
  options?: Numbers & { engine?: Engine },
): Promise<RunReport<Results[Chosen]>>;

/** `ladderscope algorithm`: the text that it runs. Change it, and give it as `own.algorithm`. */
export function algorithm(configuration: Request): Promise<string>;

/** `ladderscope find --json`. Where nothing fits, there is no error. `confirm` synthesises the first match. */
export function find(wish: {
  curve: string;
  task?: Task;
  maxLuts?: number;
  maxDsps?: number;
  maxBrams?: number;
  maxCycles?: number;
  board?: string;
  /** As `--set`: values that every match must have. */
  parameters?: Record<string, string | number>;
  confirm?: boolean;
}): Promise<FindReport>;

/** `ladderscope schedule --json`. */
export function schedule(configuration: Request): Promise<ScheduleReport>;

/** The text of each file that `ladderscope export` writes, by its path. */
export function bundle(configuration: Request): Promise<Record<string, string>>;

/** `ladderscope unit --json`. A wrong unit is no error: `failed` says how it is wrong. */
export function unit(
  module: UnitModule,
  options: { curve: string; area?: boolean },
): Promise<UnitReport>;

/** The files that `ladderscope unit --out` writes. Without `files`, they are for an empty module. */
export function testbench(
  module: Partial<UnitModule>,
  options: { curve: string },
): Promise<Record<string, string>>;
