// One module from a tree of them. Yosys can do this too, but takes many seconds to write the result.
import { formatCount, InputError } from '../../base';
import { faultAt, type Bit, type CellNetlist } from './netlist';

export const MOST_CELLS = 100_000;
const DEEPEST = 64;

/** A wire of the top whose name is a path, such as `u_core.pc_q`, is joined to the wire that it names. */
export function flatten(modules: Record<string, CellNetlist>, top: string): CellNetlist {
  const flat: Required<CellNetlist> = {
    parameter_default_values: {},
    ...modules[top],
    cells: {},
    memories: {},
    netnames: Object.create(null),
  };
  const sameAs = new Map<Bit, Bit>();
  const find = (bit: Bit): Bit => {
    while (sameAs.has(bit)) bit = sameAs.get(bit)!;
    return bit;
  };
  const join = (first: Bit[], second: Bit[]): void =>
    first.slice(0, second.length).forEach((bit, i) => {
      const [a, b] = [find(bit), find(second[i])];
      if (a === b) return;
      if (typeof a === 'number') sameAs.set(a, b);
      else if (typeof b === 'number') sameAs.set(b, a);
    });
  let [nets, cells] = [0, 0];

  function add(
    module: CellNetlist,
    path: string,
    outside: Record<string, Bit[]>,
    depth: number,
  ): void {
    const own = new Map<Bit, Bit>();
    const rename = (bits: Bit[]): Bit[] =>
      bits.map((bit) =>
        typeof bit === 'string' ? bit : (own.get(bit) ?? own.set(bit, nets++).get(bit)!),
      );
    const renameAll = (pins: Record<string, Bit[]>): Record<string, Bit[]> =>
      Object.fromEntries(Object.entries(pins).map(([pin, bits]) => [pin, rename(bits)]));
    const ports = Object.entries(module.ports).map(([name, port]) => {
      const bits = rename(port.bits);
      if (Object.hasOwn(outside, name)) join(bits, outside[name]);
      return [name, { ...port, bits }];
    });
    if (depth === 0) flat.ports = Object.fromEntries(ports);
    for (const [name, net] of Object.entries(module.netnames)) {
      if (net.hide_name && !net.attributes.init) continue;
      const bits = rename(net.bits);
      join(flat.netnames[path + name]?.bits ?? [], bits);
      flat.netnames[path + name] = { ...net, bits };
    }
    for (const [name, memory] of Object.entries(module.memories ?? {}))
      flat.memories[path + name] = memory;
    for (const [name, cell] of Object.entries(module.cells)) {
      if (++cells > MOST_CELLS || depth > DEEPEST)
        throw new InputError(
          `The circuit is too large: it has more than ${formatCount(MOST_CELLS)} cells, or modules nested more than ${DEEPEST} deep.`,
        );
      const connections = renameAll(cell.connections);
      if (Object.hasOwn(modules, cell.type))
        add(modules[cell.type], `${path}${name}.`, connections, depth + 1);
      else if (!cell.type.startsWith('$'))
        throw faultAt([cell], `There is no module ${cell.type} among the files.`);
      else {
        const { MEMID } = cell.parameters;
        const parameters = MEMID
          ? { ...cell.parameters, MEMID: path + MEMID.replace(/^\\/, '') }
          : cell.parameters;
        flat.cells[path + name] = { ...cell, parameters, connections };
      }
    }
  }

  add(modules[top], '', {}, 0);
  const wires = [
    ...[flat.ports, flat.netnames].flatMap((each) =>
      Object.values<{ bits: Bit[] }>(each).map(({ bits }) => bits),
    ),
    ...Object.values(flat.cells).flatMap(({ connections }) => Object.values(connections)),
  ];
  for (const bits of wires) bits.forEach((bit, i) => (bits[i] = find(bit)));
  return flat;
}
