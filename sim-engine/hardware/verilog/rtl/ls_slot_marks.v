// Remembers which slots a run has written through one port, until they are wiped. That is how a wipe
// tells a secret from a constant, whatever the program. A mark is made a cycle after its write, which
// keeps it off the port's own paths.
module ls_slot_marks #(
    parameter SLOT_BITS = 6
) (
    input  wire                 clk_i,
    input  wire                 written_i,
    input  wire [SLOT_BITS-1:0] written_slot_i,
    input  wire [SLOT_BITS-1:0] slot_i,          // from two cycles after the last write
    output wire                 marked_o,
    input  wire                 unmark_i
);
  reg marked_q[0:(1<<SLOT_BITS)-1];
  reg [SLOT_BITS-1:0] written_slot_q;
  reg written_q;

  integer i;
  initial for (i = 0; i < 1 << SLOT_BITS; i = i + 1) marked_q[i] = 1'b0;

  wire [SLOT_BITS-1:0] slot = written_q ? written_slot_q : slot_i;
  assign marked_o = marked_q[slot];

  always @(posedge clk_i) begin
    {written_q, written_slot_q} <= {written_i, written_slot_i};
    if (written_q || unmark_i) marked_q[slot] <= written_q;
  end
endmodule
