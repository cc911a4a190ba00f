// From an algorithm's text to a program, for one curve and one machine.
import { formatCount, quote } from '../../base';
import { bitLength } from '../../math';
import {
  allBlocks,
  INDEXES,
  parseOperation,
  type Block,
  type Interface,
  type Needs,
  type Phase,
  type Place,
  type Program,
  type Scan,
  type Statement,
} from '../../model';
import { binaryChain } from '../addition-chain';
import { standardConstant, type MachineFacts } from '../exchange';
import { bodyOf, checkBody, merged, OpenBlock, shapeOf, type Body } from './blocks';
import { DECLARATIONS } from './declarations';
import {
  ALGORITHM_LIMITS,
  AlgorithmError,
  listOf,
  Mistake,
  parseLines,
  partsOf,
  refuse,
  type Line,
} from './lines';
import { libraryLines } from './library';
import { chainInversion, powerText } from './power';
import { NAME, Scope, type Meaning, type Settings } from './scope';
import { markBranches } from './secrets';

export interface Source {
  /** A person's text, or else the name of one of ours. */
  main: { text: string } | string;
  /** What `use algorithm` takes. */
  algorithm?: Source['main'];
}

export interface Methods {
  settings?: Settings;
  /** For a binary field: an addition chain for m − 1. */
  chain?: number[];
}

interface Definition {
  line: Line;
  file?: string;
  parameters: string[];
  results: string[];
  role?: Block['role'];
}

const ID = String.raw`[A-Za-z][\w-]*`;
const ROLE = String.raw`(?:\s+role\s+(double|add|step))?`;
const HEADER = new RegExp(String.raw`^(${ID})\s*(?:\((.*)\))?\s*(?:->\s*(.+?))?${ROLE}$`);
const CALL = new RegExp(
  String.raw`^(?:(.+?)=\s*)?(?!(?:half|test)\s*\()(${ID})\s*\((.*)\)(?:\s+as\s+(${ID}))?(?:\s+testing\s+(${NAME}))?(?:\s+borrowing\s+(.+?))?(\s+unreduced)?$`,
);
/** What the counter holds on the smallest machine. */
const LEAST_COUNT = 127;
const MOST_TEETH = 4;

/** A design sets those that it has a choice in. */
const UNSET = { fermat: 0, unrolled: 0, affine: 0, square_twice: 0, short_doubling: 0, divider: 0 };

const roleOf = (name: string): Block['role'] =>
  (['double', 'add', 'step'] as const).find((role) => role === name) ?? 'other';

class Elaborator {
  private readonly scope: Scope;
  private readonly interface: Interface = { inputs: [], outputs: [] };
  private readonly definitions = new Map<string, Definition>();
  private readonly phases: Phase[] = [];
  private readonly called = new Set<string>();
  private readonly shapes = new Map<string, string[]>();
  private readonly needs: Needs = {};
  private readonly libraries = new Set<string>();
  private blinded?: Place[];
  /** Where statements go. At the top, that is the last phase. */
  private into?: Statement[];
  private open?: { block: OpenBlock; line?: number };
  /** The keywords of the lines that are open, from the outermost. */
  private readonly around: string[] = [];
  /** The library that is being read, if it is not the person's text. */
  private file?: string;
  private line?: number;
  private loaded: Scan['of'] = 'scalar';
  private steps = 0;
  private blocks = 0;

  constructor(
    private readonly source: Source,
    private target: MachineFacts,
    private readonly methods: Methods,
  ) {
    this.scope = new Scope(target, { ...UNSET, ...methods.settings });
  }

  program(): Program {
    try {
      this.use(this.source.main);
      this.close();
      const routines = [...this.definitions]
        .filter(([name]) => this.called.has(name))
        .map(([name, { line, file }]) => [
          name,
          this.nested('routine', () => this.read(file, line.body)),
        ]);
      this.line = undefined;
      if (this.phases.length === 0) refuse('It does nothing.');
      return this.finish(Object.fromEntries(routines));
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      throw new AlgorithmError(
        this.line,
        this.file ? `${error.message} That is in the library ${this.file}.` : error.message,
      );
    }
  }

  /** What nothing reads or writes takes no slot. */
  private finish(routines: Program['routines']): Program {
    const { phases, scope, needs, blinded } = this;
    const used = new Set(
      allBlocks({ phases, routines }).flatMap(({ inputs, outputs, borrows = [] }) => [
        ...[...Object.values(inputs), ...Object.values(outputs)].map(({ variable }) => variable),
        ...borrows,
      ]),
    );
    const program: Program = {
      inputs: this.interface.inputs.toSorted((a, b) => Number(b.secret) - Number(a.secret)),
      outputs: this.interface.outputs,
      variables: [...scope.variables.values()].filter(
        ({ name, exchange }) => used.has(name) || (exchange && exchange.kind !== 'constant'),
      ),
      phases,
      routines,
      needs,
      blinded,
      anyCurve: !scope.readsCurve,
      libraries: [...this.libraries],
    };
    markBranches(program);
    return program;
  }

  private use(text: Source['main']): void {
    if (typeof text !== 'string') return this.read(undefined, parseLines(text.text));
    this.libraries.add(text);
    this.read(text, libraryLines(text));
  }

  private read(file: string | undefined, lines: Line[]): void {
    const [outerFile, outerLine] = [this.file, this.line];
    this.file = file;
    for (const line of lines) {
      if (!file) this.line = line.number;
      if (++this.steps > ALGORITHM_LIMITS.steps)
        refuse(`It unrolls to more than ${formatCount(ALGORITHM_LIMITS.steps)} lines.`);
      this.statement(line);
    }
    [this.file, this.line] = [outerFile, outerLine];
  }

  private inside(word: string, run: () => void): void {
    if (this.around.push(word) > ALGORITHM_LIMITS.depth)
      refuse(`It nests more than ${ALGORITHM_LIMITS.depth} deep.`);
    run();
    this.around.pop();
  }

  private isIn(...words: string[]): boolean {
    return words.some((word) => this.around.includes(word));
  }

  private nested(word: string, run: () => void): Statement[] {
    this.close();
    const outer = this.into;
    const statements = (this.into = []);
    this.inside(word, () => (run(), this.close()));
    this.into = outer;
    return statements;
  }

  private bodyOf(word: string, lines: Line[] = []): Statement[] {
    return this.nested(word, () => this.read(this.file, lines));
  }

  private emit(statement: Statement): void {
    this.close();
    if (!this.into && this.phases.length === 0)
      this.phases.push({ name: 'loop', title: 'Main loop', body: [] });
    (this.into ?? this.phases.at(-1)!.body).push(statement);
  }

  /** Ends the block that loose assignments have begun. */
  private close(): void {
    const { open, line } = this;
    if (!open) return;
    [this.open, this.line] = [undefined, open.line];
    const body = open.block.body();
    const { name } = body.formula.assignments.at(-1)!;
    const names = Object.values(body.outputs).map(({ variable }) => variable);
    const title =
      names.length > 0
        ? `Set ${[...new Set(names)].join(', ')}`
        : `Is ${name.replace('test ', '')} zero?`;
    this.block({
      name: names.length > 0 ? `set-${names[0]}` : name.replace(' ', '-'),
      title,
      role: 'other',
      ...body,
    });
    this.line = line;
  }

  private block(given: Block, isLoad = false): void {
    const {
      scope,
      target,
      interface: { inputs },
    } = this;
    if (!isLoad) checkBody(given, scope, this.needs.digits?.teeth ?? target.teeth);
    for (const { variable } of Object.values(given.outputs)) {
      const { exchange } = scope.variables.get(variable)!;
      if (
        exchange?.kind === 'constant' ||
        (exchange?.kind === 'input' && !inputs.find(({ name }) => name === exchange.input)!.secret)
      )
        refuse(`${variable} is given by the host, so it cannot be written.`);
    }
    if (++this.blocks > ALGORITHM_LIMITS.blocks)
      refuse(`It has more than ${formatCount(ALGORITHM_LIMITS.blocks)} blocks.`);
    if (this.isIn('together')) return this.emit({ kind: 'block', block: given });
    const [shape, known] = [shapeOf(given, scope), this.shapes.get(given.name) ?? []];
    if (!known.includes(shape)) this.shapes.set(given.name, [...known, shape]);
    const variant = this.shapes.get(given.name)!.indexOf(shape);
    const name = variant > 0 ? `${given.name}.${variant + 1}` : given.name;
    this.emit({
      kind: 'block',
      block: { ...given, name, line: this.line, ...(this.isIn('modulo') && { moduloOrder: true }) },
    });
  }

  private titleOf(title: string | undefined, otherwise: string): string {
    return (
      title?.replace(/\{(.*?)\}/g, (_, text: string) => String(this.scope.number(text))) ??
      otherwise
    );
  }

  private statement(line: Line): void {
    const { word, text } = line;
    const { scope, target } = this;
    if (!word) return CALL.test(text) ? this.call(line) : this.assign(text);
    if (Object.hasOwn(DECLARATIONS, word))
      return DECLARATIONS[word](line, { scope, target, interface: this.interface });
    if (word === 'formula' || word === 'macro' || word === 'routine') return this.define(line);
    if (word === 'task') return;
    if (word === 'use') return this.include(text);
    if (word === 'digits') return this.digits(text);
    if (word === 'when')
      return this.read(this.file, scope.number(text) ? line.body : (line.otherwise ?? []));
    if (word === 'each') return this.unroll(line);
    if (word === 'blind')
      return void (this.blinded = listOf(text).flatMap((each) => scope.places(each)));
    this.close();
    if (word === 'phase') return this.phase(line);
    if (word === 'block' || word === 'together') return this.named(line);
    if (word === 'modulo') return this.modulo(line);
    if (word === 'load') return this.load(text);
    if (word === 'repeat' || word === 'for') return this.loop(line);
    if (word === 'if') return this.branch(line);
    if (word === 'require') {
      const isZero = this.condition(text);
      if (isZero.on !== 'zero') refuse('Write it as “require v == 0”.');
      return this.emit(
        isZero.negated
          ? { kind: 'if', on: 'zero', then: [{ kind: 'refuse' }], otherwise: [], line: this.line }
          : { kind: 'require' },
      );
    }
    if (word === 'first') refuse('“first” begins a loop over bits, which then needs a “later”.');
    if (text) refuse(`“${word}” stands on a line of its own.`);
    if (word === 'next' && !this.isIn('for', 'repeat')) refuse('“next” belongs in a loop.');
    this.emit({ kind: word as 'shift' | 'next' | 'stop' | 'refuse' });
  }

  private assign(text: string): void {
    if (this.open?.block.add(text)) return;
    this.close();
    this.open = { block: new OpenBlock(this.scope), line: this.line };
    this.open.block.add(text);
  }

  private define(line: Line): void {
    const [name, parameters = '', results = '', role] = partsOf(
      line.text,
      HEADER,
      `${line.word} name(a, b) -> c`,
    );
    if ((parameters && line.word === 'routine') || (results && line.word !== 'formula'))
      refuse(
        `A ${line.word} works on variables, so it has no ${results ? 'results' : 'parameters'}.`,
      );
    const lists = { parameters: listOf(parameters), results: listOf(results) };
    this.definitions.set(name, { line, file: this.file, ...lists, role: role as Block['role'] });
    if (line.word === 'formula' && !this.file) this.operationsOf(line, undefined);
  }

  private operationsOf({ body }: Line, file: string | undefined): Block['formula']['assignments'] {
    const { line } = this;
    const operations = body.map(({ word, text, number }) => {
      if (!file) this.line = number;
      return word
        ? refuse(`A formula has only operations, so no “${word}”.`)
        : parseOperation(text, refuse);
    });
    this.line = line;
    return operations;
  }

  private call({ text, title }: Line): void {
    const { scope } = this;
    const [left, name, list, alias, tested, borrowed, unreduced] = CALL.exec(text)!.slice(1);
    const given = listOf(list);
    this.close();
    if (name === 'power') return this.power(left?.trim() ?? '', given);
    if (name === 'invert' && !this.definitions.has(name)) this.defineInversion();
    const { line, file, parameters, results, role } =
      this.definitions.get(name) ??
      refuse(
        `There is no formula, macro or routine ${name}. There are ${[...this.definitions.keys()].join(', ') || 'none yet'}.`,
      );
    const expect = (count: number, names: string[], what: string): void => {
      if (count !== names.length)
        refuse(
          `${name} ${what} ${names.join(', ') || 'nothing'}, which is ${names.length} and not ${count}.`,
        );
    };
    if (line.word !== 'formula') {
      if (left ?? alias ?? tested ?? borrowed ?? unreduced ?? title)
        refuse(`${name} is a ${line.word}. Write only ${name}(…).`);
      expect(given.length, parameters, 'takes');
      if (line.word === 'macro') {
        const names = given.map((each, i): [string, Meaning] => [
          parameters[i],
          scope.meaning(each),
        ]);
        return this.inside('macro', () =>
          scope.within(names, () => (this.read(file, line.body), this.close())),
        );
      }
      if (this.isIn('routine'))
        refuse('The core has one return address, so a routine cannot call another.');
      this.called.add(name);
      return this.emit({ kind: 'call', routine: name });
    }
    const placesIn = (items: string[]): Place[] => items.flatMap((item) => scope.places(item));
    const [read, written] = [placesIn(given), placesIn(left ? listOf(left) : results)];
    expect(read.length, parameters, 'takes');
    expect(written.length, results, 'gives');
    const operations = this.operationsOf(line, file);
    if (tested) operations.push(parseOperation(`test(${tested})`, refuse));
    const bound = new Map(parameters.map((each, i) => [each, read[i]]));
    const borrows = listOf(borrowed ?? '').flatMap(
      (each) => (scope.storage(each) ?? scope.unknown(each)).places,
    );
    this.block({
      name: alias ?? name,
      title: this.titleOf(title ?? line.title, name),
      role: role ?? roleOf(name),
      ...bodyOf(
        scope,
        operations,
        bound,
        results.map((each, i) => [each, written[i]]),
      ),
      ...(borrowed && { borrows: borrows.map(({ variable }) => variable) }),
      ...(unreduced && { unreduced: true }),
    });
  }

  private defineInversion(): void {
    const { curve, taps } = this.target;
    if (curve.field.kind !== 'binary')
      refuse('In a prime field, write it as “v = power(u, p - 2)”.');
    const operations = chainInversion(
      this.methods.chain ?? binaryChain(curve.field.bits - 1),
      taps,
    );
    this.read(
      'binary-inversion',
      parseLines(`formula invert(z) -> inv "Inversion"; ${operations}; end`),
    );
  }

  private power(result: string, [base, exponent, ...more]: string[]): void {
    const { scope } = this;
    if (!result || !exponent || more.length > 0) refuse('Write it as “v = power(u, p - 2)”.');
    const value = scope.number(exponent);
    if (value < 1n || bitLength(value) > this.longestLoop())
      refuse(`An exponent is above zero, and has at most ${this.longestLoop()} bits.`);
    const names = Object.entries({ result, base }).map(([name, text]): [string, Meaning] => [
      name,
      { places: scope.places(text) },
    ]);
    scope.within(names, () => (this.read('power', parseLines(powerText(value))), this.close()));
  }

  private named(line: Line): void {
    const [name, role] = partsOf(
      line.text,
      new RegExp(`^(${ID})${ROLE}$`),
      `${line.word} name "Title"`,
    );
    const body = line.word === 'block' ? this.plain(line.body) : this.together(line.body);
    this.block({
      name,
      title: this.titleOf(line.title, name),
      role: (role as Block['role']) ?? roleOf(name),
      ...body,
    });
  }

  private plain(lines: Line[]): Body {
    const { line } = this;
    const block = new OpenBlock(this.scope);
    for (const { word, text, number } of lines) {
      if (!this.file) this.line = number;
      if (word || CALL.test(text)) refuse('A block has only operations.');
      if (!block.add(text))
        refuse('This needs an earlier line of its block to have ended. Put it in the next block.');
      block.body();
    }
    this.line = line;
    return block.body();
  }

  private together(lines: Line[]): Body {
    const parts = this.bodyOf('together', lines);
    return merged(
      parts.map((part) =>
        part.kind === 'block' ? part.block : refuse('Only blocks can run together.'),
      ),
    );
  }

  private include(text: string): void {
    const [file, list = ''] = partsOf(
      text,
      new RegExp(String.raw`^(${ID})(?:\s+with\s+(.+))?$`),
      'use points',
    );
    const names = listOf(list).map((item): [string, Meaning] => {
      const [name, value] = partsOf(item, /^(\w+)\s*=\s*(.+)$/, 'use algorithm with k = e');
      return [name, this.scope.meaning(value)];
    });
    const chosen =
      file === 'algorithm'
        ? (this.source.algorithm ?? refuse('Only a task uses an algorithm.'))
        : file;
    this.close();
    this.inside(list ? 'with' : 'use', () =>
      this.scope.within(names, () => (this.use(chosen), this.close())),
    );
  }

  private digits(text: string): void {
    const [kind, size = '2'] = partsOf(
      text,
      /^(?:(pair)s|(column|window)s\s+of\s+(.+))$/,
      'digits windows of 4',
    ).filter(Boolean);
    const sign = Number(kind === 'window');
    const most = Math.min(MOST_TEETH + sign, this.target.shifterBits - 1);
    const teeth = this.scope.count(size, 1 + sign, most, `The bits of a ${kind}`) - sign;
    if (this.target.hosted && kind !== 'window')
      refuse(`A processor reads its scalar in bits or windows, not in ${kind}s.`);
    const { digits } = this.needs;
    if (digits && (digits.kind !== kind || digits.teeth !== teeth))
      refuse('A machine has one kind of digit.');
    this.needs.digits = { kind: kind as 'pair', teeth };
  }

  private unroll({ text, body }: Line): void {
    const [name, ...ends] = partsOf(
      text,
      new RegExp(String.raw`^(${NAME})\s+from\s+(.+)\s+to\s+(.+)$`),
      'each i from 1 to 3',
    );
    const [from, to] = ends.map((end) => this.scope.count(end, -1024, 1024, 'An end of “each”'));
    for (let i = from; i <= to; i++)
      this.scope.within([[name, BigInt(i)]], () => (this.read(this.file, body), this.close()));
  }

  /** An algorithm that is used `with` other values stays in its user's phase. */
  private phase({ text, title }: Line): void {
    const [name] = partsOf(text, /^([a-z]\w*)$/, 'phase loop "Main loop"');
    if (this.isIn('with')) return;
    if (this.into) refuse('A phase cannot begin inside a branch, a loop or a routine.');
    if (name === 'check')
      refuse('The phase “check” is the check of the point, which is put first by itself.');
    if (this.phases.some((each) => each.name === name)) refuse(`There is a phase ${name} already.`);
    this.phases.push({ name, title: title ?? name, body: [] });
  }

  private modulo({ text, body }: Line): void {
    const { target } = this;
    if (text !== 'n') refuse('Write it as “modulo n”. Everything else works modulo p.');
    const modulus = (this.needs.order = this.scope.number('n'));
    this.target = {
      ...target,
      curve: { ...target.curve, field: { kind: 'prime', bits: bitLength(modulus), modulus } },
    };
    this.inside('modulo', () => (this.read(this.file, body), this.close()));
    this.target = target;
  }

  /** The last that is named ends at the top of the shifter. A lane that none is named for gets zeros. */
  private load(text: string): void {
    const { scope, target } = this;
    const lanes = listOf(text.replace(/^\((.*)\)$/, '$1')).map((each) => scope.places(each));
    const isPaired = target.paired || this.needs.digits?.kind === 'pair';
    if (lanes.length < 1 || lanes.length > 1 + Number(isPaired))
      refuse('Load one number, or two after “digits pairs”.');
    const kinds = lanes.flat().map(({ variable }) => scope.variables.get(variable)!.exchange?.kind);
    if (lanes.some(({ length }) => length * target.slotBits < target.shifterBits))
      refuse('The shifter is longer than one slot.');
    const isScalar = lanes
      .flat()
      .every(
        ({ variable }) =>
          (scope.variables.get(variable)!.exchange as { input?: string } | undefined)?.input ===
          'scalar',
      );
    if (target.hosted && !isScalar && kinds.some((kind) => kind !== 'constant'))
      refuse('A host scans only its scalar, or a constant.');
    if (isPaired && lanes.length === 1)
      lanes.unshift(scope.declare(standardConstant(target, 'nil')!).places);
    const places = lanes.flat().reverse();
    const names = places.map(({ variable }, i) =>
      places.findIndex((other) => other.variable === variable) < i ? `${variable}_2` : variable,
    );
    const operations = names.map((name) => parseOperation(`load(${name})`, refuse));
    this.loaded = kinds.every((kind) => kind === 'constant') ? 'exponent' : 'scalar';
    const body = bodyOf(scope, operations, new Map(names.map((name, i) => [name, places[i]])), []);
    this.block(
      { name: `load-${this.loaded}`, title: `Load the ${this.loaded}`, role: 'other', ...body },
      true,
    );
  }

  private longestLoop(): number {
    return Math.max(LEAST_COUNT, this.target.shifterBits, this.target.curve.field.bits);
  }

  private loop({ word, text, body, otherwise }: Line): void {
    if (this.isIn('for', 'repeat', 'routine'))
      refuse(
        'The core has one counter, so a loop cannot be in a loop or a routine. Unroll it with “each”.',
      );
    const [times, unit] =
      word === 'for'
        ? partsOf(text, /^(.+)\s+(bit|column|pair|window|position)s$/, 'for length bits')
        : [text];
    const count = this.scope.count(times, 0, this.longestLoop(), 'The passes of a loop');
    if (!unit) return this.emit({ kind: 'repeat', count, body: this.bodyOf('repeat', body) });
    const { digits } = this.needs;
    const isBit = unit === 'bit' || unit === 'position';
    if (!isBit && digits?.kind !== unit)
      refuse(`Put “digits ${unit}s${unit === 'pair' ? '' : ' of 3'}” before this loop.`);
    if (otherwise && (unit !== 'bit' || body[0]?.word !== 'first'))
      refuse('“later” follows “first”, in a loop over bits.');
    this.emit({
      kind: 'scan',
      of: this.loaded,
      digit: isBit ? 'bit' : unit === 'window' ? 'window' : 'column',
      shifts: unit === 'position' ? 0 : unit === 'window' ? digits!.teeth + 1 : 1,
      count,
      line: this.line,
      ...(otherwise && { first: this.bodyOf('for', body.slice(1)) }),
      body: this.bodyOf('for', otherwise ?? body),
    });
  }

  /** A comparison with zero is a test, which comes first. */
  private condition(text: string): { on: 'bit' | 'zero' | 'reuse'; negated: boolean } {
    const [, value, relation] = /^(.+?)\s*([=!])=\s*0$/.exec(text) ?? [];
    if (value) {
      const [{ variable }, ...more] = this.scope.places(value);
      this.close();
      this.assign(
        `test(${more.length > 0 || this.scope.variables.get(variable)!.size ? value : variable})`,
      );
      return { on: 'zero', negated: relation === '!' };
    }
    const [, not, on] =
      /^(not\s+)?(bit|zero|reuse)$/i.exec(text) ??
      refuse(
        `${quote(text)} is no condition. There are ${INDEXES[1]}, zero and reuse, each with or without “not”; v == 0; and v != 0.`,
      );
    return { on: on.toLowerCase() as 'bit', negated: !!not };
  }

  private branch({ text, body, otherwise: rest }: Line): void {
    const { on, negated } = this.condition(text);
    const ways = [this.bodyOf('if', body), this.bodyOf('if', rest)];
    const [then, otherwise] = negated ? ways.reverse() : ways;
    this.emit({ kind: 'if', on, then, otherwise, line: this.line });
  }
}

/** Throws an AlgorithmError. */
export const elaborate = (source: Source, target: MachineFacts, methods: Methods = {}): Program =>
  new Elaborator(source, target, methods).program();
