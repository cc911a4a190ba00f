// APB's rules for a requester. A proof assumes them of a host, or asserts them of a bridge.
module apb_rules (
    input         clk, rst, psel, penable, pwrite, pready,
    input  [12:0] paddr,
    input  [31:0] pwdata,
    output        kept,
    output        setup, waits, completes
);
  wire [45:0] request = {pwrite, paddr, pwrite ? pwdata : 32'd0};
  reg  [45:0] request_q;
  reg         open_q;  // a transfer has had its setup cycle, and has not completed

  assign setup = psel && !penable;
  assign waits = psel && penable && !pready;
  assign completes = psel && penable && pready;
  assign kept = open_q ? psel && penable && request == request_q : !(psel && penable);

  always @(posedge clk) {open_q, request_q} <= {!rst && (setup || waits), request};
endmodule
