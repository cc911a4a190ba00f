// The lines that steer the core: phases, loops over the shifter's digits, branches and endings.
import { quote } from '../../base';
import { bitLength } from '../../math';
import { INDEXES, parseOperation, type Statement } from '../../model';
import { standardConstant, type MachineFacts } from '../exchange';
import { bodyOf } from './blocks';
import type { Context, Keyword } from './context';
import { listOf, partsOf, refuse } from './lines';

/** What the counter holds on the smallest machine. */
const LEAST_COUNT = 127;
const MOST_TEETH = 4;

export const longestLoop = ({ shifterBits, curve }: MachineFacts): number =>
  Math.max(LEAST_COUNT, shifterBits, curve.field.bits);

/** An algorithm that is used `with` other values stays in its user's phase. */
const phase: Keyword = ({ text, title }, context) => {
  const { phases } = context;
  const [name] = partsOf(text, /^([a-z]\w*)$/, 'phase loop "Main loop"');
  if (context.isIn('with')) return;
  if (context.isIn('if', 'for', 'repeat', 'routine', 'together'))
    refuse('A phase cannot begin inside a branch, a loop or a routine.');
  if (name === 'check')
    refuse('The phase “check” is the check of the point, which is put first by itself.');
  if (phases.some((each) => each.name === name)) refuse(`There is a phase ${name} already.`);
  phases.push({ name, title: title ?? name, body: [] });
};

const modulo: Keyword = ({ text, body }, context) => {
  const { target } = context;
  if (text !== 'n') refuse('Write it as “modulo n”. Everything else works modulo p.');
  const modulus = (context.needs.order = context.scope.number('n'));
  context.target = {
    ...target,
    curve: { ...target.curve, field: { kind: 'prime', bits: bitLength(modulus), modulus } },
  };
  context.inside('modulo', () => {
    context.read(context.file, body);
    context.close();
  });
  context.target = target;
};

const digits: Keyword = ({ text }, { scope, target, needs }) => {
  const [kind, size = '2'] = partsOf(
    text,
    /^(?:(pair)s|(column|window)s\s+of\s+(.+))$/,
    'digits windows of 4',
  ).filter(Boolean);
  const sign = Number(kind === 'window');
  const most = Math.min(MOST_TEETH + sign, target.shifterBits - 1);
  const teeth = scope.count(size, 1 + sign, most, `The bits of a ${kind}`) - sign;
  if (target.hosted && kind !== 'window')
    refuse(`A processor reads its scalar in bits or windows, not in ${kind}s.`);
  if (needs.digits && (needs.digits.kind !== kind || needs.digits.teeth !== teeth))
    refuse('A machine has one kind of digit.');
  needs.digits = { kind: kind as 'pair', teeth };
};

/** The last that is named ends at the top of the shifter. A lane that none is named for gets zeros. */
const load: Keyword = ({ text }, context) => {
  const { scope, target } = context;
  const lanes = listOf(text.replace(/^\((.*)\)$/, '$1')).map((each) => scope.places(each));
  const isPaired = target.paired || context.needs.digits?.kind === 'pair';
  if (lanes.length < 1 || lanes.length > 1 + Number(isPaired))
    refuse('Load one number, or two after “digits pairs”.');
  if (lanes.some(({ length }) => length * target.slotBits < target.shifterBits))
    refuse('The shifter is longer than one slot.');
  const exchanges = lanes.flat().map(({ variable }) => scope.variables.get(variable)!.exchange);
  const isConstant = exchanges.every((each) => each?.kind === 'constant');
  const isScalar = exchanges.every((each) => each?.kind === 'input' && each.input === 'scalar');
  if (target.hosted && !isScalar && !isConstant)
    refuse('A host scans only its scalar, or a constant.');
  if (isPaired && lanes.length === 1)
    lanes.unshift(scope.declare(standardConstant(target, 'nil')!).places);
  const places = lanes.flat().reverse();
  const names = places.map(({ variable }, i) =>
    places.findIndex((other) => other.variable === variable) < i ? `${variable}_2` : variable,
  );
  const operations = names.map((name) => parseOperation(`load(${name})`, refuse));
  const loaded = (context.loaded = isConstant ? 'exponent' : 'scalar');
  const body = bodyOf(scope, operations, new Map(names.map((name, i) => [name, places[i]])), []);
  context.block(
    { name: `load-${loaded}`, title: `Load the ${loaded}`, role: 'other', ...body },
    true,
  );
};

const loop: Keyword = ({ word, text, body, otherwise }, context) => {
  if (context.isIn('for', 'repeat', 'routine'))
    refuse(
      'The core has one counter, so a loop cannot be in a loop or a routine. Unroll it with “each”.',
    );
  const [times, unit] =
    word === 'for'
      ? partsOf(text, /^(.+)\s+(bit|column|pair|window|position)s$/, 'for length bits')
      : [text];
  const count = context.scope.count(times, 0, longestLoop(context.target), 'The passes of a loop');
  const { digits } = context.needs;
  const isBit = unit === 'bit' || unit === 'position';
  if (unit && !isBit && digits?.kind !== unit)
    refuse(`Put “digits ${unit}s${unit === 'pair' ? '' : ' of 3'}” before this loop.`);
  if (!unit)
    return context.emit({ kind: 'repeat', count, body: context.statementsOf('repeat', body) });
  if (otherwise && (unit !== 'bit' || body[0]?.word !== 'first'))
    refuse('“later” follows “first”, in a loop over bits.');
  context.emit({
    kind: 'scan',
    of: context.loaded,
    digit: isBit ? 'bit' : unit === 'window' ? 'window' : 'column',
    shifts: unit === 'position' ? 0 : unit === 'window' ? digits!.teeth + 1 : 1,
    count,
    line: context.line,
    ...(otherwise && { first: context.statementsOf('for', body.slice(1)) }),
    body: context.statementsOf('for', otherwise ?? body),
  });
};

/** A comparison with zero is a test, which comes first. */
function condition(
  text: string,
  context: Context,
): { on: 'bit' | 'zero' | 'reuse'; negated: boolean } {
  const { scope } = context;
  const [, sign, digit] = /^bit\s*([=!])=\s*([01])$/i.exec(text) ?? [];
  if (digit) return { on: 'bit', negated: (sign === '=') === (digit === '0') };
  const [, value, relation] = /^(.+?)\s*([=!])=\s*0$/.exec(text) ?? [];
  if (value) {
    const [{ variable }, ...more] = scope.places(value);
    const isPlain = more.length === 0 && !scope.variables.get(variable)!.size;
    context.assign(`test(${isPlain ? variable : value})`);
    return { on: 'zero', negated: relation === '!' };
  }
  const [, not, on] =
    /^(not\s+)?(bit|zero|reuse)$/i.exec(text) ??
    refuse(
      `${quote(text)} is no condition. There are ${INDEXES[1]}, zero and reuse, each with or without “not”; v == 0; and v != 0.`,
    );
  return { on: on.toLowerCase() as 'bit', negated: !!not };
}

const branch: Keyword = ({ text, body, otherwise: rest }, context) => {
  const { on, negated } = condition(text, context);
  const ways = [body, rest].map((lines) => context.statementsOf('if', lines));
  const [then, otherwise] = negated ? ways.reverse() : ways;
  context.emit({ kind: 'if', on, then, otherwise, line: context.line });
};

const requirement: Keyword = ({ text }, context) => {
  const { on, negated } = condition(text, context);
  if (on !== 'zero') refuse('Write it as “require v == 0”.');
  const ways: Statement[][] = [[], [{ kind: 'refuse' }]];
  const [then, otherwise] = negated ? ways.reverse() : ways;
  // Only a branch is marked with what it depends on, which matters in a loop.
  const isBranch = negated || context.isIn('for', 'repeat', 'routine');
  context.emit(
    isBranch ? { kind: 'if', on, then, otherwise, line: context.line } : { kind: 'require' },
  );
};

const alone: Keyword = ({ word, text }, context) => {
  if (text) refuse(`“${word}” stands on a line of its own.`);
  if (word === 'next' && !context.isIn('for', 'repeat')) refuse('“next” belongs in a loop.');
  context.emit({ kind: word as 'shift' | 'next' | 'stop' | 'refuse' });
};

const afterTheBlock =
  (keyword: Keyword): Keyword =>
  (line, context) => {
    context.close();
    keyword(line, context);
  };

export const CONTROL_KEYWORDS: Record<string, Keyword> = {
  digits,
  phase: afterTheBlock(phase),
  modulo: afterTheBlock(modulo),
  load: afterTheBlock(load),
  for: afterTheBlock(loop),
  repeat: afterTheBlock(loop),
  if: afterTheBlock(branch),
  require: afterTheBlock(requirement),
  shift: alone,
  next: alone,
  stop: alone,
  refuse: alone,
  first: () => refuse('“first” begins a loop over bits, which then needs a “later”.'),
};
