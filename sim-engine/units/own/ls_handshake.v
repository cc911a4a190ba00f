// Drives somebody's module by its own handshake, and gives its result exactly LATENCY cycles after
// start_i. If the module has not finished by then, overrun_o says so.
module ls_handshake #(
    parameter M       = 256,
    parameter LATENCY = 258,  // at least 1
    parameter OVERLAP = 0,    // several operations are in flight
    parameter EARLY   = 0,    // the result may come sooner, and is kept
    parameter LEVEL   = 0,    // start stays on until done
    parameter EDGE    = 0,    // done counts only once it has been off
    parameter RESTART = 0     // the module is reset after each operation
) (
    input  wire         clk_i,
    input  wire         rst_i,
    input  wire         start_i,
    output wire [M-1:0] result_o,
    output wire         overrun_o,
    // The module's side.
    output wire         reset_o,
    output wire         start_o,
    input  wire         done_i,
    input  wire [M-1:0] result_i
);
  reg busy_q, armed_q, reset_q;
  reg [M-1:0] result_q;
  wire finishes = busy_q && done_i && (EDGE == 0 || armed_q);
  wire due, unused_data;

  ls_timer #(
      .WIDTH(1), .CYCLES(LATENCY), .OVERLAP(OVERLAP)
  ) u_timer (
      .clk_i  (clk_i),
      .rst_i  (rst_i),
      .valid_i(start_i),
      .data_i (1'b0),
      .valid_o(due),
      .data_o (unused_data)
  );

  // From a register, since the module's reset may be asynchronous.
  assign reset_o = reset_q && !start_i;
  assign start_o = start_i || (LEVEL != 0 && busy_q);
  assign result_o = EARLY != 0 && !finishes ? result_q : result_i;
  assign overrun_o = due && (OVERLAP != 0 ? !done_i : !finishes && (EARLY == 0 || busy_q));

  always @(posedge clk_i) begin
    busy_q <= !rst_i && (start_i || (busy_q && !finishes));
    armed_q <= !done_i || (armed_q && !start_i);
    reset_q <= rst_i || (RESTART != 0 && finishes);
    if (rst_i) result_q <= 0;
    else if (finishes) result_q <= result_i;
  end
endmodule
