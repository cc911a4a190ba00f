// The AXI4-Lite subordinate, between any manager that holds what it offers, and any registers.
module proof (
    input clk, reset, awvalid, wvalid, bready, arvalid, rready, pready, pslverr,
    input [12:0] awaddr, araddr,
    input [3:0] wstrb,
    input [31:0] wdata, prdata,
    output reached
);
  reg begun_q;
  wire rst = reset || !begun_q;
  wire awready, wready, bvalid, arready, rvalid, psel, penable, pwrite, kept, setup, waits, completes;
  wire [1:0] bresp, rresp;
  wire [12:0] paddr;
  wire [31:0] rdata, pwdata;
  ladderscope_axi_lite u_subordinate (
      .aclk(clk), .aresetn(!rst),
      .s_axi_awaddr(awaddr), .s_axi_awvalid(awvalid), .s_axi_awready(awready),
      .s_axi_wdata(wdata), .s_axi_wstrb(wstrb), .s_axi_wvalid(wvalid), .s_axi_wready(wready),
      .s_axi_bresp(bresp), .s_axi_bvalid(bvalid), .s_axi_bready(bready),
      .s_axi_araddr(araddr), .s_axi_arvalid(arvalid), .s_axi_arready(arready),
      .s_axi_rdata(rdata), .s_axi_rresp(rresp), .s_axi_rvalid(rvalid), .s_axi_rready(rready),
      .u_registers_psel_i(psel), .u_registers_penable_i(penable), .u_registers_pwrite_i(pwrite),
      .u_registers_paddr_i(paddr), .u_registers_pwdata_i(pwdata), .u_registers_prdata_o(prdata),
      .u_registers_pready_o(pready), .u_registers_pslverr_o(pslverr)
  );
  apb_rules u_rules (.*);

  wire aw_held, w_held, b_held, ar_held, r_held;
  axi_channel #(13) u_aw (clk, rst, awvalid, awready, awaddr, aw_held);
  axi_channel #(36) u_w (clk, rst, wvalid, wready, {wstrb, wdata}, w_held);
  axi_channel #(2) u_b (clk, rst, bvalid, bready, bresp, b_held);
  axi_channel #(13) u_ar (clk, rst, arvalid, arready, araddr, ar_held);
  axi_channel #(34) u_r (clk, rst, rvalid, rready, {rresp, rdata}, r_held);

  wire writes = awvalid && awready, reads = arvalid && arready;
  wire answered = (bvalid && bready) || (rvalid && rready);
  wire stalls = waits || ((bvalid || rvalid) && !answered);

  // What has become of the request that was taken.
  reg [31:0] data_q;
  reg [3:0] write_waited_q, read_waited_q, open_for_q;
  reg [1:0] writes_q, reads_q;
  reg open_q, writing_q, ended_q, error_q;
  always @(posedge clk) begin
    begun_q <= 1;
    open_q <= !rst && (writes || reads || (open_q && !answered));
    if (writes || reads) {writing_q, ended_q, error_q} <= {writes, {2{writes && wstrb != 4'hf}}};
    if (completes) {data_q, ended_q, error_q} <= {prdata, 1'b1, pslverr};
    if (rst) data_q <= 0;
    write_waited_q <= !rst && awvalid && wvalid && !writes ? write_waited_q + !stalls : 0;
    read_waited_q <= !rst && arvalid && !reads ? read_waited_q + !stalls : 0;
    open_for_q <= !rst && open_q ? open_for_q + !stalls : 0;
    {writes_q, reads_q} <= {writes_q + (bvalid && bready), reads_q + (rvalid && rready)};
  end

  always @* begin
    assume (aw_held && w_held && ar_held);
    an_answer_stays_until_it_is_taken: assert (b_held && r_held);
    the_bridge_keeps_to_apb: assert (kept);
    address_and_data_are_taken_together: assert (writes == (wvalid && wready));
    one_request_is_taken_at_a_time: assert (writes + reads + open_q <= 2'd1);
    a_request_is_passed_on_once: assert (setup == (reads || (writes && wstrb == 4'hf)));
    if (setup) begin
      it_is_passed_on_unchanged:
      assert (writes ? pwrite && {paddr, pwdata} == {awaddr, wdata} : !pwrite && paddr == araddr);
    end
    if (bvalid || rvalid) begin
      an_answer_has_a_request: assert (open_q && {bvalid, rvalid} == {writing_q, !writing_q});
      it_is_that_of_the_transfer: assert (ended_q && (bvalid ? bresp : rresp) == {error_q, 1'b0});
    end
    only_what_was_read_comes_out: assert (rdata == data_q);
    every_request_is_taken_in_time: assert (write_waited_q <= 8 && read_waited_q <= 8);
    every_request_is_answered_in_time: assert (open_for_q <= 2);
  end

  assign reached = writes_q == 2 && reads_q == 2;
endmodule

// What is valid stays so, and stays the same, until it is taken.
module axi_channel #(parameter BITS = 1) (
    input clk, rst, valid, ready,
    input [BITS-1:0] payload,
    output held
);
  reg [BITS-1:0] payload_q;
  reg offered_q;
  always @(posedge clk) {offered_q, payload_q} <= {valid && !ready && !rst, payload};
  assign held = !offered_q || (valid && payload == payload_q);
endmodule
