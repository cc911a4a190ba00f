// What each port of a person's module is for, as far as its wiring, its width and its name tell.
import { INPUT_ROLES, type ModulePort, type PortRole } from '../../model';
import { faultAt, isSet, type CellNetlist } from '../netlist/netlist';
import { refuse } from './sources';

/** A port whose role may still be open. */
export interface Guess extends Omit<ModulePort, 'role'> {
  input: boolean;
  role?: PortRole;
}

const AFFIXES = /^(i|o|in|out|io|ni|no|input|output|din|dout|data|op|operand|s|axis|reg|w|r|sig)$/;

/** The words of a name that say something: `iDataA_n` has `a` and `n`. */
function wordsOf(name: string): string[] {
  const words = name
    .replace(/([a-z0-9])([A-Z])/g, '$1_$2')
    .toLowerCase()
    .split('_')
    .filter(Boolean);
  const telling = words.filter((word) => !AFFIXES.test(word));
  return telling.length > 0 ? telling : words;
}

const says = ({ name }: Guess, pattern: RegExp): boolean => pattern.test(wordsOf(name).join(' '));

/** The first that fits the first pattern that any fits. */
const best = (ports: Guess[], patterns: RegExp[]): Guess | undefined =>
  patterns.flatMap((pattern) => ports.filter((port) => says(port, pattern)))[0];

const RESET = [/rst|reset/, /\b(clr|clear|res)n?\b/];
const START = [
  /start|\bgo\b|begin|launch/,
  /valid|vld|\breq|\bstb|strobe|trig|\bds\b/,
  /load|\bld\b|init|\brun\b|calc|exec/,
  /\b(en|ena|enable|ce)\b/,
];
const DONE = [/done|finish|complete|\b(end|fin)\b/, /valid|vld|\back\b/, /ready|rdy/, /busy/];
const READY = /ready|rdy/;
const TIED_HIGH = /ready|rdy|\b(ack|en|ena|enable|ce)\b/;
const INVERSE = /inv|dash|\b[mnpq] ?(0|0?p|prime?)\b/;
const R2 = /\b(r2|rr|rsq|r ?squared?)/;
const WIDTH = /\b(len|length|width|size|n?bits)\b/;
const MODULUS = /^(in)?[mnpqf](in)?$|\bmod(ul(us|o))?\b|prime|poly|irr/;
const RESULT = [/res|prod/, /^[czrpqys]$|out|sum|rem/];
const ACTIVE_LOW = /_(n|b|l|ni|no|n_i|n_o|bar)$|^n_?(rst|reset|start)|(rst|reset|clr)n(_i)?$/i;

function clockOf(netlist: CellNetlist, ports: Guess[]): Guess | undefined {
  const clocked = Object.values(netlist.cells).filter(
    ({ connections }) => typeof connections.CLK?.[0] === 'number',
  );
  const falling = clocked.find((cell) => !isSet(cell, 'CLK_POLARITY'));
  if (falling)
    throw faultAt(
      [falling],
      'This is clocked on the falling edge. A unit works on the rising edge of one clock.',
    );
  const clocks = ports.filter(({ name }) =>
    clocked.some(({ connections }) => connections.CLK[0] === netlist.ports[name].bits[0]),
  );
  if (clocks.length > 1)
    refuse(`A unit has one clock, and this has ${clocks.map(({ name }) => name).join(' and ')}.`);
  return clocks[0] ?? best(ports, [/clk|clock/]);
}

/** `given` is what the person has said. Wide inputs that nothing explains are left open, to be tried as operands. */
export function guessRoles(netlist: CellNetlist, given: Record<string, PortRole> = {}): Guess[] {
  const ports = Object.entries(netlist.ports).map(([name, { direction, bits }]): Guess => {
    if (direction === 'inout' || !/^\w+$/.test(name))
      refuse(`A unit’s ports are inputs or outputs with plain names, and ${name} is not.`);
    return { name, bits: bits.length, input: direction === 'input' };
  });
  for (const [name, role] of Object.entries(given)) {
    const port =
      ports.find((each) => each.name === name) ??
      ports.find((each) => each.name.toLowerCase() === name.toLowerCase());
    if (!port)
      return refuse(
        `There is no port ${name}. There are ${ports.map((each) => each.name).join(', ')}.`,
      );
    if (port.input !== (INPUT_ROLES as readonly string[]).includes(role))
      refuse(`${port.name} is an ${port.input ? 'input' : 'output'}, so it cannot be “${role}”.`);
    if (port.bits > 1 && ['clock', 'reset', 'start', 'done', 'ready'].includes(role))
      refuse(`${port.name} has ${port.bits} bits, so it cannot be “${role}”.`);
    const rival = ports.find((each) => each.role === role);
    if (rival && !['high', 'low', 'unused'].includes(role))
      refuse(`Both ${rival.name} and ${port.name} are given as “${role}”.`);
    port.role = role;
  }
  const has = (role: PortRole): boolean => ports.some((port) => port.role === role);
  const open = (input: boolean, wide: boolean): Guess[] =>
    ports.filter((port) => !port.role && port.input === input && port.bits > 1 === wide);
  const assign = (role: PortRole, port?: Guess): void =>
    void (port && !has(role) && (port.role = role));
  const only = (among: Guess[]): Guess | undefined => (among.length === 1 ? among[0] : undefined);

  assign('clock', clockOf(netlist, open(true, false)));
  const forces = Object.values(netlist.cells).map(
    ({ connections }) => (connections.ARST ?? connections.ALOAD)?.[0],
  );
  assign(
    'reset',
    best(open(true, false), RESET) ??
      open(true, false).find(({ name }) => forces.includes(netlist.ports[name].bits[0])),
  );
  assign(
    'start',
    best(open(true, false), START) ??
      only(open(true, false).filter((port) => !says(port, TIED_HIGH))),
  );
  for (const port of open(true, false)) if (says(port, TIED_HIGH)) port.role = 'high';
  assign('done', best(open(false, false), DONE) ?? only(open(false, false)));
  assign('ready', best(open(false, false), [READY]));

  // Beside a result as wide as the operands, a wider one is a product before its reduction.
  const operandBits = Math.max(...open(true, true).map(({ bits }) => bits));
  const fitting = open(false, true).filter(({ bits }) => Math.abs(bits - operandBits) <= 2);
  const outputs = fitting.length > 0 ? fitting : open(false, true);
  const widest = outputs.filter(({ bits }) => outputs.every((other) => other.bits <= bits));
  assign('result', only(widest) ?? best(widest, RESULT));
  if (has('result')) for (const port of ports) if (!port.input) port.role ??= 'unused';

  for (const [role, pattern] of [
    ['inverse', INVERSE],
    ['r2', R2],
    ['width', WIDTH],
  ] as const)
    assign(role, best(open(true, true), [pattern]));
  const named = open(true, true).filter((port) => says(port, MODULUS));
  if (open(true, true).length > named.length || has('a')) assign('modulus', only(named));
  for (const port of ports) {
    const isControl = port.role === 'reset' || port.role === 'start' || port.role === 'done';
    if (isControl && ACTIVE_LOW.test(port.name) !== says(port, /busy/)) port.inverted = true;
  }
  return ports;
}

const orders = <T>(items: T[]): T[][] =>
  items.length < 2
    ? [items]
    : items.flatMap((item, i) => orders(items.toSpliced(i, 1)).map((rest) => [item, ...rest]));

/** The ways in which the open ports could be operands and modulus, or a question if there are too many of them. */
export function wiringsOf(ports: Guess[]): ModulePort[][] | string {
  const open = ports.filter(({ role }) => !role);
  const wanted = (['a', 'b', 'modulus'] as const).filter(
    (role) => !ports.some((port) => port.role === role),
  );
  const names = (among: Guess[]): string =>
    new Intl.ListFormat('en-GB').format(among.map(({ name }) => name));
  if (!ports.some(({ role }) => role === 'result')) {
    const outputs = open.filter(({ input, bits }) => !input && bits > 1);
    return outputs.length > 0
      ? `Which of ${names(outputs)} is the result?`
      : 'Which port is the result? No output is wider than a bit.';
  }
  const wide = open.filter(({ bits }) => bits > 1);
  const widest = wide.filter(({ bits }) => wide.every((other) => other.bits <= bits + 2));
  const unclear = open.filter((port) => !widest.includes(port) || widest.length > wanted.length);
  if (unclear.length > 0) return `What ${unclear.length > 1 ? 'are' : 'is'} ${names(unclear)} for?`;
  if (wide.length === 0 && wanted.includes('a')) return 'Which port is the first operand?';
  return orders(wide).map((order) =>
    ports.map((port) => ({
      name: port.name,
      bits: port.bits,
      role: port.role ?? wanted[order.indexOf(port)],
      ...(port.inverted && { inverted: true }),
    })),
  );
}
