// a + ((b & MASK) ^ FLIP) + carry, with a register in the carry chain after every CHUNK bits. While its
// inputs stand still, the lowest chunk is right after one cycle, and each further one a cycle later.
// So a row of these takes one cycle for each, and the chunks' delay only once.
module ls_wide_add #(
    parameter            BITS  = 257,
    parameter            CHUNK = 129,
    parameter [BITS-1:0] MASK  = {BITS{1'b1}},  // synthesis keeps the hierarchy, so constants are given here
    parameter [BITS-1:0] FLIP  = 0
) (
    input  wire            clk_i,
    input  wire [BITS-1:0] a_i,
    input  wire [BITS-1:0] b_i,
    input  wire            carry_i,
    output wire [BITS-1:0] sum_o
);
  localparam CHUNKS = (BITS + CHUNK - 1) / CHUNK;

  wire [BITS-1:0] b = (b_i & MASK) ^ FLIP;
  wire [CHUNKS:0] carries;
  wire unused_overflow = carries[CHUNKS];
  assign carries[0] = carry_i;

  genvar i;
  generate
    for (i = 0; i < CHUNKS; i = i + 1) begin : g_chunk
      localparam FROM = i * CHUNK, WIDTH = BITS - FROM < CHUNK ? BITS - FROM : CHUNK;
      reg [WIDTH:0] sum_q;
      always @(posedge clk_i)
        sum_q <= {1'b0, a_i[FROM+:WIDTH]} + {1'b0, b[FROM+:WIDTH]} + {{WIDTH{1'b0}}, carries[i]};
      assign {carries[i+1], sum_o[FROM+:WIDTH]} = sum_q;
    end
  endgenerate
endmodule
