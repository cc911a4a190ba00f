// From a netlist to the area and delay of a whole design and of each of its parts.
import { areaOf, DELAYS, longestPath } from './netlist.js';
import { engine } from './sources.js';

const round = (ns) => Number(ns.toFixed(2));
const topOf = ({ modules }) => Object.keys(modules).find((name) => modules[name].attributes.top);

function less(whole, parts) {
  return Object.fromEntries(
    Object.entries(whole).map(([name, count]) => [
      name,
      parts.reduce((rest, part) => rest - part[name], count),
    ]),
  );
}

/** Yosys removes an instance that nothing reads, and that one says nothing of its module. */
function measureInstances(netlist, parent, parts) {
  return parts.flatMap(({ module, instance, parameters }) => {
    const type = netlist.modules[parent].cells[instance]?.type;
    if (!type) return [];
    return { module, parameters, ...areaOf(netlist, type), ns: round(longestPath(netlist, type)) };
  });
}

export function measureAlone(netlist, instances) {
  return measureInstances(netlist, topOf(netlist), instances.map(engine.partOf));
}

export function measureWhole(netlist, { machine, system }) {
  const top = topOf(netlist);
  const cores = Object.values(netlist.modules[top].cells)
    .map(({ type }) => type)
    .filter((type) => type.includes('ladderscope_core'));
  const core = cores[0] ?? top;
  const listed = engine.partsOf(machine);
  const parts = measureInstances(netlist, core, listed);
  const area = areaOf(netlist, top);
  const rest = ({ module, parameters }, whole, inner) =>
    parts.push({ module, parameters, ...less(whole, inner), ns: 0 });
  const wiring = listed.find(({ module }) => module === engine.WIRING);
  if (wiring) rest(wiring, areaOf(netlist, core), parts);
  if (cores.length > 0) {
    const each = cores.map((type) => areaOf(netlist, type));
    rest(engine.systemPart(system.cores), area, each);
  }
  // A multi-core's divider is on a clock of its own, so the period is that of a core.
  return { whole: { ...area, ns: round(longestPath(netlist, core) + DELAYS.register) }, parts };
}
