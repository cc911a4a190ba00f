// Connects a word-serial unit to a shared port through three registers. It fills the operand
// registers, starts the unit, serves the unit's requests from the registers for COMPUTE cycles,
// and then empties the result register into memory.
module ls_buffered_link #(
    parameter WORD        = 32,    // the port's width
    parameter WORDS       = 5,
    parameter DIGIT       = 16,    // the unit's width
    parameter DIGITS      = 10,
    parameter SLOT_BITS   = 6,
    parameter COMPUTE     = 598,
    parameter OP_BITS     = 1,
    parameter BINARY_OPS  = 1,     // bit n: operation n reads a second operand
    parameter WRITING_OPS = 1,     // bit n: operation n has a result
    // Derived; leave these alone.
    parameter OFFSET_BITS = $clog2(WORDS),
    parameter INDEX_BITS  = DIGITS > 1 ? $clog2(DIGITS) : 1
) (
    input  wire                             clk_i,
    input  wire                             rst_i,
    // From the instruction, in the cycle of start_i.
    input  wire                             start_i,
    input  wire [              OP_BITS-1:0] op_i,
    input  wire [            SLOT_BITS-1:0] slot_a_i,
    input  wire [            SLOT_BITS-1:0] slot_b_i,
    input  wire [            SLOT_BITS-1:0] slot_result_i,
    // Constants that all units share.
    input  wire [           WORDS*WORD-1:0] modulus_i,
    input  wire [                DIGIT-1:0] inverse_i,
    // The unit's side.
    output wire                             start_o,
    output reg  [              OP_BITS-1:0] op_o,
    input  wire                             req_i,
    input  wire                             we_i,
    input  wire [                      2:0] role_i,
    input  wire [           INDEX_BITS-1:0] word_i,
    input  wire [                DIGIT-1:0] wdata_i,
    output reg  [                DIGIT-1:0] rdata_o,
    // The memory's side.
    output wire                             en_o,
    output wire                             we_o,
    output wire [SLOT_BITS+OFFSET_BITS-1:0] addr_o,
    output wire [                 WORD-1:0] wdata_o,
    input  wire [                 WORD-1:0] rdata_i
);
  localparam [2:0] ROLE_A = 3'd0, ROLE_B = 3'd1, ROLE_MODULUS = 3'd3, ROLE_INVERSE = 3'd4;
  localparam [2:0] IDLE = 3'd0, FILL_A = 3'd1, FILL_B = 3'd2, RUN = 3'd3, DRAIN = 3'd4;
  localparam COUNT_BITS = $clog2(COMPUTE);
  localparam AT_BITS = OFFSET_BITS > 0 ? OFFSET_BITS : 1;
  localparam SLOT = WORDS * WORD, BITS = SLOT > DIGITS * DIGIT ? SLOT : DIGITS * DIGIT;
  localparam LAST_WORD = WORDS - 1, LAST_CYCLE = COMPUTE - 1;
  localparam [(1<<OP_BITS)-1:0] BINARY = BINARY_OPS[(1<<OP_BITS)-1:0];
  localparam [(1<<OP_BITS)-1:0] WRITING = WRITING_OPS[(1<<OP_BITS)-1:0];

  reg [2:0] state_q, landing_q;
  reg [COUNT_BITS-1:0] count_q;
  reg [AT_BITS-1:0] landing_at_q;
  reg [SLOT_BITS-1:0] slot_a_q, slot_b_q, slot_result_q;
  reg [SLOT-1:0] a_q, b_q;
  reg [BITS-1:0] result_q;

  // The unit's last digit may reach beyond the slot.
  reg [BITS-1:0] a, b, modulus;
  always @* begin
    {a, b, modulus} = 0;
    {a[SLOT-1:0], b[SLOT-1:0], modulus[SLOT-1:0]} = {a_q, b_q, modulus_i};
  end

  // The first word is read in the very cycle of start_i.
  wire [2:0] state = start_i ? FILL_A : state_q;
  wire [OP_BITS-1:0] op = start_i ? op_i : op_o;
  wire [SLOT_BITS-1:0] slot =
      start_i ? slot_a_i : state == FILL_A ? slot_a_q : state == FILL_B ? slot_b_q : slot_result_q;
  wire [AT_BITS-1:0] at = count_q[AT_BITS-1:0];
  wire last = state == RUN ? !WRITING[op] || count_q == LAST_CYCLE[COUNT_BITS-1:0]
                           : state == IDLE || count_q == LAST_WORD[COUNT_BITS-1:0];

  assign start_o = state_q == RUN && count_q == 0;
  assign we_o = state == DRAIN;
  assign en_o = state == FILL_A || state == FILL_B || we_o;
  assign wdata_o = result_q[at*WORD+:WORD];

  generate
    if (OFFSET_BITS > 0) begin : g_words
      assign addr_o = {slot, at};
    end else begin : g_one_word
      assign addr_o = slot;
    end
  endgenerate

  always @(posedge clk_i) begin
    count_q <= last || rst_i ? 0 : count_q + 1'b1;
    if (rst_i) state_q <= IDLE;
    else if (!last) state_q <= state;
    else begin
      case (state)
        FILL_A:  state_q <= BINARY[op] ? FILL_B : RUN;
        FILL_B:  state_q <= RUN;
        RUN:     state_q <= WRITING[op] ? DRAIN : IDLE;
        default: state_q <= IDLE;
      endcase
    end
  end

  // Each word has an enable of its own: a write to a variable position would synthesise to a shifter.
  integer i;
  always @(posedge clk_i) begin
    if (start_i) begin
      op_o <= op_i;
      slot_a_q <= slot_a_i;
      slot_b_q <= slot_b_i;
      slot_result_q <= slot_result_i;
    end
    landing_q <= state;
    landing_at_q <= at;
    for (i = 0; i < WORDS; i = i + 1) begin
      if (landing_q == FILL_A && landing_at_q == i[AT_BITS-1:0]) a_q[i*WORD+:WORD] <= rdata_i;
      if (landing_q == FILL_B && landing_at_q == i[AT_BITS-1:0]) b_q[i*WORD+:WORD] <= rdata_i;
    end

    // The result register also holds a multiplier's running sum. Bits above the unit's last digit
    // are never written, so reset clears them.
    for (i = 0; i < DIGITS; i = i + 1) begin
      if (req_i && we_i && word_i == i[INDEX_BITS-1:0]) result_q[i*DIGIT+:DIGIT] <= wdata_i;
    end
    if (rst_i) result_q <= 0;
    case (role_i)
      ROLE_A:       rdata_o <= a[word_i*DIGIT+:DIGIT];
      ROLE_B:       rdata_o <= b[word_i*DIGIT+:DIGIT];
      ROLE_MODULUS: rdata_o <= modulus[word_i*DIGIT+:DIGIT];
      ROLE_INVERSE: rdata_o <= inverse_i;
      default:      rdata_o <= result_q[word_i*DIGIT+:DIGIT];
    endcase
  end
endmodule
