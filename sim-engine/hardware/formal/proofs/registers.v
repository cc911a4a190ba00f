// The registers for the proofs. Where they have a core, its ports are cut open, so it may do anything.
module registers (
    input clk, rst, psel, penable, pwrite,
    input [12:0] paddr,
    input [31:0] pwdata,
    input [1023:0] from_core,       // more bits than any core has
    output [31:0] prdata,
    output pready, pslverr, irq, busy,
    output [2047:0] public_to_core, // all that the core is told, but for the secrets in their places
    output [1023:0] open_bits,      // those of the buffer that can hold no secret now
    output in_order,                // the buffer's control agrees with the bus
    output starts,
    output excused,                 // a transfer may wait, since the core is busy
    output moving                   // a value is on its way into the core or out of it
);
  `include "parameters.vh"

@BODY@
endmodule
