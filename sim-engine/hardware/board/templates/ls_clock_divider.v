// One rising edge for every DIVIDE of clk_i. The output is a register, so it has no glitches.
module ls_clock_divider #(
    parameter DIVIDE = 2  // at least 2
) (
    input  wire clk_i,
    output reg  clk_o
);
  localparam BITS = $clog2(DIVIDE);
  localparam LAST = DIVIDE - 1, HALF = DIVIDE / 2;

  reg [BITS-1:0] count_q;

  initial begin
    count_q = {BITS{1'b0}};
    clk_o   = 1'b0;
  end

  always @(posedge clk_i) begin
    count_q <= count_q == LAST[BITS-1:0] ? {BITS{1'b0}} : count_q + 1'b1;
    clk_o   <= count_q < HALF[BITS-1:0];
  end
endmodule
