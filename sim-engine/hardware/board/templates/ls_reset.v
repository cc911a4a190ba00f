// Holds a synchronous reset from configuration until ready_i has been high for 256 cycles. That also
// outlasts the microseconds for which an iCE40's block RAM reads as zero.
module ls_reset (
    input  wire clk_i,
    input  wire ready_i,  // from any clock
    output wire rst_o
);
  (* ASYNC_REG = "TRUE" *) reg [1:0] sync_q;
  reg [8:0] count_q;

  initial begin
    sync_q  = 2'd0;
    count_q = 9'd0;
  end

  assign rst_o = !count_q[8];

  always @(posedge clk_i) begin
    sync_q <= {sync_q[0], ready_i};
    if (!sync_q[1]) count_q <= 9'd0;
    else if (rst_o) count_q <= count_q + 1'b1;
  end
endmodule
