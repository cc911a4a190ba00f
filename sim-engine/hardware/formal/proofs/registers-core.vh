  wire stop, reuse, en, we, program_we, moving_q, shown_q, deferred_q;
  wire [$clog2(WORDS+1)-1:0] step_q;
  wire [5:0] filled_window_q;
  wire [BUFFER_BITS-1:0] buffer_q;
  wire [ADDR_BITS-1:0] addr;
  wire [WORD-1:0] wdata;
  wire [PC_BITS-1:0] program_addr;
  wire [INSTRUCTION_BITS-1:0] program_data;
  ladderscope_apb u_apb (
      .clk_i(clk), .rst_i(rst), .psel_i(psel), .penable_i(penable), .pwrite_i(pwrite), .paddr_i(paddr),
      .pwdata_i(pwdata), .prdata_o(prdata), .pready_o(pready), .pslverr_o(pslverr), .irq_o(irq), .busy_o(busy),
      .u_core_busy_o(from_core[0]), .u_core_done_o(from_core[1]), .u_core_infinity_o(from_core[2]),
      .u_core_refused_o(from_core[3]), .u_core_host_rdata_o(from_core[4+:WORD]),
      .u_core_rst_i(stop), .u_core_start_i(starts), .u_core_reuse_i(reuse), .u_core_host_en_i(en),
      .u_core_host_we_i(we), .u_core_host_addr_i(addr), .u_core_host_wdata_i(wdata),
      .u_core_program_we_i(program_we), .u_core_program_addr_i(program_addr),
      .u_core_program_data_i(program_data),
      .moving_q, .shown_q, .deferred_q, .step_q, .filled_window_q, .buffer_q
  );

  wire [ADDR_BITS-1:0] slot = addr >> OFFSET_BITS;
  wire is_hidden = SECRET_SLOTS[slot] && !RESULT_SLOTS[slot];
  assign public_to_core = {
    stop, starts, reuse, en, we, addr, {WORD{en && we && !is_hidden}} & wdata,
    program_we, program_addr, {INSTRUCTION_BITS{program_we}} & program_data
  };
  assign {excused, moving} = {busy, en};

  wire [BUFFER_BITS-1:0] filled = secret_bits(filled_window_q);
  reg [BUFFER_BITS-1:0] secret;
  integer i;
  always @* begin
    secret = moving_q || shown_q ? 0 : filled;
    for (i = 0; i < WORDS; i = i + 1) if (moving_q && step_q == i) secret = filled >> WORD * i;
  end
  assign open_bits = buffer_q & ~secret;
  assign in_order = moving_q ? penable && !deferred_q && !shown_q && step_q <= WORDS
      && (!we || (filled_window_q == paddr[12:7] && (filled == 0 || is_hidden)))
      : !deferred_q || penable;
