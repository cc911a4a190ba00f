// The program so far, and the place in the text that it has been made up to.
import { formatCount } from '../../base';
import type { Block, Interface, Needs, Phase, Place, Scan, Statement } from '../../model';
import type { MachineFacts } from '../exchange';
import { checkBody, OpenBlock, shapeOf } from './blocks';
import { ALGORITHM_LIMITS, refuse, type Line } from './lines';
import { Scope, type Meaning, type Settings } from './scope';

export interface Source {
  /** A person's text, or else the name of one of ours. */
  main: { text: string } | string;
  /** What `use algorithm` takes. */
  algorithm?: Source['main'];
  /** Texts of ours that stand around the algorithm for k·P, from the outermost. Each uses the next. */
  guards?: string[];
}

export interface Methods {
  settings?: Settings;
  /** For a binary field: an addition chain for m − 1. */
  chain?: number[];
}

/** A formula, a macro or a routine. */
interface Definition {
  line: Line;
  file?: string;
  parameters: string[];
  results: string[];
  role?: Block['role'];
}

/** What a keyword does. */
export type Keyword = (line: Line, context: Context) => void;

/** A design sets those that it has a choice in. */
const UNSET = {
  fermat: 0,
  unrolled: 0,
  affine: 0,
  square_twice: 0,
  short_doubling: 0,
  divider: 0,
  scaled: 0,
};

export class Context {
  readonly scope: Scope;
  readonly interface: Interface = { inputs: [], outputs: [] };
  readonly definitions = new Map<string, Definition>();
  readonly phases: Phase[] = [];
  /** The routines that are called. */
  readonly called = new Set<string>();
  readonly needs: Needs = {};
  readonly libraries = new Set<string>();
  blinded?: Place[];
  /** The library that is being read, if it is not the person's text. */
  file?: string;
  /** In the person's text. */
  line?: number;
  /** What the shifter holds. */
  loaded: Scan['of'] = 'scalar';
  /** Where statements go. At the top, that is the last phase. */
  private into?: Statement[];
  private open?: { block: OpenBlock; line?: number };
  /** The keywords of the lines that are open, from the outermost. */
  private readonly around: string[] = [];
  private readonly shapes = new Map<string, string[]>();
  private steps = 0;
  private blocks = 0;

  constructor(
    readonly source: Source,
    /** Within `modulo n`, its field is that of the order. */
    public target: MachineFacts,
    readonly methods: Methods,
    private readonly carryOut: Keyword,
  ) {
    this.scope = new Scope(target, { ...UNSET, ...methods.settings });
  }

  read(file: string | undefined, lines: Line[]): void {
    const [outerFile, outerLine] = [this.file, this.line];
    this.file = file;
    for (const line of lines) {
      if (!file) this.line = line.number;
      if (++this.steps > ALGORITHM_LIMITS.steps)
        refuse(`It unrolls to more than ${formatCount(ALGORITHM_LIMITS.steps)} lines.`);
      this.carryOut(line, this);
    }
    [this.file, this.line] = [outerFile, outerLine];
  }

  /** Reads lines in which some names have meanings of their own. */
  readWith(names: [string, Meaning][], file: string | undefined, lines: Line[]): void {
    this.scope.within(names, () => {
      this.read(file, lines);
      this.close();
    });
  }

  inside(word: string, run: () => void): void {
    if (this.around.push(word) > ALGORITHM_LIMITS.depth)
      refuse(`It nests more than ${ALGORITHM_LIMITS.depth} deep.`);
    run();
    this.around.pop();
  }

  isIn(...words: string[]): boolean {
    return words.some((word) => this.around.includes(word));
  }

  /** The statements of the lines inside `word`, kept apart from the program. */
  statementsOf(word: string, lines: Line[] = [], file = this.file): Statement[] {
    this.close();
    const outer = this.into;
    const statements = (this.into = []);
    this.inside(word, () => {
      this.read(file, lines);
      this.close();
    });
    this.into = outer;
    return statements;
  }

  emit(statement: Statement): void {
    this.close();
    if (!this.into && this.phases.length === 0)
      this.phases.push({ name: 'loop', title: 'Main loop', body: [] });
    (this.into ?? this.phases.at(-1)!.body).push(statement);
  }

  /** Loose assignments share a block for as long as they can. */
  assign(text: string): void {
    if (this.open?.block.add(text)) return;
    this.close();
    this.open = { block: new OpenBlock(this.scope), line: this.line };
    this.open.block.add(text);
  }

  /** Ends the block that loose assignments have begun. */
  close(): void {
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

  block(given: Block, isLoad = false): void {
    const { scope, target } = this;
    if (!isLoad) checkBody(given, scope, this.needs.digits?.teeth ?? target.teeth);
    for (const { variable } of Object.values(given.outputs))
      if (this.isGiven(variable))
        refuse(`${variable} is given by the host, so it cannot be written.`);
    if (++this.blocks > ALGORITHM_LIMITS.blocks)
      refuse(`It has more than ${formatCount(ALGORITHM_LIMITS.blocks)} blocks.`);
    if (this.isIn('together')) return this.emit({ kind: 'block', block: given });
    const block = { ...given, line: this.line, ...(this.isIn('modulo') && { moduloOrder: true }) };
    const [shape, known] = [shapeOf(block, scope), this.shapes.get(given.name) ?? []];
    if (!known.includes(shape)) this.shapes.set(given.name, [...known, shape]);
    const variant = this.shapes.get(given.name)!.indexOf(shape);
    const name = variant > 0 ? `${given.name}.${variant + 1}` : given.name;
    this.emit({ kind: 'block', block: { ...block, name } });
  }

  /** The host need not write it again for a second run. A secret may be overwritten, to forget it. */
  private isGiven(variable: string): boolean {
    const { exchange } = this.scope.variables.get(variable)!;
    if (exchange?.kind !== 'input') return exchange?.kind === 'constant';
    return !this.interface.inputs.find(({ name }) => name === exchange.input)!.secret;
  }
}
