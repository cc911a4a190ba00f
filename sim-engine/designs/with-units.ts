// A design with a person's own units in place of some of its own.
import { formatCycles, InputError } from '../base';
import type { Curve, Field } from '../math';
import {
  RESOURCES,
  type Machine,
  type Opcode,
  type OwnUnit,
  type Premise,
  type Resources,
} from '../model';
import {
  isModule,
  UNIT_LIMITS,
  type Findings,
  type ModuleUnit,
  type NumbersUnit,
  type StoredUnit,
} from './config/stored-unit';
import type { Design, NumberParameter, Values } from './design';

type Units = Record<string, StoredUnit>;

const OPCODES: Record<Findings['does'], Opcode> = {
  multiply: 'mul',
  montgomery: 'mul',
  square: 'sqr',
  add: 'add',
  subtract: 'sub',
};

export const fieldKey = ({ kind, modulus }: Field): string => `${kind} ${modulus.toString(16)}`;

export const findingsIn = ({ found }: ModuleUnit, field: Field): Findings | undefined =>
  found?.find((each) => each.field === fieldKey(field));

/** All that goes into a bundle. Of VHDL, that is also the Verilog that was made of it. */
export function filesOf(
  { files }: Pick<ModuleUnit, 'files'>,
  found: Pick<Findings, 'files' | 'sources' | 'translation'>,
): Record<string, string> {
  const kept = Object.entries(files).filter(([name]) => found.files.includes(name));
  return {
    ...Object.fromEntries(kept),
    ...(found.translation && { [found.sources[0]]: found.translation }),
  };
}

/** With one unit they are `latency` and `interval`, and with several `mul1-latency` and so on. */
export const parameterName = (units: Units, which: string, name: 'latency' | 'interval'): string =>
  Object.keys(units).length > 1 ? `${which}-${name}` : name;

/** They make a unit's timing something to set and to sweep. A module can only be given longer, and only if its time varies. */
function parametersOf(units: Units, { field }: Curve): NumberParameter[] {
  return Object.entries(units).flatMap(([which, unit]) => {
    const parameter = (
      name: 'latency' | 'interval',
      usual: number,
      min: number,
      help: string,
    ): NumberParameter => ({
      kind: 'integer',
      name: parameterName(units, which, name),
      label: `${name === 'latency' ? 'Latency' : 'Interval'} of your ${which}`,
      help,
      unit: 'cycles',
      min,
      max: Math.max(usual, UNIT_LIMITS.latency),
      default: usual,
    });
    if (isModule(unit)) {
      const found = findingsIn(unit, field);
      const help =
        'Its time depends on its operands, so the machine always waits this long. It starts at the longest that was seen.';
      return found?.constantTime === false
        ? parameter('latency', found.latency, found.latency, help)
        : [];
    }
    return [
      parameter(
        'latency',
        unit.latency,
        0,
        'From its start to its result. Moving the operands and the result comes on top.',
      ),
      ...(unit.interval
        ? [parameter('interval', unit.interval, 1, 'From one start to the next.')]
        : []),
    ];
  });
}

const resourcesOf = (area: NumbersUnit['area']): Resources | undefined =>
  area && (Object.fromEntries(RESOURCES.map((name) => [name, area[name] ?? 0])) as Resources);

function ownUnit(units: Units, which: string, { field, id }: Curve, values: Values): OwnUnit {
  const unit = units[which];
  const [latency, interval] = (['latency', 'interval'] as const).map(
    (name) => values[parameterName(units, which, name)] as number | undefined,
  );
  if (!isModule(unit))
    return {
      which,
      operations: unit.operations,
      latency: latency!,
      interval: interval ?? Math.max(1, latency!),
      area: resourcesOf(unit.area),
    };
  const found = findingsIn(unit, field);
  if (!found)
    throw new InputError(
      `Your ${which} has not been tested on ${id}. Choosing that curve in Explore tests it.`,
      'unit',
    );
  const { top, parameters, ports, handshake, sources, systemVerilog } = found;
  const added = (latency ?? found.latency) - found.latency;
  return {
    which,
    operations: [OPCODES[found.does]],
    latency: found.latency + added,
    interval: found.interval + added,
    montgomeryBits: found.shift ?? 0,
    area: resourcesOf(found.area),
    module: {
      top,
      parameters,
      ports,
      handshake,
      sources,
      systemVerilog,
      files: filesOf(unit, found),
      early: !found.constantTime,
      modulusBits: found.modulusBits,
    },
  };
}

function requireDistinctFiles(own: OwnUnit[]): void {
  const texts = new Map<string, string>();
  for (const [name, text] of own.flatMap(({ module }) => Object.entries(module?.files ?? {}))) {
    if ((texts.get(name) ?? text) !== text)
      throw new InputError(
        `Two of your units have different files called ${name}. Rename one.`,
        'unit',
      );
    texts.set(name, text);
  }
}

function premisesOf(own: OwnUnit[], machine: Machine, wasChained: boolean): Premise[] {
  const texts = own.map(({ which, latency, interval, module }) => {
    const timing = `takes ${formatCycles(latency)}, and can start again after ${interval}`;
    return module
      ? `Your ${which}, ${module.top}, ${timing}, as measured on its RTL. Moving its operands and its result comes on top.`
      : `Your ${which} is only numbers, and has no RTL: it ${timing}. Moving its operands and its result comes on top.`;
  });
  if (wasChained && machine.sequencer.issue !== 'chained')
    texts.push(
      'A chain of units must end within one cycle, and yours takes longer. So here each unit reads and writes the registers itself, and those that only fed others are gone.',
    );
  return texts.map((text) => ({ source: 'assumed', text }));
}

export function withUnits(design: Design, units: Units): Design {
  if (!design.settles)
    throw new InputError(
      `${design.id} keeps its values in a processor’s own memory, so it cannot take a unit of yours.`,
      'unit',
    );
  return {
    ...design,
    parameters: (curve, task) => [...parametersOf(units, curve), ...design.parameters(curve, task)],
    build(curve, values, blueprint, writer) {
      const own = Object.keys(units).map((which) => ownUnit(units, which, curve, values));
      requireDistinctFiles(own);
      const made = design.build(curve, values, { ...blueprint, own }, writer);
      const bare = own.find(({ module }) => !module);
      return {
        ...made,
        premises: [
          ...premisesOf(own, made.machine, blueprint.issue === 'chained'),
          ...made.premises,
        ],
        ...(bare && {
          noHardware: `Your ${bare.which} is only numbers, so this machine has no RTL to check, synthesise or export. What is missing is its module, in Verilog or VHDL.`,
        }),
      };
    },
  };
}
