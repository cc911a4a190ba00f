// Two copies of the registers get the same transfers, but any two different secrets, and the same
// answers from the core. Nothing may tell them apart, but the secret that the core is given.
module proof (
    input clk, reset, asks, asks_write,
    input [12:0] asked_addr,
    input [31:0] asked_data, difference,
    input [1023:0] from_core,
    output reached
);
  `include "parameters.vh"

  // A requester that begins any transfer at any time, and holds it as APB says.
  reg begun_q, penable;
  reg [45:0] request_q;
  wire rst = reset || !begun_q;
  wire psel = asks || penable, pwrite, pready;
  wire [12:0] paddr;
  wire [31:0] pwdata;
  assign {pwrite, paddr, pwdata} = penable ? request_q : {asks_write, asked_addr, asked_data};
  wire completes = penable && pready;
  always @(posedge clk) begin
    {begun_q, request_q} <= {1'b1, pwrite, paddr, pwdata};
    penable <= psel && !completes && !rst;
  end

  wire [1023:0] secret = secret_bits(paddr[12:7]);
  reg [31:0] flipped;
  integer i;
  always @* begin
    flipped = 0;
    for (i = 0; i < 32; i = i + 1) if (pwrite && paddr[6:2] == i) flipped = difference & secret[32*i+:32];
  end

  wire [31:0] prdata, other_prdata;
  wire [2047:0] public_to_core, other_public_to_core;
  wire [1023:0] open_bits, other_open_bits;
  wire pslverr, irq, busy, other_pready, other_pslverr, other_irq, other_busy, starts, in_order;
  registers u_one (.*, .excused(), .moving());
  registers u_other (
      .*, .pwdata(pwdata ^ flipped), .prdata(other_prdata), .pready(other_pready),
      .pslverr(other_pslverr), .irq(other_irq), .busy(other_busy), .open_bits(other_open_bits),
      .public_to_core(other_public_to_core), .starts(), .excused(), .moving(), .in_order()
  );

  always @* begin
    no_read_depends_on_a_secret: assert (prdata == other_prdata);
    no_handshake_depends_on_a_secret:
    assert ({pready, pslverr, irq, busy} == {other_pready, other_pslverr, other_irq, other_busy});
    no_secret_goes_where_it_is_public: assert (public_to_core == other_public_to_core);
    // With these two, each cycle follows from the one before.
    a_secret_stays_in_its_own_window: assert (open_bits == other_open_bits);
    a_value_moves_within_its_transfer: assert (in_order);
  end

  // A secret that differs is stored, a run starts, and a result is read.
  reg flips_q, stored_q, started_q;
  always @(posedge clk) begin
    if (psel && !penable) flips_q <= paddr[12:7] == SECRET_LAST_WORD >> 7 && (flips_q || flipped != 0);
    stored_q  <= !rst && (stored_q || (completes && flips_q && paddr == SECRET_LAST_WORD && !pslverr));
    started_q <= !rst && (started_q || (stored_q && starts));
  end
  assign reached = started_q && completes && !pwrite && paddr == RESULT && prdata != 0;
endmodule
