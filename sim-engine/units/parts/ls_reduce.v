// Reduces a polynomial of WIDTH bits modulo x^M + (the terms in EXPONENTS). Each fold replaces the
// part from x^M upward by its product with those terms, so it is XOR gates and nothing else.
module ls_reduce #(
    parameter                M         = 167,
    parameter                TERMS     = 2,
    parameter [16*TERMS-1:0] EXPONENTS = {16'd6, 16'd0},  // highest first
    parameter                WIDTH     = 333,             // more than M
    // The bits of wide_i that can be 1. Synthesis keeps the hierarchy, and so cannot see that itself.
    parameter [   WIDTH-1:0] LIVE      = {WIDTH{1'b1}}
) (
    input  wire [WIDTH-1:0] wide_i,
    output wire [    M-1:0] reduced_o
);
  localparam GAIN = M - {16'd0, EXPONENTS[16*TERMS-1-:16]};
  localparam FOLDS = (WIDTH - M + GAIN - 1) / GAIN;

  reg [WIDTH-1:0] folded, excess;
  integer fold, term;

  always @* begin
    folded = wide_i & LIVE;
    for (fold = 0; fold < FOLDS; fold = fold + 1) begin
      excess = folded >> M;
      folded[WIDTH-1:M] = 0;
      for (term = 0; term < TERMS; term = term + 1) begin
        folded = folded ^ (excess << EXPONENTS[16*term+:16]);
      end
    end
  end

  assign reduced_o = folded[M-1:0];
endmodule
