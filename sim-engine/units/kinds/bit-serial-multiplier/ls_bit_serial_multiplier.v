// a * b mod p, from the top bit of b down: r = 2r + bit * a, less p or 2p. It reads the low BITS bits
// of each operand, which need not be below p. For s words:
//
//   cycles  0 .. 3s - 1   read p, a and b
//           3s + 1        reduce a
//           then BITS     one for each bit of b
//           then s        write r
module ls_bit_serial_multiplier #(
    parameter BITS       = 160,
    parameter WORD       = 16,
    parameter WORDS      = 10,
    parameter INDEX_BITS = WORDS > 1 ? $clog2(WORDS) : 1  // derived
) (
    input  wire                  clk_i,
    input  wire                  rst_i,
    input  wire                  start_i,
    output wire                  mem_req_o,
    output wire                  mem_we_o,
    output wire [           2:0] mem_role_o,
    output reg  [INDEX_BITS-1:0] mem_word_o,
    output wire [      WORD-1:0] mem_wdata_o,
    input  wire [      WORD-1:0] mem_rdata_i   // the word asked for in the cycle before
);
  localparam [2:0] ROLE_A = 3'd0, ROLE_B = 3'd1, ROLE_RESULT = 3'd2, ROLE_MODULUS = 3'd3;
  // The states follow in this order. In state 4 the last word lands.
  localparam [2:0] IDLE = 3'd0, READ_P = 3'd1, READ_A = 3'd2, READ_B = 3'd3, REDUCE = 3'd5,
      STEP = 3'd6, WRITE = 3'd7;
  localparam SLOT = WORD * WORDS, COUNT_BITS = $clog2(BITS);
  localparam LAST_WORD = WORDS - 1, LAST_BIT = BITS - 1;

  reg [2:0] state_q;
  reg [COUNT_BITS-1:0] count_q;
  reg [SLOT-1:0] p_q, a_q, b_q, r_q;
  reg landing_q;

  // The first word is asked for in the very cycle of start_i.
  wire [2:0] state = start_i ? READ_P : state_q;
  wire reading = state == READ_P || state == READ_A || state == READ_B;
  wire last = mem_req_o ? mem_word_o == LAST_WORD[INDEX_BITS-1:0]
            : state == STEP ? count_q == LAST_BIT[COUNT_BITS-1:0] : state != IDLE;

  assign mem_we_o = state == WRITE;
  assign mem_req_o = reading || mem_we_o;
  assign mem_role_o = state == READ_P ? ROLE_MODULUS : state == READ_A ? ROLE_A
                    : state == READ_B ? ROLE_B : ROLE_RESULT;
  assign mem_wdata_o = r_q[WORD-1:0];

  // The sum is below 3p. Both subtractions are made beside each other, and their borrows choose.
  wire adds = state_q == REDUCE || b_q[BITS-1];
  wire [BITS+1:0] sum = {1'b0, r_q[BITS-1:0], 1'b0} + {2'b0, a_q[BITS-1:0] & {BITS{adds}}};
  wire [BITS+2:0] less_p = {1'b0, sum} - {3'b0, p_q[BITS-1:0]};
  wire [BITS+2:0] less_2p = {1'b0, sum} - {2'b0, p_q[BITS-1:0], 1'b0};
  wire unused_tops = ^{less_p[BITS+1:BITS], less_2p[BITS+1:BITS]};

  wire [3*SLOT-1:0] operands = {b_q, a_q, p_q};
  wire unused_lowest = ^operands[WORD-1:0];

  reg [SLOT-1:0] r_d;
  always @* begin
    r_d = 0;
    r_d[BITS-1:0] = !less_2p[BITS+2] ? less_2p[BITS-1:0] : !less_p[BITS+2] ? less_p[BITS-1:0] : sum[BITS-1:0];
  end

  always @(posedge clk_i) begin
    state_q <= rst_i ? IDLE : last ? state + 1'b1 : state;
    mem_word_o <= mem_req_o && !last && !rst_i ? mem_word_o + 1'b1 : 0;
    count_q <= state_q == STEP ? count_q + 1'b1 : 0;
    landing_q <= reading;

    // The words pass through b and a on their way to p.
    if (landing_q) {b_q, a_q, p_q} <= {mem_rdata_i, operands[3*SLOT-1:WORD]};
    else if (state_q == REDUCE) a_q <= r_d;
    else if (state_q == STEP) b_q <= b_q << 1;
    r_q <= state_q == STEP ? r_d : state_q == WRITE ? r_q >> WORD : 0;
  end
endmodule
