// Delays a word and its valid bit. Only the valid bits are reset, so the word's bits can go into
// shift-register LUTs.
module ls_delay #(
    parameter WIDTH  = 8,
    parameter CYCLES = 2   // at least 2
) (
    input  wire             clk_i,
    input  wire             rst_i,
    input  wire             valid_i,
    input  wire [WIDTH-1:0] data_i,
    output wire             valid_o,
    output wire [WIDTH-1:0] data_o
);
  reg [CYCLES-1:0] valid_q;
  reg [CYCLES*WIDTH-1:0] data_q;

  assign valid_o = valid_q[CYCLES-1];
  assign data_o  = data_q[CYCLES*WIDTH-1-:WIDTH];

  always @(posedge clk_i) begin
    valid_q <= rst_i ? 0 : {valid_q[CYCLES-2:0], valid_i};
    data_q  <= {data_q[(CYCLES-1)*WIDTH-1:0], data_i};
  end
endmodule
