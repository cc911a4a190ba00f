  wire stop, takes;
  wire [255:0] x;
  ladderscope_apb u_apb (
      .clk_i(clk), .rst_i(rst), .psel_i(psel), .penable_i(penable), .pwrite_i(pwrite), .paddr_i(paddr),
      .pwdata_i(pwdata), .prdata_o(prdata), .pready_o(pready), .pslverr_o(pslverr), .irq_o(irq), .busy_o(busy),
      .u_system_job_ready_o(from_core[0]), .u_system_result_valid_o(from_core[1]),
      .u_system_result_o(from_core[2+:FIELD_BITS]), .u_system_rst_i(stop), .u_system_job_valid_i(starts),
      .u_system_job_x_i(x), .u_system_result_ready_i(takes)
  );

  assign public_to_core = {stop, starts, takes, x};
  assign {excused, moving, open_bits} = 0;
  assign in_order = 1;
