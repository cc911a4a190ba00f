// A person's module alone through Yosys. The recipe keeps the hierarchy, so it is as large as in a core.
import type { Field } from '../../math';
import { isInput, RESOURCES, type ModulePort, type Resources } from '../../model';
import { constantAt, instanceOf } from '../../units';
import { filesOf, type Findings, type UnitSource } from '../../designs';
import type { Watcher } from '../synthesis/tool';
import { synthesise } from '../synthesis/yosys';

const TOP = 'ls_alone';

export async function unitArea(
  source: UnitSource,
  found: Findings,
  field: Field,
  watcher?: Watcher,
): Promise<Resources> {
  const constant = (port: ModulePort): bigint | undefined => constantAt(port, found, field);
  const free = found.ports.filter((port) => constant(port) === undefined);
  const wrapper = [
    `module ${TOP} (${free.map((port) => `${isInput(port) ? 'input' : 'output'} wire [${port.bits - 1}:0] ${port.name}`).join(', ')});`,
    ...instanceOf(found, 'ls_unit', (port) =>
      free.includes(port) ? port.name : `${port.bits}'h${constant(port)!.toString(16)}`,
    ),
    'endmodule',
  ];
  const files = { ...filesOf(source, found), [`${TOP}.v`]: wrapper.join('\n') };
  const area = await synthesise(
    {
      files,
      paths: [...found.sources, `${TOP}.v`],
      systemVerilog: found.systemVerilog,
      top: TOP,
      family: 'xc7',
    },
    watcher,
  );
  return Object.fromEntries(RESOURCES.map((name) => [name, area[name]])) as Resources;
}
