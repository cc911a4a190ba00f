// The registers' side of APB, under any requester that keeps the rules.
module proof (
    input clk, reset, psel, penable, pwrite,
    input [12:0] paddr,
    input [31:0] pwdata,
    input [1023:0] from_core,
    output reached
);
  `include "parameters.vh"

  reg begun_q;
  wire rst = reset || !begun_q;
  wire pready, pslverr, kept, setup, waits, completes, excused, moving;
  registers u_registers (
      .*, .prdata(), .irq(), .busy(), .public_to_core(), .open_bits(), .in_order(), .starts()
  );
  apb_rules u_rules (.*);

  reg [15:0] waited_q;
  always @(posedge clk) begin
    begun_q  <= 1;
    waited_q <= rst || !waits ? 0 : waited_q + !excused;
  end

  always @* begin
    assume (kept);
    an_error_comes_only_in_an_access: assert (!pslverr || (psel && penable));
    a_transfer_waits_for_its_value_to_move: assert (!moving || waits);
    every_transfer_completes_in_time: assert (waited_q <= MOST_WAITS);
  end

  assign reached = completes && (MOST_WAITS == 0 || 2 * waited_q >= MOST_WAITS);
endmodule
