// Hands something from one clock to another, whatever their ratio. A request and its acknowledgement
// each toggle one wire, through two flip-flops. The data goes beside this module: the sender holds it
// still from send_i until free_o, and the receiver looks at it only while pending_o is high.
module ls_crossing (
    input  wire from_clk_i,
    input  wire from_rst_i,
    input  wire send_i,      // only while free_o
    output wire free_o,
    input  wire to_clk_i,
    input  wire to_rst_i,
    output wire pending_o,
    input  wire taken_i      // only while pending_o
);
  reg request_q, acknowledge_q;
  (* ASYNC_REG = "TRUE" *) reg [1:0] request_sync_q, acknowledge_sync_q;

  assign free_o = request_q == acknowledge_sync_q[1];
  assign pending_o = request_sync_q[1] != acknowledge_q;

  always @(posedge from_clk_i) begin
    request_q <= !from_rst_i && (request_q ^ send_i);
    acknowledge_sync_q <= from_rst_i ? 2'b00 : {acknowledge_sync_q[0], acknowledge_q};
  end

  always @(posedge to_clk_i) begin
    acknowledge_q <= !to_rst_i && (acknowledge_q ^ taken_i);
    request_sync_q <= to_rst_i ? 2'b00 : {request_sync_q[0], request_q};
  end
endmodule
