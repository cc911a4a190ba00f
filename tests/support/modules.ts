// Modules as people might bring them. Larger ones are in hdl/.
import { readFileSync } from 'node:fs';

export const hdlPath = (name: string) => `tests/support/hdl/${name}`;

/** A file of hdl/, with each pair's first text replaced by its second. */
export function hdl(name: string, ...changes: [string, string][]) {
  let text = readFileSync(hdlPath(name), 'utf8');
  for (const [from, to] of changes) {
    if (!text.includes(from)) throw new Error(`${name} has no ${from}`);
    text = text.replaceAll(from, to);
  }
  return { [name]: text };
}

const BINARY = `
  function [N-1:0] times(input [N-1:0] u, input [N-1:0] v);
    integer i;
    begin
      times = 0;
      for (i = N - 1; i >= 0; i = i - 1) times = (times << 1) ^ (times[N-1] ? m : 0) ^ (v[i] ? u : 0);
    end
  endfunction`;

/** `value` of a, b and m, through so many registers. */
export function piped(name: string, value: string, stages: number, binary = false) {
  const line = Array.from(
    { length: stages },
    (_, i) => `reg [N-1:0] s${i + 1}; always @(posedge clk) s${i + 1} <= s${i};`,
  );
  const text = `module ${name} #(parameter N = 4) (${stages ? 'input clk,' : ''} input [N-1:0] a,
  ${/\bb\b/.test(value) ? 'input [N-1:0] b,' : ''} input [N-1:0] m, output [N-1:0] out);
  ${binary ? BINARY : ''}
  wire [2*N-1:0] wide = ${value};
  wire [N-1:0] s0 = wide;
  ${line.join('\n  ')}
  assign out = s${stages};
endmodule
`;
  return { [`${name}.v`]: text };
}
