  localparam SLOT_WORDS = (SLOT + 31) / 32;

  reg infinity, refused;
  reg [31:0] word;

  bus_host u_bus ();

  task write(input [12:0] offset, input [31:0] value);
    u_bus.transfer(1, offset, value, word);
  endtask

  task read(input [12:0] offset);
    u_bus.transfer(0, offset, 0, word);
  endtask

  task write_window(input [12:0] offset, input [SLOT-1:0] value);
    integer i;
    for (i = 0; i < SLOT_WORDS; i = i + 1) write(offset + 4 * i, value >> 32 * i);
  endtask

  task write_slot(input integer slot, input [SLOT-1:0] value);
    begin
      write(R_INDEX, slot);
      write_window(R_CONSTANT, value);
    end
  endtask

  task pause(input integer length);
    u_bus.pause(length);
  endtask

  task reset;
    begin
      u_bus.reset;
      pause(WIPE_CYCLES);
      if (u_bus.busy !== 1'b0) $fatal(1, "A reset did not stop the core.");
      read(R_ID);
      if (word !== R_ID_VALUE) $fatal(1, "ID reads as %h.", word);
      write(R_INTERRUPT, R_INTERRUPT_ENABLE);
    end
  endtask

  task write_random(input lambda, input blind);
    begin
      if (RANDOMISED && lambda) write_window(R_LAMBDA, LAMBDA);
      if (BLINDED && blind) write_window(R_BLIND, BLIND);
    end
  endtask

  task write_job;
    integer i, j;
    for (i = 0; i < INPUTS; i = i + 1) begin
      for (j = 0; j < INPUT_SLOTS[16*i+:16]; j = j + 1) begin
        write_window(INPUT_WINDOW[16*i+:16] + WINDOW * j, inputs[i][j*SLOT+:SLOT]);
      end
    end
  endtask

  task start_run(input keep_table);
    begin
      word = R_STATUS_BUSY;
      while (word & R_STATUS_BUSY) read(R_STATUS);
      write(R_CONTROL, R_CONTROL_START | (keep_table ? R_CONTROL_REUSE : 0));
    end
  endtask

  task finish_run;
    integer i, j;
    begin
      u_bus.await(CYCLE_LIMIT);
      read(R_STATUS);
      if (!(word & R_STATUS_DONE)) $fatal(1, "STATUS does not say DONE.");
      {infinity, refused} = {|(word & R_STATUS_INFINITY), |(word & R_STATUS_REFUSED)};
      read(R_CYCLES);
      cycles = word * CLOCK_RATIO;
      for (i = 0; i < RESULTS; i = i + 1) begin
        for (j = SLOT_WORDS - 1; j >= 0; j = j - 1) begin
          read(R_RESULT + WINDOW * i + 4 * j);
          result[i] = {result[i], word};
        end
      end
      write(R_CONTROL, R_CONTROL_ACKNOWLEDGE);
    end
  endtask
