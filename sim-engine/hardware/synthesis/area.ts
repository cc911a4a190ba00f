// Area by module, from what Yosys's `stat -json` writes.
import { RESOURCES, type FpgaFamily, type Resources } from '../../model';
import { costOfCell } from './cells';

/** All instances of one module below one parent. Its counts are of them together. */
export interface ModuleArea {
  module: string;
  instances: number;
  /** With the modules inside it. */
  total: Resources;
  /** Without them. */
  own: Resources;
  /** The largest first. */
  parts: ModuleArea[];
}

export interface Area extends Resources {
  family: FpgaFamily;
  /** Such as "Yosys 0.55". */
  tool: string;
  /** Primitive cells by type, in the whole design. */
  cells: Record<string, number>;
  top: ModuleArea;
}

export interface Statistics {
  creator: string;
  modules: Record<string, { num_cells_by_type: Record<string, number> }>;
}

type CellCounts = [type: string, count: number][];

/** A module with parameters is `$paramod…\NAME` or `$paramod\NAME\PARAMETER=…`. */
const sourceName = (type: string): string => type.split('\\')[1] ?? type;

function sum(terms: [cost: Partial<Resources>, times: number][]): Resources {
  const of = (name: keyof Resources): number =>
    terms.reduce((total, [cost, times]) => total + (cost[name] ?? 0) * times, 0);
  return Object.fromEntries(RESOURCES.map((name) => [name, of(name)])) as Resources;
}

export function areaOf({ creator, modules }: Statistics, top: string, family: FpgaFamily): Area {
  const moduleOf = (type: string): Statistics['modules'][string] | undefined =>
    modules[type] ?? modules[`\\${type}`];
  const cells: Area['cells'] = {};

  /** `variants` are one module with different parameters. */
  const measure = (module: string, variants: CellCounts): ModuleArea => {
    const inside: CellCounts = variants.flatMap(([variant, instances]) =>
      Object.entries(moduleOf(variant)!.num_cells_by_type).map(
        ([type, count]): CellCounts[number] => [type, count * instances],
      ),
    );
    const primitives = inside.filter(([type]) => !moduleOf(type));
    for (const [type, count] of primitives) cells[type] = (cells[type] ?? 0) + count;
    const children = inside.filter(([type]) => moduleOf(type));
    const parts = [...new Set(children.map(([type]) => sourceName(type)))]
      .map((name) =>
        measure(
          name,
          children.filter(([type]) => sourceName(type) === name),
        ),
      )
      .sort((a, b) => b.total.luts - a.total.luts || b.total.flipFlops - a.total.flipFlops);
    const own = sum(primitives.map(([type, count]) => [costOfCell(type, family), count]));
    return {
      module,
      instances: variants.reduce((total, [, count]) => total + count, 0),
      total: sum([own, ...parts.map(({ total }) => total)].map((each) => [each, 1])),
      own,
      parts,
    };
  };

  const root = measure(top, [[top, 1]]);
  return { ...root.total, family, tool: /Yosys [\d.]+/.exec(creator)![0], cells, top: root };
}

export interface AreaRow {
  name: string;
  instances: number;
  depth: number;
  resources: Resources;
  /** It is a module's own logic, beside the modules inside it. */
  own?: boolean;
}

/** The tree as a table, in which the rows one level below a module add up to it. */
export function areaRows(
  { module, instances, total, own, parts }: ModuleArea,
  depth = 0,
): AreaRow[] {
  const hasOwn = parts.length > 0 && RESOURCES.some((name) => own[name] > 0);
  const ownRow = {
    name: 'its own logic',
    instances: 1,
    depth: depth + 1,
    resources: own,
    own: true,
  };
  return [
    { name: module, instances, depth, resources: total },
    ...parts.flatMap((part) => areaRows(part, depth + 1)),
    ...(hasOwn ? [ownRow] : []),
  ];
}
