// Addition, subtraction and halving mod p, copying, and the test for zero, a word at a time.
// One pass up the words forms the plain result and, beside it, the result corrected by p; one pass
// down writes whichever is right. For s words that is 4s + 1 cycles, whatever the values.
module ls_modular_adder #(
    parameter WORD       = 16,
    parameter WORDS      = 10,
    parameter INDEX_BITS = WORDS > 1 ? $clog2(WORDS) : 1  // derived
) (
    input  wire                  clk_i,
    input  wire                  rst_i,
    input  wire                  start_i,
    input  wire [           2:0] op_i,
    output wire                  tested_o,     // a test ends in this cycle
    output wire                  is_zero_o,    // with this answer
    output reg                   mem_req_o,
    output wire                  mem_we_o,
    output reg  [           2:0] mem_role_o,
    output wire [INDEX_BITS-1:0] mem_word_o,
    output wire [      WORD-1:0] mem_wdata_o,
    input  wire [      WORD-1:0] mem_rdata_i   // the word asked for in the cycle before
);
  localparam [2:0] ROLE_A = 3'd0, ROLE_B = 3'd1, ROLE_RESULT = 3'd2, ROLE_MODULUS = 3'd3;
  localparam [2:0] ADD = 3'd0, SUB = 3'd1, HALF = 3'd2, COPY = 3'd3, TEST = 3'd4;
  localparam [2:0] IDLE = 3'd0, READ_A = 3'd1, READ_B = 3'd2, SUM = 3'd3, WRITE = 3'd4;
  localparam LAST = WORDS - 1;

  reg [2:0] state_q, op_q;
  reg [INDEX_BITS-1:0] j_q;
  reg [WORD-1:0] p_q, a_q;
  reg [2*WORD-1:0] both_q[0:(1<<INDEX_BITS)-1];
  reg plain_carry_q, corrected_carry_q, odd_q, zero_q;
  reg above_q;  // the bit that halving shifts into the word being written

  wire last_word = j_q == LAST[INDEX_BITS-1:0];
  wire binary = op_q == ADD || op_q == SUB;
  wire adds_p = op_q == SUB || op_q == HALF;

  // Subtracting is adding the complement, with a carry in.
  wire [WORD-1:0] b = !binary ? 0 : op_q == SUB ? ~mem_rdata_i : mem_rdata_i;
  wire [WORD:0] plain = {1'b0, a_q} + {1'b0, b} + {{WORD{1'b0}}, plain_carry_q};
  wire [WORD:0] corrected =
      {1'b0, plain[WORD-1:0]} + {1'b0, adds_p ? p_q : ~p_q} + {{WORD{1'b0}}, corrected_carry_q};

  wire correct = op_q == SUB ? !plain_carry_q : op_q == HALF ? odd_q
               : op_q != COPY && (plain_carry_q || corrected_carry_q);
  wire [2*WORD-1:0] both = both_q[j_q];
  wire [WORD-1:0] chosen = correct ? both[2*WORD-1:WORD] : both[WORD-1:0];

  assign mem_we_o = state_q == WRITE;
  assign mem_word_o = state_q == SUM ? j_q + 1'b1 : j_q;
  assign mem_wdata_o = op_q == HALF ? {above_q && (odd_q || !last_word), chosen[WORD-1:1]} : chosen;
  assign tested_o = state_q == SUM && last_word && op_q == TEST;
  assign is_zero_o = zero_q && a_q == 0;

  always @* begin
    case (state_q)
      IDLE:    {mem_req_o, mem_role_o} = {start_i, ROLE_MODULUS};
      READ_A:  {mem_req_o, mem_role_o} = {1'b1, ROLE_A};
      READ_B:  {mem_req_o, mem_role_o} = {binary, ROLE_B};
      SUM:     {mem_req_o, mem_role_o} = {!last_word, ROLE_MODULUS};
      default: {mem_req_o, mem_role_o} = {1'b1, ROLE_RESULT};
    endcase
  end

  always @(posedge clk_i) begin
    if (state_q == SUM) both_q[j_q] <= {corrected[WORD-1:0], plain[WORD-1:0]};
  end

  always @(posedge clk_i) begin
    case (state_q)
      IDLE: begin
        op_q <= op_i;
        plain_carry_q <= op_i == SUB;
        corrected_carry_q <= op_i != SUB && op_i != HALF;
        zero_q <= 1'b1;
        if (start_i) state_q <= READ_A;
      end
      READ_A: begin
        p_q <= mem_rdata_i;
        state_q <= READ_B;
      end
      READ_B: begin
        a_q <= mem_rdata_i;
        if (j_q == 0) odd_q <= mem_rdata_i[0];
        state_q <= SUM;
      end
      SUM: begin
        plain_carry_q <= plain[WORD];
        corrected_carry_q <= corrected[WORD];
        above_q <= corrected[WORD];
        zero_q <= is_zero_o;
        j_q <= !last_word ? j_q + 1'b1 : op_q == TEST ? 0 : j_q;
        state_q <= !last_word ? READ_A : op_q == TEST ? IDLE : WRITE;
      end
      default: begin
        above_q <= chosen[0];
        if (j_q == 0) state_q <= IDLE;
        else j_q <= j_q - 1'b1;
      end
    endcase
    if (rst_i) begin
      state_q <= IDLE;
      j_q <= 0;
    end
  end
endmodule
