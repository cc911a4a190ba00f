// Streams the jobs of tb/vectors.hex through the system twice. First the clocks are in step, and each
// result must come in the simulator's cycle. Then they are unrelated and results are taken late, and
// each must still be right. Given +scalar=HEX or +point0=HEX it runs that one job, and prints its result.
// Only the first QUICK jobs run unless +all is given.
/* verilator lint_off WIDTH */
module testbench;
  `include "parameters.vh"

  localparam FIELDS = 4, SCALAR = 0, X = 1, RESULT = 2, CYCLE = 3;

  reg clk = 0, sys_clk = 0, in_step = 1, rst = 1, job_valid = 0, result_ready = 1;
  reg [255:0] job_scalar = 0, job_x = 0;
  wire job_ready, result_valid;
  wire [254:0] result;

  always begin
    #10 clk = !clk;
    if (in_step && clk) sys_clk = !sys_clk;
  end
  always #23 if (!in_step) sys_clk = !sys_clk;

  ladderscope_system #(
      .PROGRAM_FILE("rtl/microcode.hex")
  ) u_system (
      .clk_i         (clk),
      .sys_clk_i     (sys_clk),
      .rst_i         (rst),
      .job_valid_i   (job_valid),
      .job_ready_o   (job_ready),
      .job_scalar_i  (job_scalar),
      .job_x_i       (job_x),
      .result_valid_o(result_valid),
      .result_ready_i(result_ready),
      .result_o      (result),
      .program_we_i  (1'b0),
      .program_addr_i({PC_BITS{1'b0}}),
      .program_data_i({INSTRUCTION_BITS{1'b0}})
  );

  reg [1023:0] vectors[0:FIELDS*VECTORS-1];
  reg [1023:0] value;
  integer given, count, sent, received, cycles;

  task check_result;
    if (given) begin
      $display("RESULT %h CYCLES %0d", result, cycles);
    end else begin
      if (result !== vectors[FIELDS*received+RESULT]) $fatal(1, "Vector %0d gives the wrong point.", received);
      if (!in_step) $display("vector %0d: right point, with unrelated clocks", received);
      else if (cycles == vectors[FIELDS*received+CYCLE]) $display("vector %0d: right point, %0d cycles", received, cycles);
      else $fatal(1, "Vector %0d should take %0d cycles, not %0d.", received, vectors[FIELDS*received+CYCLE], cycles);
      $fflush;
    end
  endtask

  // Inputs change on the falling edge. `cycles` counts the cores' clock, from the first job.
  task stream(input integer jobs);
    begin
      rst = 1;
      repeat (4) @(negedge sys_clk);
      rst = 0;
      repeat (WIPE_CYCLES) @(negedge sys_clk);
      {sent, received} = 0;
      for (cycles = 0; received < jobs; cycles = cycles + 2) begin
        if (cycles > CYCLE_LIMIT) $fatal(1, "The system has not finished after %0d cycles.", cycles);
        job_valid = sent < jobs;
        if (job_valid) {job_scalar, job_x} = {vectors[FIELDS*sent+SCALAR][255:0], vectors[FIELDS*sent+X][255:0]};
        result_ready = in_step || cycles % 64 == 0;
        #1;
        if (job_valid && job_ready) sent = sent + 1;
        if (result_valid && result_ready) begin
          check_result;
          received = received + 1;
        end
        @(negedge sys_clk);
      end
    end
  endtask

  initial begin
    $readmemh("tb/vectors.hex", vectors);
    given = 0;
    if ($value$plusargs("scalar=%h", value)) {given, vectors[SCALAR]} = {32'd1, value};
    if ($value$plusargs("point0=%h", value)) {given, vectors[X]} = {32'd1, value};
    if ($value$plusargs("coordinates=%d", count) && count != 1) $fatal(1, "POINT takes 1 coordinate.");
    if (vectors[SCALAR] >> 256 != 0) $fatal(1, "SCALAR has more than 256 bits.");
    if (vectors[X] >> 256 != 0) $fatal(1, "POINT has more than 256 bits.");
    count = $test$plusargs("all") ? VECTORS : QUICK;
    stream(given ? 1 : count);
    if (!given) begin
      in_step = 0;
      stream(count);
      if (count < VECTORS) $display("%0d long vectors were left out: make sim-verilator runs them.", VECTORS - count);
      $display("PASS: %0d vectors", count);
    end
    $finish(0);
  end
endmodule
