// Sums and differences modulo any number, copies and the test for zero, on whole elements. One
// accumulator takes a, then b, then -p for a sum, and at last p again if it has gone below zero. Its carry
// chain has a register after each chunk, so it needs CHUNKS - 1 cycles to settle before its sign counts.
//
//   cycle   1        2        3        3     4          5
//           read a   read b   read p   + a   + or - b   - p
module ls_wide_adder #(
    parameter BITS   = 256,
    parameter CHUNKS = 2
) (
    input  wire            clk_i,
    input  wire            rst_i,
    input  wire            start_i,
    input  wire [     1:0] op_i,        // 0 add, 1 subtract, 2 copy, 3 test
    output wire            tested_o,    // a test ends in this cycle
    output wire            is_zero_o,   // with this answer
    output reg             in_req_o,
    output reg  [     2:0] in_role_o,
    output wire            in_word_o,
    input  wire [BITS-1:0] in_rdata_i,  // in the cycle after a request
    output reg             out_req_o,
    output wire [     2:0] out_role_o,
    output wire            out_word_o,
    output wire            out_we_o,
    output wire [BITS-1:0] out_wdata_o
);
  localparam [2:0] ROLE_A = 3'd0, ROLE_B = 3'd1, ROLE_RESULT = 3'd2, ROLE_MODULUS = 3'd3;
  localparam CHUNK = BITS / CHUNKS + 1;

  // Bit k says that such an operation is in its cycle k.
  reg [4+2*CHUNKS:1] add_q;
  reg [3+2*CHUNKS:1] sub_q;
  reg [3:1] copy_q;
  reg [4:1] test_q;
  reg load_q, takes_q, negates_q, restores_q, clear_q;
  wire [3:1] binary = add_q[3:1] | sub_q[3:1];
  wire [2:1] unary = copy_q[2:1] | test_q[2:1];
  wire ending = add_q[4+2*CHUNKS] || sub_q[3+2*CHUNKS] || copy_q[3];

  always @(posedge clk_i) begin
    add_q <= {add_q[3+2*CHUNKS:1], start_i && op_i == 2'd0};
    sub_q <= {sub_q[2+2*CHUNKS:1], start_i && op_i == 2'd1};
    copy_q <= {copy_q[2:1], start_i && op_i == 2'd2};
    test_q <= {test_q[3:1], start_i && op_i == 2'd3};
    in_req_o <= start_i || binary[1] || binary[2];
    in_role_o <= binary[1] ? ROLE_B : binary[2] ? ROLE_MODULUS : ROLE_A;
    load_q <= binary != 0 || unary[1];
    takes_q <= binary[2] || unary[2] || binary[3] || add_q[4];
    negates_q <= sub_q[3] || add_q[4];
    restores_q <= add_q[4+CHUNKS] || sub_q[3+CHUNKS];
    out_req_o <= ending;
    clear_q <= ending || test_q[3] || rst_i;
    if (rst_i) {add_q, sub_q, copy_q, test_q, in_req_o, out_req_o} <= 0;
  end

  reg [BITS-1:0] operand_q;
  wire [BITS:0] sum;
  wire [CHUNKS:0] carries;
  wire takes = takes_q || (restores_q && sum[BITS]);
  wire [BITS:0] term = ({1'b0, operand_q} & {(BITS + 1) {takes}}) ^ {(BITS + 1) {negates_q}};
  wire unused_overflow = carries[CHUNKS];
  assign carries[0] = negates_q;

  always @(posedge clk_i) if (load_q) operand_q <= in_rdata_i;

  genvar i;
  generate
    for (i = 0; i < CHUNKS; i = i + 1) begin : g_chunk
      localparam FROM = i * CHUNK, WIDTH = BITS + 1 - FROM < CHUNK ? BITS + 1 - FROM : CHUNK;
      reg [WIDTH:0] sum_q;
      always @(posedge clk_i)
        sum_q <= clear_q ? 0 : {1'b0, sum_q[WIDTH-1:0]} + {1'b0, term[FROM+:WIDTH]} + {{WIDTH{1'b0}}, carries[i]};
      assign {carries[i+1], sum[FROM+:WIDTH]} = sum_q;
    end
  endgenerate

  assign {tested_o, is_zero_o} = {test_q[4], sum[BITS-1:0] == 0};
  assign {in_word_o, out_word_o, out_we_o, out_role_o, out_wdata_o} = {3'b001, ROLE_RESULT, sum[BITS-1:0]};
endmodule
