// A value change dump, as IEEE 1364 defines it.
import type { Span } from '../../simulate';
import { changesAt, lowWordAt, valueAt, type Samples } from './samples';
import type { WaveSignal } from './signals';
import type { Waves } from './waves';

const CYCLES_AT_ONCE = 4096;
const [FIRST_CODE, CODES] = [33, 94];
const CYCLE_BITS = 32;

/** Identifiers are numbers whose digits are the printable ASCII characters. */
function codeOf(index: number): string {
  const digit = String.fromCharCode(FIRST_CODE + (index % CODES));
  return index < CODES ? digit : codeOf(Math.floor(index / CODES) - 1) + digit;
}

const ascii = (text: string): string => text.replace(/[^\w.-]/g, '_');

function declare(name: string, bits: number, code: string, type = 'wire'): string {
  return `$var ${type} ${bits} ${code} ${ascii(name)}${bits > 1 ? ` [${bits - 1}:0]` : ''} $end`;
}

function change(samples: Samples, signal: WaveSignal, cycle: number, code: string): string {
  const value = (signal.bits > 32 ? valueAt : lowWordAt)(samples, signal, cycle).toString(2);
  return signal.bits === 1 ? `${value}${code}\n` : `b${value} ${code}\n`;
}

interface Subject {
  configuration: { design: string; curve?: string };
  clockMHz: number;
}

/** Yields the file in pieces, each with the share of the work that is done. Time is that of the run. */
export function* vcdOf(
  waves: Pick<Waves, 'layout' | 'explored' | 'explore' | 'read'>,
  { configuration: { design, curve }, clockMHz }: Subject,
  { from, to }: Span,
): Generator<[text: string, done: number]> {
  const { groups } = waves.layout;
  const signals = groups.flatMap((group) => group.signals);
  const codes = signals.map((_, i) => codeOf(i));
  const [clock, counter] = [0, 1].map((i) => codeOf(signals.length + i));
  const time = (cycle: number): string => `#${Math.round((cycle * 1e6) / clockMHz)}\n`;
  const header = [
    '$version Ladderscope $end',
    `$comment The RTL of ${ascii(design)}${curve ? ` on ${ascii(curve)}` : ''}, from cycle ${from} up to ${to}. $end`,
    '$timescale 1ps $end',
    '$scope module ladderscope $end',
    declare('clk_i', 1, clock),
    declare('cycle', CYCLE_BITS, counter, 'integer'),
    ...groups.flatMap((group) => [
      `$scope module ${ascii(group.id)} $end`,
      ...group.signals.map((each) => declare(each.name, each.bits, codes[signals.indexOf(each)])),
      '$upscope $end',
    ]),
    '$upscope $end',
    '$enddefinitions $end',
  ];
  yield [`${header.join('\n')}\n`, 0];
  while (waves.explored <= from) {
    waves.explore();
    yield ['', Math.min(from, waves.explored) / to];
  }

  let last = new Uint32Array(waves.layout.words);
  for (let first = from; first < to; first += CYCLES_AT_ONCE) {
    const read = waves.read(first, Math.min(to, first + CYCLES_AT_ONCE));
    // With the frame before, so that the first cycle has one to differ from.
    const frames = new Uint32Array(last.length + read.frames.length);
    frames.set(last);
    frames.set(read.frames, last.length);
    last = frames.slice(-last.length);
    const samples = { ...read, from: first - 1, frames };
    const pieces: string[] = [];
    for (let cycle = first; cycle < read.to; cycle++) {
      let changes = `1${clock}\nb${cycle.toString(2)} ${counter}\n`;
      for (let i = 0; i < signals.length; i++) {
        if (cycle === from || changesAt(samples, signals[i], cycle))
          changes += change(samples, signals[i], cycle, codes[i]);
      }
      if (cycle === from) changes = `$dumpvars\n${changes}$end\n`;
      pieces.push(`${time(cycle)}${changes}${time(cycle + 0.5)}0${clock}\n`);
    }
    yield [pieces.join(''), read.to / to];
  }
  yield [time(to), 1];
}
