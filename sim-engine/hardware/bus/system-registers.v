
  // ---- What a transfer asks for. It takes effect in APB's setup cycle. --------------------------
  reg [255:0] scalar_q, x_q;
  reg [31:0] cycles_q;
  reg [5:0] reset_q;  // counts down: the system needs its reset for 4 cycles of each clock
  reg [7:0] jobs_q;  // started, and not yet acknowledged
  reg interrupt_q, error_q;
  wire job_ready, result_valid;
  wire [FIELD_BITS-1:0] result;

  wire resetting = rst_i || reset_q != 0;
  wire done = result_valid && !resetting;
  wire in_value = word < 5'd8;
  wire to_control = offset == CONTROL && (job_ready || !(|(pwdata_i & CONTROL_START)));
  wire writable = (in_value && (window == SCALAR || window == POINT_X)) || to_control || offset == INTERRUPT;
  wire from_result = window == RESULT_X && in_value && done;
  wire readable = from_result || offset == ID || offset == SIGNATURE || offset == STATUS
      || offset == INTERRUPT || offset == CYCLES;

  wire setup = psel_i && !penable_i;
  wire writing = setup && pwrite_i;
  wire [31:0] command = writing && to_control ? pwdata_i : 32'd0;
  wire starting = |(command & CONTROL_START);
  wire aborts = rst_i || |(command & CONTROL_ABORT);
  wire wipes = aborts || |(command & CONTROL_WIPE);
  wire taking = |(command & CONTROL_ACKNOWLEDGE) && done;

  integer i;
  always @(posedge clk_i) begin
    for (i = 0; i < 8; i = i + 1) begin
      if (writing && window == SCALAR && word == i[4:0]) scalar_q[32*i+:32] <= pwdata_i;
      if (writing && window == POINT_X && word == i[4:0]) x_q[32*i+:32] <= pwdata_i;
    end
    if (wipes) scalar_q <= 0;
    if (setup) error_q <= !(pwrite_i ? writable : readable);
    if (writing && offset == INTERRUPT) interrupt_q <= |(pwdata_i & INTERRUPT_ENABLE);
    if (wipes) reset_q <= 6'd63;
    else if (resetting) reset_q <= reset_q - 1'b1;
    if (resetting) jobs_q <= 0;
    else if (starting != taking) jobs_q <= starting ? jobs_q + 1'b1 : jobs_q - 1'b1;
    if (aborts || starting) cycles_q <= {31'd0, !aborts};
    else if (busy_o && !done && !resetting) cycles_q <= cycles_q + 1'b1;
    if (rst_i) {interrupt_q, error_q} <= 0;
  end

  wire [255:0] value = {{(256 - FIELD_BITS) {1'b0}}, result};
  wire [31:0] status = (job_ready && !resetting ? 0 : STATUS_BUSY) | (done ? STATUS_DONE : 0);
  wire unused_bits = ^paddr_i[1:0];

  assign pready_o = 1'b1;
  assign pslverr_o = psel_i && penable_i && error_q;
  assign prdata_o = offset == ID ? ID_VALUE : offset == SIGNATURE ? SIGNATURE_VALUE
      : offset == STATUS ? status : offset == CYCLES ? cycles_q
      : offset == INTERRUPT ? (interrupt_q ? INTERRUPT_ENABLE : 0)
      : from_result && !error_q ? value[32*word[2:0]+:32] : 32'd0;
  assign irq_o = interrupt_q && done;
  assign busy_o = jobs_q != 0;

  // The reset crosses to the cores' clock, so it comes straight from a flip-flop.
  reg system_reset_q;
  always @(posedge clk_i) system_reset_q <= resetting;

  ladderscope_system #(
      .PROGRAM_FILE(PROGRAM_FILE)
  ) u_system (
      .clk_i         (core_clk_i),
      .sys_clk_i     (clk_i),
      .rst_i         (system_reset_q),
      .job_valid_i   (starting),
      .job_ready_o   (job_ready),
      .job_scalar_i  (scalar_q),
      .job_x_i       (x_q),
      .result_valid_o(result_valid),
      .result_ready_i(taking),
      .result_o      (result),
      .program_we_i  (1'b0),
      .program_addr_i({PC_BITS{1'b0}}),
      .program_data_i({INSTRUCTION_BITS{1'b0}})
  );
