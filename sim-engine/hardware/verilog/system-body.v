  localparam SLOT = WORD << OFFSET_BITS, ADDR_BITS = SLOT_BITS + OFFSET_BITS;
  localparam CORE_BITS = $clog2(CORES + 1);
  localparam LAST_CORE = CORES - 1;

  (* ASYNC_REG = "TRUE" *) reg [1:0] rst_sync_q;
  wire core_rst = rst_sync_q[1];
  always @(posedge clk_i) rst_sync_q <= {rst_sync_q[0], rst_i};

  wire job_free, job_send, job_pending, job_loaded;
  wire pair_free, pair_send, pair_pending, pair_taken;

  // A reset makes the cores wipe themselves, and no job is taken until they have.
  wire [CORES-1:0] busy, done;
  reg [CORES-1:0] started_q;
  reg wiping_q;
  (* ASYNC_REG = "TRUE" *) reg [1:0] wiping_sync_q;
  always @(posedge clk_i) wiping_q <= (busy & ~started_q) != 0;
  always @(posedge sys_clk_i) wiping_sync_q <= {wiping_sync_q[0], wiping_q};

  // ---- On sys_clk_i: the dispatcher and the divider ---------------------------------------------
  wire [511:0] job;
  wire [CORE_BITS-1:0] job_core;
  reg [2*SLOT-1:0] pair_q;
  wire divider_ready;
  wire unused_above = ^pair_q;
  assign pair_taken = pair_pending && divider_ready;

  ls_dispatcher #(
      .CORES(CORES), .WIDTH(512)
  ) u_dispatcher (
      .clk_i      (sys_clk_i),
      .rst_i      (rst_i),
      .job_valid_i(job_valid_i),
      .job_ready_o(job_ready_o),
      .job_i      ({job_scalar_i, job_x_i}),
      .hold_i     (wiping_sync_q[1]),
      .free_i     (job_free),
      .send_o     (job_send),
      .job_o      (job),
      .core_o     (job_core),
      .released_i (pair_taken)
  );

  ls_divider #(
      .BITS(FIELD_BITS), .P(MODULUS), .CYCLES(DIVIDER_CYCLES)
  ) u_divider (
      .clk_i         (sys_clk_i),
      .rst_i         (rst_i),
      .start_i       (pair_taken),
      .ready_o       (divider_ready),
      .x_i           (pair_q[0+:FIELD_BITS]),
      .z_i           (pair_q[SLOT+:FIELD_BITS]),
      .result_valid_o(result_valid_o),
      .result_ready_i(result_ready_i),
      .result_o      (result_o)
  );

  // ---- Between the clocks: job and job_core go one way, and pair_q the other --------------------
  ls_crossing u_job_crossing (
      .from_clk_i(sys_clk_i),
      .from_rst_i(rst_i),
      .send_i    (job_send),
      .free_o    (job_free),
      .to_clk_i  (clk_i),
      .to_rst_i  (core_rst),
      .pending_o (job_pending),
      .taken_i   (job_loaded)
  );

  ls_crossing u_pair_crossing (
      .from_clk_i(clk_i),
      .from_rst_i(core_rst),
      .send_i    (pair_send),
      .free_o    (pair_free),
      .to_clk_i  (sys_clk_i),
      .to_rst_i  (rst_i),
      .pending_o (pair_pending),
      .taken_i   (pair_taken)
  );

  // ---- On clk_i: load a core, and unload one ----------------------------------------------------
  wire loading, unloading;
  wire [$clog2(LOADED+1)+OFFSET_BITS-1:0] load_step;
  wire [OFFSET_BITS+1:0] unused_unload_step;
  wire [ADDR_BITS-1:0] load_addr, unload_addr;
  wire [LOADED*SLOT-1:0] load_words = {CONSTANTS, {(SLOT - 256) {1'b0}}, job[511:256], {(SLOT - 256) {1'b0}}, job[255:0]};
  wire [WORD-1:0] load_word = load_words[WORD*load_step+:WORD];

  wire [CORES-1:0] start;
  reg [CORES-1:0] finished_q, turn_q;  // turn_q is one-hot: the core whose result is next
  reg landing_q;

  ls_slot_walker #(
      .SLOT_BITS(SLOT_BITS), .OFFSET_BITS(OFFSET_BITS), .COUNT(LOADED), .SLOTS(LOADED_SLOTS)
  ) u_loader (
      .clk_i (clk_i),
      .go_i  (job_pending && (busy & ~started_q) == 0),
      .en_o  (loading),
      .step_o(load_step),
      .addr_o(load_addr),
      .done_o(job_loaded)
  );

  ls_slot_walker #(
      .SLOT_BITS(SLOT_BITS), .OFFSET_BITS(OFFSET_BITS), .COUNT(2), .SLOTS(PAIR_SLOTS)
  ) u_unloader (
      .clk_i (clk_i),
      .go_i  (pair_free && (finished_q & turn_q) != 0),
      .en_o  (unloading),
      .step_o(unused_unload_step),
      .addr_o(unload_addr),
      .done_o(pair_send)
  );

  genvar i;
  generate
    for (i = 0; i < CORES; i = i + 1) begin : g_core
      wire chosen = job_pending && job_core == i;
      wire [WORD-1:0] rdata, earlier;
      wire [WORD-1:0] unloaded = earlier | (turn_q[i] ? rdata : 0);
      wire unused_infinity, unused_refused;
      assign start[i] = chosen && job_loaded;

      if (i == 0) begin : g_first
        assign earlier = 0;
      end else begin : g_later
        assign earlier = g_core[i-1].unloaded;
      end

      ladderscope_core #(
          .PROGRAM_FILE(PROGRAM_FILE)
      ) u_core (
          .clk_i         (clk_i),
          .rst_i         (core_rst),
          .start_i       (start[i]),
          .reuse_i       (1'b0),
          .busy_o        (busy[i]),
          .done_o        (done[i]),
          .infinity_o    (unused_infinity),
          .refused_o     (unused_refused),
          .host_en_i     (chosen ? loading : unloading && turn_q[i]),
          .host_we_i     (chosen),
          .host_addr_i   (chosen ? load_addr : unload_addr),
          .host_wdata_i  (load_word),
          .host_rdata_o  (rdata),
          .program_we_i  (program_we_i),
          .program_addr_i(program_addr_i),
          .program_data_i(program_data_i)
      );
    end
  endgenerate

  always @(posedge clk_i) begin
    landing_q <= unloading;
    if (landing_q) pair_q <= {g_core[LAST_CORE].unloaded, pair_q[2*SLOT-1:WORD]};
    else if (pair_free) pair_q <= 0;
    started_q <= core_rst ? 0 : start | (started_q & ~done);
    finished_q <= core_rst ? 0 : done | (finished_q & ~(pair_send ? turn_q : 0));
    if (core_rst) turn_q <= 1;
    else if (pair_send) turn_q <= (turn_q << 1) | (turn_q >> LAST_CORE);
  end
