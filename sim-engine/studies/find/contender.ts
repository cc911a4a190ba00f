// One configuration, known as well as the search has needed: by its machine alone, by a hasty
// compile, or as it would be exported.
import { unlessRefused } from '../../base';
import { RESOURCES, type Resources } from '../../model';
import {
  buildProcessor,
  guardsSecrets,
  resolve,
  type Configuration,
  type Processor,
  type Target,
} from '../../designs';
import type { Core } from '../../simulate';
import {
  buildPlanOf,
  estimateOf,
  familyObstacle,
  findBoard,
  resourceNeedsOf,
  trustedMHz,
} from '../../hardware';
import { DEFAULT_WEIGHTS } from '../sweep/rows';

type Hardware = Pick<Processor, 'machine' | 'system' | 'noHardware'>;

export interface Size extends Resources {
  /** In LUTs of the 7 series, whatever the board. */
  area: number;
  MHz: number;
  /** On a board: the most that synthesis is expected to give. */
  most?: Resources;
  /** The board's family cannot hold such a machine at any size. */
  isBarred?: boolean;
}

export interface Figures {
  size: Size;
  /** Absent until it has been compiled. */
  cycles?: number;
}

const by = (count: (name: keyof Resources) => number): Resources =>
  Object.fromEntries(RESOURCES.map((name) => [name, count(name)])) as unknown as Resources;

export function sizeOf(hardware: Hardware, board?: string): Size | undefined {
  const estimate = estimateOf(hardware);
  if (typeof estimate === 'string' || estimate.MHz === undefined) return undefined;
  const { resources, MHz } = estimate;
  const area = RESOURCES.reduce((sum, name) => sum + DEFAULT_WEIGHTS[name] * resources[name], 0);
  if (board === undefined) return { ...resources, area, MHz };
  const { part } = findBoard(board);
  const { family } = part;
  const needs = resourceNeedsOf({ ...hardware, configuration: { target: { board } } }, family)!;
  return {
    ...by((name) => needs[name].likely),
    area,
    MHz: trustedMHz(part, MHz),
    most: by((name) => needs[name].most),
    isBarred: familyObstacle(hardware, family) !== undefined,
  };
}

export class Contender {
  /** Undefined once it is known to be no answer. It grows if the program needs more room. */
  hardware?: Hardware;
  cycles?: number;
  /** Present once it has been compiled in full. */
  processor?: Processor;
  private readonly sizes = new Map<string | undefined, Size | undefined>();

  constructor(
    private readonly core: Pick<Core, 'run'>,
    readonly configuration: Configuration,
  ) {
    const resolved = unlessRefused(() => resolve(configuration));
    // A kept table is work that an earlier run did.
    this.hardware = resolved?.warm ? undefined : resolved;
  }

  figuresOn(board?: string): Figures | undefined {
    if (!this.hardware) return undefined;
    if (!this.sizes.has(board)) this.sizes.set(board, sizeOf(this.hardware, board));
    const size = this.sizes.get(board);
    return size && { size, cycles: this.cycles };
  }

  compile(hasty: boolean): void {
    this.sizes.clear();
    this.hardware = unlessRefused(() => {
      const processor = buildProcessor(this.configuration, { hasty });
      if (!guardsSecrets(processor)) return undefined;
      this.cycles = this.core.run(processor, processor.job).cycles;
      if (!hasty) this.processor = processor;
      return processor;
    });
  }

  /** Without a clock, an export would take its paper's. */
  targetOn(board?: string): Target | undefined {
    return board === undefined ? undefined : { board, clock: this.figuresOn(board)!.size.MHz };
  }

  /** Compiles it in full, and tells whether it can then stand alone on the board. */
  canGoOn(board?: string): boolean {
    if (this.hardware && !this.processor) this.compile(false);
    const { hardware, processor } = this;
    if (!hardware) return false;
    const configuration = { ...processor!.configuration, target: this.targetOn(board) };
    return !board || !!unlessRefused(() => buildPlanOf({ ...processor!, configuration }));
  }
}
