// a + b + carry or a - b - carry, with a register in the carry chain after every CHUNK bits. While its
// inputs stand still, the lowest chunk is right after one cycle, and each further one a cycle later.
// So a row of these takes one cycle for each, and the chunks' delay only once.
module ls_wide_add #(
    parameter            BITS     = 257,
    parameter            CHUNK    = 129,
    parameter [     0:0] SUBTRACT = 0,
    // Synthesis keeps the hierarchy, so it must be told which bits of b are constant.
    parameter [BITS-1:0] MASK     = {BITS{1'b1}},
    parameter [BITS-1:0] CONSTANT = 0
) (
    input  wire            clk_i,
    input  wire [BITS-1:0] a_i,
    input  wire [BITS-1:0] b_i,
    input  wire            carry_i,
    output wire [BITS-1:0] sum_o
);
  localparam CHUNKS = (BITS + CHUNK - 1) / CHUNK;

  wire [BITS-1:0] b = (b_i & MASK) | CONSTANT;
  wire [CHUNKS:0] carries;
  wire unused_overflow = carries[CHUNKS];
  assign carries[0] = carry_i;

  genvar i;
  generate
    for (i = 0; i < CHUNKS; i = i + 1) begin : g_chunk
      localparam FROM = i * CHUNK, WIDTH = BITS - FROM < CHUNK ? BITS - FROM : CHUNK;
      reg [WIDTH:0] sum_q;
      wire [WIDTH+1:0] left = {1'b0, a_i[FROM+:WIDTH], SUBTRACT == 0}, right = {1'b0, b[FROM+:WIDTH], carries[i]};
      wire [WIDTH+1:0] sum = SUBTRACT != 0 ? left - right : left + right;
      wire unused_lowest = sum[0];
      always @(posedge clk_i) sum_q <= sum[WIDTH+1:1];
      assign {carries[i+1], sum_o[FROM+:WIDTH]} = sum_q;
    end
  endgenerate
endmodule
