// The bits of a byte, at four cycles each: the transmitter makes the frame of any byte at any time,
// and the receiver gives each such frame's byte once.
module proof (
    input clk, reset, offered,
    input [7:0] data,
    output reached
);
  localparam DIVISOR = 4, FRAME = 10 * DIVISOR;

  // The receiver must see the line idle after a reset, through its synchroniser.
  reg [2:0] awake_q;
  wire rst = reset || !awake_q[0];
  wire ready, line, valid;
  wire send = offered && ready && &awake_q;
  wire [7:0] received;
  ls_uart_transmitter #(.DIVISOR(DIVISOR)) u_transmitter (
      .clk_i(clk), .rst_i(rst), .send_i(send), .data_i(data), .ready_o(ready), .tx_o(line)
  );
  ls_uart_receiver #(.DIVISOR(DIVISOR)) u_receiver (
      .clk_i(clk), .rst_i(rst), .rx_i(line), .valid_o(valid), .data_o(received)
  );

  reg [9:0] frame_q;
  reg [7:0] owed_q;
  reg [5:0] cycle_q;
  reg [1:0] bytes_q, ended_q;
  reg sending_q;
  wire ends = sending_q && cycle_q == FRAME - 1;
  always @(posedge clk) begin
    awake_q <= reset ? 3'd0 : {awake_q[1:0], 1'b1};
    cycle_q <= sending_q ? cycle_q + 1'b1 : 0;
    if (send) frame_q <= {1'b1, data, 1'b0};
    sending_q <= !rst && (send || (sending_q && !ends));
    ended_q <= rst ? 0 : {ended_q[0], ends};
    if (ends) owed_q <= frame_q[8:1];
    bytes_q <= bytes_q + valid;
  end

  always @* begin
    the_line_carries_the_frame: assert (line == (!sending_q || frame_q[cycle_q/DIVISOR]));
    it_is_ready_between_frames: assert (ready == !sending_q);
    each_frame_gives_one_byte: assert (valid == ended_q[1]);
    it_is_the_byte_that_was_sent: assert (!valid || received == owed_q);
  end

  assign reached = bytes_q == 2;
endmodule
