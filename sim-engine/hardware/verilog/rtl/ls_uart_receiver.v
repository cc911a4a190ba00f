// Receives 8 data bits, no parity, one stop bit. A byte without its stop bit is dropped.
module ls_uart_receiver #(
    parameter DIVISOR = 104  // cycles in a bit; at least 4
) (
    input  wire       clk_i,
    input  wire       rst_i,
    input  wire       rx_i,     // from any clock
    output reg        valid_o,  // one cycle, in the middle of the stop bit
    output reg  [7:0] data_o
);
  localparam BITS = $clog2(DIVISOR);
  localparam WHOLE = DIVISOR - 1, HALF = DIVISOR / 2 - 1;
  localparam [3:0] START = 4'd10, STOP = 4'd1;

  (* ASYNC_REG = "TRUE" *) reg [1:0] sync_q;
  reg previous_q;
  reg [BITS-1:0] wait_q;
  reg [3:0] left_q;  // bits still to sample

  wire line = sync_q[1];
  wire sampling = left_q != 0 && wait_q == 0;

  always @(posedge clk_i) begin
    sync_q <= {sync_q[0], rx_i};
    previous_q <= line;
    valid_o <= sampling && left_q == STOP && line;
    if (left_q == 0) begin
      wait_q <= HALF[BITS-1:0];
      if (previous_q && !line) left_q <= START;
    end else if (sampling) begin
      wait_q <= WHOLE[BITS-1:0];
      left_q <= left_q == START && line ? 4'd0 : left_q - 1'b1;  // a glitch starts nothing
      if (left_q != STOP) data_o <= {line, data_o[7:1]};
    end else begin
      wait_q <= wait_q - 1'b1;
    end
    if (rst_i) {previous_q, valid_o, left_q, data_o} <= 0;
  end
endmodule
