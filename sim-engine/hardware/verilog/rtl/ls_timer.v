// Gives a word and its valid bit CYCLES later. Unless several are on their way at once, a counter does.
module ls_timer #(
    parameter WIDTH   = 8,
    parameter CYCLES  = 2,
    parameter OVERLAP = 0
) (
    input  wire             clk_i,
    input  wire             rst_i,
    input  wire             valid_i,
    input  wire [WIDTH-1:0] data_i,
    output wire             valid_o,
    output wire [WIDTH-1:0] data_o
);
  generate
    if (CYCLES == 0) begin : g_at_once
      wire unused_clock = clk_i ^ rst_i;
      assign {valid_o, data_o} = {valid_i, data_i};
    end else if (OVERLAP != 0 && CYCLES > 1) begin : g_line
      ls_delay #(
          .WIDTH(WIDTH), .CYCLES(CYCLES)
      ) u_delay (
          .clk_i  (clk_i),
          .rst_i  (rst_i),
          .valid_i(valid_i),
          .data_i (data_i),
          .valid_o(valid_o),
          .data_o (data_o)
      );
    end else begin : g_counter
      localparam BITS = $clog2(CYCLES + 1);
      reg [BITS-1:0] left_q;
      reg [WIDTH-1:0] data_q;
      assign {valid_o, data_o} = {left_q == 1, data_q};
      always @(posedge clk_i) begin
        if (rst_i) left_q <= 0;
        else if (valid_i) left_q <= CYCLES[BITS-1:0];
        else if (left_q != 0) left_q <= left_q - 1'b1;
        if (valid_i) data_q <= data_i;
      end
    end
  endgenerate
endmodule
