// Forgets a secret, and all that was made from it. It first walks through the slots, and writes zeros
// over each that is marked. Then it rinses the units: each does one operation on what is left, which
// is public, and so overwrites its own registers. Their results are dropped.
//
// If nothing secret has come in since the last wipe, or since configuration, an order takes no time.
module ls_wiper #(
    parameter SLOT_BITS    = 6,
    parameter OFFSET_BITS  = 4,    // zero if a slot is one word
    parameter WORDS        = 10,
    parameter RINSE_CYCLES = 600,  // at least WORDS, and enough for any unit's first operation
    parameter ADDR_BITS    = SLOT_BITS + OFFSET_BITS  // derived
) (
    input  wire                 clk_i,
    input  wire                 secret_i,     // something secret comes in
    input  wire                 order_i,      // wipe; no reset stops that
    input  wire                 keep_i,       // with order_i: the host writes a word, which stays
    input  wire [ADDR_BITS-1:0] keep_addr_i,
    output wire                 busy_o,
    output reg  [SLOT_BITS-1:0] slot_o,
    input  wire                 marked_i,     // slot_o may hold a secret
    output wire                 unmark_o,     // it no longer does
    output wire                 write_o,      // write zero
    output wire [ADDR_BITS-1:0] addr_o,
    output wire                 rinsing_o,    // the units run, and must not write; otherwise reset them
    output reg                  rinse_o       // start every unit
);
  localparam [2:0] IDLE = 3'd0, BEGIN = 3'd1, LOOK = 3'd2, CLEAR = 3'd3, RINSE = 3'd4, SETTLE = 3'd5;
  localparam COUNT_BITS = $clog2(RINSE_CYCLES + 1);
  localparam LAST_WORD = WORDS - 1;

  reg [2:0] state_q;
  reg [COUNT_BITS-1:0] count_q;
  reg [ADDR_BITS-1:0] keep_addr_q;
  reg keep_q, holds_q;
  initial begin
    state_q = IDLE;
    holds_q = 1'b0;
    rinse_o = 1'b0;
  end

  wire slot_done = state_q == LOOK ? !marked_i : state_q == CLEAR && count_q == LAST_WORD[COUNT_BITS-1:0];
  wire walked = slot_done && &slot_o;

  assign busy_o = state_q != IDLE;
  assign unmark_o = state_q == CLEAR;
  assign write_o = state_q == CLEAR && !(keep_q && addr_o == keep_addr_q);
  assign rinsing_o = state_q == RINSE;

  generate
    if (OFFSET_BITS > 0) begin : g_words
      assign addr_o = {slot_o, count_q[OFFSET_BITS-1:0]};
    end else begin : g_one_word
      assign addr_o = slot_o;
    end
  endgenerate

  always @(posedge clk_i) begin
    count_q <= (state_q == CLEAR && !slot_done) || rinsing_o ? count_q + 1'b1 : 0;
    rinse_o <= walked;
    if (slot_done) slot_o <= slot_o + 1'b1;
    case (state_q)
      IDLE: begin
        {slot_o, keep_q, keep_addr_q} <= {{SLOT_BITS{1'b0}}, keep_i, keep_addr_i};
        if (secret_i) holds_q <= 1'b1;
        if (order_i && (holds_q || secret_i)) state_q <= BEGIN;
      end
      BEGIN: state_q <= LOOK;  // the last write gets its mark
      LOOK, CLEAR: state_q <= walked ? RINSE : slot_done ? LOOK : CLEAR;
      RINSE: if (count_q == RINSE_CYCLES[COUNT_BITS-1:0]) state_q <= SETTLE;
      default: {state_q, holds_q} <= {IDLE, 1'b0};
    endcase
  end
endmodule
