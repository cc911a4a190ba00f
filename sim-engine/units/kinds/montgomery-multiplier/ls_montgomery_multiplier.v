// a * b / 2^(WORD * WORDS) mod p, by Montgomery's method with the two scans finely interleaved.
// It has one word multiplier and one memory port, and holds no operand: a, b, p and the running
// sum t all stay in memory. For s words it takes 5s^2 + 9s + 1 cycles, the cycle of start_i included.
module ls_montgomery_multiplier #(
    parameter WORD       = 16,
    parameter WORDS      = 10,
    parameter INDEX_BITS = WORDS > 1 ? $clog2(WORDS) : 1  // derived
) (
    input  wire                  clk_i,
    input  wire                  rst_i,
    input  wire                  start_i,
    output reg                   mem_req_o,
    output wire                  mem_we_o,
    output reg  [           2:0] mem_role_o,
    output reg  [INDEX_BITS-1:0] mem_word_o,
    output wire [      WORD-1:0] mem_wdata_o,
    input  wire [      WORD-1:0] mem_rdata_i   // the word asked for in the cycle before
);
  localparam [2:0] ROLE_A = 3'd0, ROLE_B = 3'd1, ROLE_RESULT = 3'd2, ROLE_MODULUS = 3'd3,
      ROLE_INVERSE = 3'd4, ROLE_PARTIAL = 3'd5;
  localparam LAST = WORDS - 1;
  localparam [3:0] IDLE = 4'd0,
  // For each word i of b, first m = (t[0] + a[0] * b[i]) * (-1/p) mod 2^WORD.
  ROW_B = 4'd1, ROW_A = 4'd2, ROW_T = 4'd3, ROW_LOW = 4'd4, ROW_M = 4'd5,
  // Then t = (t + a * b[i] + p * m) / 2^WORD, a word j at a time, compared with p on the way.
  SCAN_A = 4'd6, SCAN_T = 4'd7, SCAN_P = 4'd8, SCAN_REDUCE = 4'd9, SCAN_STORE = 4'd10, ROW_TOP = 4'd11,
  // At last the result is t, less p if t is not below it.
  OUT_T = 4'd12, OUT_P = 4'd13, OUT_STORE = 4'd14;

  reg [3:0] state_q;
  reg [INDEX_BITS-1:0] i_q, j_q;
  reg [WORD-1:0] inverse_q, b_q, m_q, x_q, low_q, p_below_q, carry_ab_q, carry_pm_q;
  reg top_q;     // the bit of t above its words
  reg borrow_q;
  reg reduce_q;  // t >= p

  wire first_row = i_q == 0;
  wire last_row = i_q == LAST[INDEX_BITS-1:0];
  wire last_word = j_q == LAST[INDEX_BITS-1:0];

  wire reducing = state_q == SCAN_REDUCE;
  wire [WORD-1:0] left = reducing ? mem_rdata_i : x_q;
  wire [WORD-1:0] right = reducing ? m_q : state_q == ROW_M ? inverse_q : b_q;
  wire [WORD-1:0] addend = reducing ? low_q : first_row || state_q == ROW_M ? 0 : mem_rdata_i;
  wire [WORD-1:0] carry = reducing ? carry_pm_q : carry_ab_q;
  wire [WORD:0] offset = {1'b0, addend} + {1'b0, carry};
  wire [2*WORD-1:0] product = left * right + {{(WORD - 1) {1'b0}}, offset};

  wire [WORD:0] top_sum = {1'b0, carry_ab_q} + {1'b0, carry_pm_q} + {{WORD{1'b0}}, top_q};
  wire [WORD-1:0] stored = state_q == ROW_TOP ? top_sum[WORD-1:0] : low_q;
  wire [WORD-1:0] subtrahend = state_q != OUT_STORE ? p_below_q : reduce_q ? mem_rdata_i : 0;
  wire [WORD:0] difference = {1'b0, stored} - {1'b0, subtrahend} - {{WORD{1'b0}}, borrow_q};

  assign mem_we_o = state_q == SCAN_STORE || state_q == ROW_TOP || state_q == OUT_STORE;
  assign mem_wdata_o = state_q == OUT_STORE ? difference[WORD-1:0] : stored;

  always @* begin
    mem_word_o = state_q == ROW_B ? i_q : state_q == SCAN_STORE ? j_q - 1'b1 : j_q;
    case (state_q)
      IDLE:            {mem_req_o, mem_role_o} = {start_i, ROLE_INVERSE};
      ROW_B:           {mem_req_o, mem_role_o} = {1'b1, ROLE_B};
      ROW_A, SCAN_A:   {mem_req_o, mem_role_o} = {1'b1, ROLE_A};
      ROW_T, SCAN_T:   {mem_req_o, mem_role_o} = {!first_row, ROLE_PARTIAL};
      SCAN_P, OUT_P:   {mem_req_o, mem_role_o} = {1'b1, ROLE_MODULUS};
      SCAN_STORE:      {mem_req_o, mem_role_o} = {j_q != 0, ROLE_PARTIAL};
      ROW_TOP, OUT_T:  {mem_req_o, mem_role_o} = {1'b1, ROLE_PARTIAL};
      OUT_STORE:       {mem_req_o, mem_role_o} = {1'b1, ROLE_RESULT};
      default:         {mem_req_o, mem_role_o} = {1'b0, ROLE_PARTIAL};
    endcase
  end

  always @(posedge clk_i) begin
    state_q <= state_q + 1'b1;
    case (state_q)
      IDLE: begin
        if (!start_i) state_q <= IDLE;
        i_q <= 0;
        top_q <= 1'b0;
      end
      ROW_B: begin
        if (first_row) inverse_q <= mem_rdata_i;
        carry_ab_q <= 0;
        carry_pm_q <= 0;
      end
      ROW_A:         b_q <= mem_rdata_i;
      ROW_T, SCAN_T: x_q <= mem_rdata_i;
      ROW_LOW:       x_q <= product[WORD-1:0];
      ROW_M:         m_q <= product[WORD-1:0];
      SCAN_P:        {carry_ab_q, low_q} <= product;
      SCAN_REDUCE: begin
        {carry_pm_q, low_q} <= product;
        x_q <= mem_rdata_i;
      end
      SCAN_STORE: begin
        borrow_q  <= j_q != 0 && difference[WORD];
        p_below_q <= x_q;
        if (!last_word) begin
          j_q <= j_q + 1'b1;
          state_q <= SCAN_A;
        end
      end
      ROW_TOP: begin
        top_q <= top_sum[WORD];
        reduce_q <= top_sum[WORD] || !difference[WORD];
        borrow_q <= 1'b0;
        i_q <= i_q + 1'b1;
        j_q <= 0;
        if (!last_row) state_q <= ROW_B;
      end
      OUT_P:         low_q <= mem_rdata_i;
      OUT_STORE: begin
        borrow_q <= difference[WORD];
        j_q <= last_word ? 0 : j_q + 1'b1;
        state_q <= last_word ? IDLE : OUT_T;
      end
      default:       ;
    endcase
    if (rst_i) begin
      state_q <= IDLE;
      j_q <= 0;
    end
  end
endmodule
