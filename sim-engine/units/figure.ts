// What the steps of a multiplication show. Values are real; places are in bits or words.
import type { Field } from '../math';
import type { ModuleParameters } from '../model';

/** What a row or a cell is to the product, and so its colour. */
export type RowTone = 'a' | 'b' | 'product' | 'modulus' | 'sum';

export interface BitRow {
  label: string;
  value: bigint;
  bits: number;
  /** The position of its lowest bit. */
  shift?: number;
  tone: RowTone;
  /** One of many shifted copies, which together make a parallelogram. */
  thin?: boolean;
  /** It is the XOR of the rows from the last gap or total down to here. */
  total?: boolean;
  /** A new group of rows begins with it. */
  gap?: boolean;
  /** Positions at which it is cut into parts. */
  cuts?: number[];
  /** The part that this step works on; the rest is dimmed. */
  focus?: [from: number, to: number];
}

export interface BitSheet {
  kind: 'bits';
  /** Positions across the sheet; the same in all steps that belong together, so that nothing jumps. */
  span: number;
  /** Its rows are integers, and not polynomials. */
  integers?: boolean;
  /** Where x^m lies, if what is beyond it has yet to be reduced. */
  degree?: number;
  rows: BitRow[];
  tree?: SplitView;
}

/** One product in Karatsuba's recursion. Its parts are the lows, the highs and the sums. */
export interface Split {
  bits: number;
  a: bigint;
  b: bigint;
  product: bigint;
  /** Where its operands are cut; 0 for a schoolbook product. */
  low: number;
  parts: Split[];
}

/** A path picks one part at each level, from the root. */
export type TreePath = number[];

export interface SplitView {
  root: Split;
  /** The node whose values the sheet shows. */
  shown: TreePath;
  state(path: TreePath, node: Split): 'waiting' | 'open' | 'active' | 'done';
}

export interface WordCell {
  text: string;
  /** In place of its row's. */
  tone?: RowTone;
  state?: 'active' | 'faded' | 'waiting';
  /** What it holds, where the text only names it. */
  detail?: string;
}

export interface WordRow {
  label: string;
  tone: RowTone;
  /** From the lowest word. */
  cells: (WordCell | undefined)[];
  /** The length of its words' text, if they are longer than the grid's, and not all there yet. */
  digits?: number;
  thin?: boolean;
  gap?: boolean;
}

export interface WordGrid {
  kind: 'words';
  columns: number;
  heading: string;
  rows: WordRow[];
}

export type InnerFigure = BitSheet | WordGrid;

export interface InnerStep {
  /** Steps in a row with one chapter can be skipped together. */
  chapter: string;
  title: string;
  text: string;
  /** Cycles from the first in which the unit computes. */
  offset: number;
  /** `path` says which node of a tree to show at each level. */
  figure(path: TreePath): InnerFigure;
}

export interface Working {
  steps: InnerStep[];
  /** What the steps come to. Nothing of it is taken from the trace but the operands. */
  result: bigint;
}

/** What a kind's steps.ts exports as its default. */
export interface UnitInsides {
  module: string;
  work(a: bigint, b: bigint, field: Field, parameters: ModuleParameters): Working;
  /** The offset in a timing table that the steps count from; by default, where the unit begins to compute. */
  begins?(computing: number): number;
}
