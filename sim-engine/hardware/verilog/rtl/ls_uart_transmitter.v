// Sends 8 data bits, no parity, one stop bit.
module ls_uart_transmitter #(
    parameter DIVISOR = 104  // cycles in a bit
) (
    input  wire       clk_i,
    input  wire       rst_i,
    input  wire       send_i,   // only while ready_o
    input  wire [7:0] data_i,
    output wire       ready_o,
    output wire       tx_o
);
  localparam BITS = $clog2(DIVISOR);
  localparam WHOLE = DIVISOR - 1;

  reg [8:0] low_q;  // inverted, so that the line is idle from the moment the FPGA is configured
  reg [BITS-1:0] wait_q;
  reg [3:0] left_q;

  assign ready_o = left_q == 0;
  assign tx_o = !low_q[0];

  always @(posedge clk_i) begin
    wait_q <= ready_o || wait_q == 0 ? WHOLE[BITS-1:0] : wait_q - 1'b1;
    if (rst_i) {low_q, left_q} <= 0;
    else if (send_i) {low_q, left_q} <= {~data_i, 1'b1, 4'd10};
    else if (!ready_o && wait_q == 0) {low_q, left_q} <= {low_q >> 1, left_q - 1'b1};
  end
endmodule
