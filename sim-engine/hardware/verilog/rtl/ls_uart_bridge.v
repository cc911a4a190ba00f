// Turns requests on a serial line into APB transfers. Numbers go lowest byte first.
//
//   WRITE, 2 bytes of address, 4 of data   is answered by   OKAY or ERROR
//   READ, 2 bytes of address               is answered by   OKAY or ERROR, 4 bytes of data
//
// Any other first byte is ignored, and so is whatever comes before the answer has been sent. A request
// that pauses for TIMEOUT cycles is dropped, so a host can always find the start of the next.
module ls_uart_bridge #(
    parameter       DIVISOR   = 104,      // cycles in a bit; at least 4
    parameter       TIMEOUT   = 1200000,
    parameter       ADDR_BITS = 13,       // 9 to 15
    parameter [7:0] WRITE     = "W",
    parameter [7:0] READ      = "R",
    parameter [7:0] OKAY      = "K",
    parameter [7:0] ERROR     = "E"
) (
    input  wire                 clk_i,
    input  wire                 rst_i,
    input  wire                 rx_i,
    output wire                 tx_o,
    output wire                 psel_o,
    output wire                 penable_o,
    output reg                  pwrite_o,
    output wire [ADDR_BITS-1:0] paddr_o,
    output reg  [         31:0] pwdata_o,   // and what was read, until that is sent
    input  wire [         31:0] prdata_i,
    input  wire                 pready_i,
    input  wire                 pslverr_i
);
  localparam [2:0] COMMAND = 3'd0, ADDRESS = 3'd1, DATA = 3'd2, SETUP = 3'd3, ACCESS = 3'd4,
      VERDICT = 3'd5, ANSWER = 3'd6;
  localparam QUIET_BITS = $clog2(TIMEOUT + 1);

  reg [2:0] state_q;
  reg [1:0] byte_q;
  reg [15:0] address_q;
  reg [QUIET_BITS-1:0] quiet_q;
  reg error_q;
  wire received, can_send;
  wire [7:0] data;

  wire beyond = address_q[15:ADDR_BITS] != 0;
  wire gathering = state_q == ADDRESS || state_q == DATA;
  wire sending = can_send && (state_q == VERDICT || state_q == ANSWER);

  assign psel_o = (state_q == SETUP || state_q == ACCESS) && !beyond;
  assign penable_o = state_q == ACCESS && !beyond;
  assign paddr_o = address_q[ADDR_BITS-1:0];

  ls_uart_receiver #(
      .DIVISOR(DIVISOR)
  ) u_receiver (
      .clk_i  (clk_i),
      .rst_i  (rst_i),
      .rx_i   (rx_i),
      .valid_o(received),
      .data_o (data)
  );

  ls_uart_transmitter #(
      .DIVISOR(DIVISOR)
  ) u_transmitter (
      .clk_i  (clk_i),
      .rst_i  (rst_i),
      .send_i (sending),
      .data_i (state_q == ANSWER ? pwdata_o[7:0] : error_q ? ERROR : OKAY),
      .ready_o(can_send),
      .tx_o   (tx_o)
  );

  always @(posedge clk_i) begin
    quiet_q <= gathering && !received ? quiet_q + 1'b1 : 0;
    case (state_q)
      COMMAND:
      if (received && (data == WRITE || data == READ)) begin
        {state_q, byte_q, pwrite_o} <= {ADDRESS, 2'd0, data == WRITE};
      end
      ADDRESS:
      if (received) begin
        address_q <= {data, address_q[15:8]};
        byte_q <= {1'b0, !byte_q[0]};
        if (byte_q[0]) state_q <= pwrite_o ? DATA : SETUP;
      end
      DATA, ANSWER:
      if (state_q == DATA ? received : sending) begin
        pwdata_o <= {data, pwdata_o[31:8]};
        byte_q   <= byte_q + 1'b1;
        if (&byte_q) state_q <= state_q == DATA ? SETUP : COMMAND;
      end
      SETUP: state_q <= ACCESS;
      ACCESS:
      if (pready_i) begin
        state_q  <= VERDICT;
        error_q  <= beyond || pslverr_i;
        pwdata_o <= beyond ? 32'd0 : prdata_i;
      end
      default: if (sending) state_q <= pwrite_o ? COMMAND : ANSWER;
    endcase
    if (rst_i || (gathering && quiet_q == TIMEOUT[QUIET_BITS-1:0])) state_q <= COMMAND;
    if (rst_i) pwdata_o <= 0;  // it may be a word of a secret
  end
endmodule
