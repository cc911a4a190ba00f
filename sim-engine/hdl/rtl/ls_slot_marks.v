// Remembers which slots a run has written through one port, until they are wiped. That is how a wipe
// tells a secret from a constant, whatever the program.
module ls_slot_marks #(
    parameter SLOT_BITS = 6
) (
    input  wire                 clk_i,
    input  wire                 mark_i,
    input  wire                 unmark_i,
    input  wire [SLOT_BITS-1:0] slot_i,
    output wire                 marked_o
);
  reg marked_q[0:(1<<SLOT_BITS)-1];

  integer i;
  initial for (i = 0; i < 1 << SLOT_BITS; i = i + 1) marked_q[i] = 1'b0;

  assign marked_o = marked_q[slot_i];

  always @(posedge clk_i) if (mark_i || unmark_i) marked_q[slot_i] <= mark_i;
endmodule
