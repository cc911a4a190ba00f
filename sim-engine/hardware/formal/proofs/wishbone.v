// The Wishbone slave, between any master that holds its request or gives it up, and any registers.
module proof (
    input clk, reset, cyc, stb, we, pready, pslverr,
    input [10:0] adr,
    input [3:0] sel,
    input [31:0] dat_w, prdata,
    output reached
);
  reg begun_q;
  wire rst = reset || !begun_q;
  wire ack, err, psel, penable, pwrite, kept, setup, waits, completes;
  wire [12:0] paddr;
  wire [31:0] dat_r, pwdata;
  ladderscope_wishbone u_slave (
      .clk_i(clk), .rst_i(rst), .wb_cyc_i(cyc), .wb_stb_i(stb), .wb_we_i(we), .wb_adr_i(adr),
      .wb_dat_i(dat_w), .wb_sel_i(sel), .wb_dat_o(dat_r), .wb_ack_o(ack), .wb_err_o(err),
      .u_registers_psel_i(psel), .u_registers_penable_i(penable), .u_registers_pwrite_i(pwrite),
      .u_registers_paddr_i(paddr), .u_registers_pwdata_i(pwdata), .u_registers_prdata_o(prdata),
      .u_registers_pready_o(pready), .u_registers_pslverr_o(pslverr)
  );
  apb_rules u_rules (.*);

  wire asked = cyc && stb, answered = ack || err;
  wire pending = asked && !answered && !rst;
  wire partial = we && sel != 4'hf;
  wire [45:0] request = {we, adr, 2'd0, we ? dat_w : 32'd0};

  // What has become of the request that is pending.
  reg [45:0] request_q;
  reg [31:0] data_q;
  reg [3:0] waited_q;
  reg [1:0] answers_q;
  reg pending_q, partial_q, started_q, ended_q, error_q;
  always @(posedge clk) begin
    {begun_q, pending_q, partial_q, request_q} <= {1'b1, pending, partial, request};
    started_q <= pending && (started_q || setup);
    ended_q <= pending && (ended_q || (started_q && completes));
    waited_q <= pending ? waited_q + !waits : 0;
    answers_q <= answers_q + ack;
    if (completes) {data_q, error_q} <= {prdata, pslverr};
    if (rst) data_q <= 0;
  end

  always @* begin
    if (pending_q && asked) assume ({request, partial} == {request_q, partial_q});
    the_bridge_keeps_to_apb: assert (kept);
    if (setup) begin
      a_request_is_passed_on_once: assert (pending_q && !partial_q && !started_q);
      it_is_passed_on_unchanged: assert ({pwrite, paddr, pwrite ? pwdata : 32'd0} == request_q);
    end
    if (answered) begin
      an_answer_has_a_request: assert (asked && ack != err);
      it_is_that_of_the_transfer: assert (partial ? err : ended_q && err == error_q);
    end
    only_what_was_read_comes_out: assert (dat_r == data_q);
    every_request_is_answered_in_time: assert (waited_q <= 4);
  end

  assign reached = answers_q == 3;
endmodule
