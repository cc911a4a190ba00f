// The serial protocol, byte by byte: any bytes at any time, any registers, and a transmitter that
// takes as long as it likes. serial.v has the bits of a byte.
module proof (
    input clk, reset, received, can_send, pready, pslverr,
    input [7:0] data,
    input [31:0] prdata,
    output reached
);
  `include "parameters.vh"

  reg begun_q;
  wire rst = reset || !begun_q;
  wire sends, psel, penable, pwrite, kept, setup, waits, completes;
  wire [7:0] sent;
  wire [12:0] paddr;
  wire [31:0] pwdata;
  ls_uart_bridge u_bridge (
      .clk_i(clk), .rst_i(rst), .u_receiver_valid_o(received), .u_receiver_data_o(data),
      .u_transmitter_ready_o(can_send), .u_transmitter_send_i(sends), .u_transmitter_data_i(sent),
      .psel_o(psel), .penable_o(penable), .pwrite_o(pwrite), .paddr_o(paddr), .pwdata_o(pwdata),
      .prdata_i(prdata), .pready_i(pready), .pslverr_i(pslverr)
  );
  apb_rules u_rules (.*);

  // The request so far, and the answer that is owed for it.
  reg [55:0] request_q;
  reg [39:0] answer_q;
  reg [3:0] quiet_q, waited_q;
  reg [2:0] got_q, sent_q;
  reg started_q, ended_q, wrote_q, read_q;
  wire writing = request_q[7:0] == UART_WRITE;
  wire whole = got_q == (writing ? 7 : 3);
  wire beyond = request_q[23:21] != 0;
  wire gathering = got_q != 0 && !whole;
  wire takes = received && (gathering || (got_q == 0 && (data == UART_WRITE || data == UART_READ)));
  wire finishes = sends && sent_q == (writing ? 0 : 4);

  always @(posedge clk) begin
    begun_q <= 1;
    if (takes) request_q[8*got_q+:8] <= data;
    if (takes) got_q <= got_q + 1'b1;
    if (!whole) {answer_q, sent_q, started_q, ended_q} <= {32'd0, UART_ERROR, 5'd0};
    if (setup) started_q <= 1;
    if (completes) {answer_q, ended_q} <= {prdata, pslverr ? UART_ERROR : UART_OKAY, 1'b1};
    if (sends) sent_q <= sent_q + 1'b1;
    if (rst || finishes || (gathering && quiet_q == TIMEOUT)) got_q <= 0;
    quiet_q <= gathering && !received ? quiet_q + 1'b1 : 0;
    waited_q <= whole && !rst ? waited_q + (pready && can_send) : 0;
    if (finishes && ended_q) {wrote_q, read_q} <= {wrote_q || writing, read_q || !writing};
  end

  always @* begin
    the_bridge_keeps_to_apb: assert (kept);
    if (setup) begin
      a_request_is_passed_on_once: assert (whole && !beyond && !started_q);
      it_is_passed_on_unchanged:
      assert ({pwrite, paddr} == {writing, request_q[20:8]} && (!writing || pwdata == request_q[55:24]));
    end
    if (sends) begin
      an_answer_has_a_request: assert (can_send && whole && (beyond || ended_q));
      only_what_was_read_comes_out: assert (sent == answer_q[8*sent_q+:8]);
    end
    every_request_is_answered_in_time: assert (waited_q <= 7);
  end

  assign reached = wrote_q && read_q;
endmodule
