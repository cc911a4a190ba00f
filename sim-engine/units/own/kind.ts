// A person's unit as a kind on wires, joined to memory as the unit whose work it takes is.
import { formatCycles, InputError } from '../../base';
import type { Field } from '../../math';
import {
  onRegisters,
  portFor,
  type Opcode,
  type OwnModule,
  type OwnUnit,
  type Timing,
  type Unit,
} from '../../model';
import type { Ability, WiredKind, WiredModule } from '../kind';
import { operandCount } from '../links/wires';
import { adapterOf } from './adapter';

/** The ways in which a unit with several links to RAMs does an operation. A plain word is a twin's first candidate. */
function waysOf({ timings }: Unit, opcode: Opcode): Pick<Ability, 'reads' | 'writes'>[] {
  const isLike = (timing: Timing): boolean =>
    timing.opcode === (timings.some((each) => each.opcode === opcode) ? opcode : timings[0].opcode);
  return timings.filter(isLike).map(({ reads, accesses }) => ({
    reads: reads.slice(0, operandCount({ opcode })).map(({ link }) => link),
    writes: [
      ...new Set(
        accesses.flatMap(({ write, candidate, link }) =>
          write && candidate !== 'corrected' ? link : [],
        ),
      ),
    ],
  }));
}

/** Without the links that none of them uses. */
function onLinksOf(model: Unit, abilities: Ability[]): Pick<WiredModule, 'abilities' | 'links'> {
  const ways = abilities.flatMap((ability) =>
    waysOf(model, ability.opcode).map((way) => ({ ...ability, ...way })),
  );
  const used = [...model.links.keys()].filter((link) =>
    ways.some(({ reads, writes }) => [...reads!, ...writes!].includes(link)),
  );
  const renumber = (links?: number[]): number[] => links!.map((link) => used.indexOf(link));
  return {
    links: used.map((link) => ({ id: model.links[link].id, ports: model.links[link].ports })),
    abilities: ways.map((way) => ({
      ...way,
      reads: renumber(way.reads),
      writes: renumber(way.writes),
    })),
  };
}

function requireAnyModulus(module: OwnModule, purpose: string, { bits }: Field): void {
  const { modulusBits } = module;
  if (modulusBits && modulusBits >= bits) return;
  const cause = modulusBits
    ? `takes ${modulusBits} bits, where this needs ${bits}. Set its width parameter to ${bits} or more, or choose a curve such as P-256`
    : portFor(module, 'modulus')
      ? 'was wrong or late when it was tested with other moduli than p'
      : 'has no port for its modulus';
  throw new InputError(`This works modulo the order n too, and your ${purpose} ${cause}.`, 'task');
}

/** `model` is the unit whose wiring it takes. */
export function ownKind(
  own: OwnUnit,
  id: string,
  purpose: Unit['purpose'],
  operations: Opcode[],
  model: Unit,
): WiredKind {
  const { module, latency, interval, montgomeryBits } = own;
  const name = `ls_own_${id}`;
  return {
    type: 'own',
    label: `Your ${purpose}`,
    purpose,
    module: name,
    protocol: 'wires',
    wires: ['a', 'b', 'writes'],
    word: 'memory',
    suits: () => true,
    cost: () => ({}),
    describe({ field, order, plan, blueprint, shifter }) {
      if (order && module) requireAnyModulus(module, purpose, field);
      // A unit on wires counts the cycle of its start too.
      const plain = operations.map((opcode) => ({
        opcode,
        latency: latency + 1,
        interval,
        holds: module?.handshake.holds,
      }));
      const fleeting = onRegisters(blueprint) && !plan.ports;
      const linked = fleeting || plan.ports ? { abilities: plain } : onLinksOf(model, plain);
      const copy = linked.abilities.findIndex(({ opcode }) => opcode === 'copy');
      const fitting = {
        name,
        field,
        order,
        operations: linked.abilities.length,
        copy: copy < 0 ? undefined : copy,
        fleeting,
        // X25519 takes any 255 bits as its input, and only multiplies them.
        unreduced: !!shifter.clamp && purpose === 'multiplier',
      };
      return {
        ...linked,
        method: module ? `yours: ${module.top}` : `${formatCycles(latency)}, no RTL`,
        parameters: {},
        montgomeryBits: field.kind === 'prime' ? montgomeryBits : 0,
        own: { ...own, adapter: module && adapterOf(own, module, fitting) },
      };
    },
  };
}
