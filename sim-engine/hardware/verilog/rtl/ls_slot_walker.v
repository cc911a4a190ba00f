// Walks through the words of some slots, one in each cycle for as long as go_i is high, and then
// raises done_o for a cycle.
module ls_slot_walker #(
    parameter                       SLOT_BITS   = 5,
    parameter                       OFFSET_BITS = 3,  // a slot has 2^OFFSET_BITS words
    parameter                       COUNT       = 2,
    parameter [COUNT*SLOT_BITS-1:0] SLOTS       = 0,  // the first is lowest
    parameter                       STEP_BITS   = $clog2(COUNT + 1) + OFFSET_BITS  // derived
) (
    input  wire                             clk_i,
    input  wire                             go_i,
    output wire                             en_o,
    output reg  [            STEP_BITS-1:0] step_o,
    output wire [SLOT_BITS+OFFSET_BITS-1:0] addr_o,
    output wire                             done_o
);
  localparam STEPS = COUNT << OFFSET_BITS;

  assign done_o = go_i && step_o == STEPS[STEP_BITS-1:0];
  assign en_o = go_i && !done_o;
  assign addr_o = {SLOTS[SLOT_BITS*step_o[STEP_BITS-1:OFFSET_BITS]+:SLOT_BITS], step_o[OFFSET_BITS-1:0]};

  always @(posedge clk_i) step_o <= en_o ? step_o + 1'b1 : 0;
endmodule
