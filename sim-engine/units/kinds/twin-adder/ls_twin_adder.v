// Addition and subtraction mod p = 2^255 - 19, copying and the test for zero, on eight words of 34 bits.
// It writes the plain result and, beside it, the result corrected by p, and says with the last word
// which is right.
//
//   cycle   0 .. 7     1 .. 8     2 .. 9
//           read word  add words  correct, and write both
module ls_twin_adder (
    input  wire        clk_i,
    input  wire        rst_i,
    input  wire        start_i,
    input  wire [ 1:0] op_i,
    output wire        tested_o,        // a test ends in this cycle
    output wire        is_zero_o,       // with this answer
    output wire        is_corrected_o,  // valid with the last word
    output wire        a_req_o,
    output wire [ 2:0] a_role_o,
    output wire [ 2:0] a_word_o,
    input  wire [33:0] a_rdata_i,
    output wire        b_req_o,
    output wire [ 2:0] b_role_o,
    output wire [ 2:0] b_word_o,
    input  wire [33:0] b_rdata_i,
    output wire        plain_req_o,
    output wire [ 2:0] plain_role_o,
    output wire [ 2:0] plain_word_o,
    output wire        plain_we_o,
    output wire [33:0] plain_wdata_o,
    output wire        corrected_req_o,
    output wire [ 2:0] corrected_role_o,
    output wire [ 2:0] corrected_word_o,
    output wire        corrected_we_o,
    output wire [33:0] corrected_wdata_o
);
  localparam [2:0] ROLE_A = 3'd0, ROLE_B = 3'd1, ROLE_RESULT = 3'd2;
  localparam [1:0] SUB = 2'd1, COPY = 2'd2, TEST = 2'd3;
  localparam [271:0] P = (272'd1 << 255) - 272'd19;

  reg [1:0] op_q;
  reg [2:0] read_word_q, add_word_q, write_word_q;
  reg adding_q, writing_q, zero_q, plain_carry_q, corrected_carry_q;
  reg [33:0] plain_q;

  assign a_req_o = start_i || read_word_q != 0;
  assign b_req_o = a_req_o && (start_i ? op_i : op_q) < COPY;
  assign tested_o = op_q == TEST && add_word_q == 7;
  assign is_zero_o = zero_q && a_rdata_i == 0;
  assign {a_role_o, a_word_o, b_role_o, b_word_o} = {ROLE_A, read_word_q, ROLE_B, read_word_q};
  assign {plain_req_o, plain_we_o, corrected_req_o, corrected_we_o} = {4{writing_q}};
  assign {plain_role_o, plain_word_o, plain_wdata_o} = {ROLE_RESULT, write_word_q, plain_q};
  assign {corrected_role_o, corrected_word_o} = {ROLE_RESULT, write_word_q};

  // Subtracting is adding the complement, with a carry in.
  wire [33:0] b = op_q == COPY ? 34'd0 : op_q == SUB ? ~b_rdata_i : b_rdata_i;
  wire [34:0] plain = {1'b0, a_rdata_i} + {1'b0, b} + {34'd0, plain_carry_q};

  // The correction comes a cycle later, so that no path runs through both carry chains.
  wire [33:0] p_word = write_word_q == 0 ? P[33:0] : write_word_q == 7 ? P[271:238] : P[67:34];
  wire [34:0] corrected =
      {1'b0, plain_q} + {1'b0, op_q == SUB ? p_word : ~p_word} + {34'd0, corrected_carry_q};
  assign corrected_wdata_o = corrected[33:0];

  // The words have room above bit 255, so the top bit is a sign.
  assign is_corrected_o = op_q == SUB ? plain_q[33] : !corrected[33];

  always @(posedge clk_i) begin
    if (start_i) op_q <= op_i;
    plain_carry_q <= start_i ? op_i == SUB : plain[34];
    corrected_carry_q <= writing_q ? corrected[34] : op_q != SUB;
    plain_q <= plain[33:0];
    {write_word_q, add_word_q} <= {add_word_q, read_word_q};
    {writing_q, adding_q} <= {adding_q && op_q != TEST, a_req_o};
    zero_q <= !adding_q || is_zero_o;
    if (a_req_o) read_word_q <= read_word_q + 1'b1;
    if (rst_i) {writing_q, adding_q, read_word_q} <= 0;
  end
endmodule
