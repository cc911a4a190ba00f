  reg clk = 0, rst = 1, start = 0, reuse = 0, host_en = 0, host_we = 0;
  reg [ADDR_BITS-1:0] host_addr = 0;
  reg [WORD-1:0] host_wdata = 0;
  wire [WORD-1:0] host_rdata;
  wire busy, done, infinity, refused;

@CLOCK@

  @TOP@ #(
      .PROGRAM_FILE("@FOLDER@/microcode.hex")
  ) u_core (
      .clk_i         (clk),
      .rst_i         (rst),
      .start_i       (start),
      .reuse_i       (reuse),
      .busy_o        (busy),
      .done_o        (done),
      .infinity_o    (infinity),
      .refused_o     (refused),
      .host_en_i     (host_en),
      .host_we_i     (host_we),
      .host_addr_i   (host_addr),
      .host_wdata_i  (host_wdata),
      .host_rdata_o  (host_rdata),
      .program_we_i  (1'b0),
      .program_addr_i({PC_BITS{1'b0}}),
      .program_data_i({INSTRUCTION_BITS{1'b0}})
  );

  // Inputs change on the falling edge, away from the edge that the core samples on.
  task finish_access;
    begin
      @(negedge clk) {host_en, host_we} = 2'b00;
      repeat (HOST_WAIT) @(negedge clk);
    end
  endtask

  task write_slot(input integer slot, input [SLOT-1:0] value);
    integer word;
    begin
      for (word = 0; word < WORDS; word = word + 1) begin
        {host_en, host_we} = 2'b11;
        host_addr = slot * SLOT_STRIDE + word;
        host_wdata = value[word*WORD+:WORD];
        finish_access;
      end
    end
  endtask

  task read_slot(input integer slot, output [SLOT-1:0] value);
    integer word;
    begin
      for (word = 0; word < WORDS; word = word + 1) begin
        host_en   = 1;
        host_addr = slot * SLOT_STRIDE + word;
        finish_access;
        value[word*WORD+:WORD] = host_rdata;
      end
    end
  endtask

  task pause(input integer length);
    repeat (length) @(negedge clk);
  endtask

  task reset;
    begin
      rst = 1;
      pause(2);
      rst = 0;
      pause(WIPE_CYCLES);
      if (busy !== 1'b0) $fatal(1, "A reset did not stop the core.");
    end
  endtask

  task write_random(input lambda, input blind);
    begin
      if (RANDOMISED && lambda) write_slot(LAMBDA_SLOT, LAMBDA);
      if (BLINDED && blind) write_slot(BLIND_SLOT, BLIND);
    end
  endtask

  task write_job;
    integer i, j;
    for (i = 0; i < INPUTS; i = i + 1) begin
      for (j = 0; j < INPUT_SLOTS[16*i+:16]; j = j + 1) write_slot(INPUT_SLOT[16*i+:16] + j, inputs[i][j*SLOT+:SLOT]);
    end
  endtask

  task start_run(input keep_table);
    begin
      {start, reuse} = {1'b1, keep_table};
      @(negedge clk) start = 0;
    end
  endtask

  task finish_run;
    integer i;
    begin
      for (cycles = 0; busy; cycles = cycles + 1) begin
        if (cycles > CYCLE_LIMIT) $fatal(1, "The core has not halted after %0d cycles.", cycles);
        @(negedge clk);
      end
      if (done !== 1'b1) $fatal(1, "done_o did not rise as busy_o fell.");
      for (i = 0; i < RESULTS; i = i + 1) read_slot(RESULT_SLOT + i, result[i]);
    end
  endtask
