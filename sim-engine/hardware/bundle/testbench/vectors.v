// Breaks one run off with a reset, and sees that the core has forgotten its scalar. Then runs the vectors in
// tb/vectors.hex back to back, the long ones only with +all, and fails on a wrong result or cycle count.
// Given +scalar=HEX, +coordinates=N +point0=HEX ... or +inputs=N +input_NAME=HEX ... it does that one run, and
// prints the result.
/* verilator lint_off WIDTH */
module testbench;
  `include "parameters.vh"

  // The lines of one vector in tb/vectors.hex.
  localparam FLAGS = INPUTS, RESULT = FLAGS + 1, CYCLES = RESULT + RESULTS, FIELDS = CYCLES + 1;
  localparam INFINITY_FLAG = 0, REUSE_FLAG = 1, REFUSED_FLAG = 2, LONG_FLAG = 3;
  localparam SLOT = WORD * WORDS;
  localparam WIDE = 1024;

  reg [WIDE-1:0] inputs[0:INPUTS-1];
  reg [SLOT-1:0] result[0:RESULTS-1];
  integer cycles;

@HOST@

  task multiply(input keep_table);
    begin
      write_random(1, 1);
      write_job;
      start_run(keep_table);
      finish_run;
    end
  endtask

  task print_result;
    integer i, chosen;
    begin
      chosen = SELECTOR < 0 ? 0 : inputs[SELECTOR < 0 ? 0 : SELECTOR];
      $write("RESULT ");
      if (refused) $write("refused");
      else if (infinity) $write("infinity");
      else if (VERIFIES[chosen] && result[0]) $write("valid");
      else if (VERIFIES[chosen]) $write("invalid");
      else for (i = 0; i < TASK_RESULTS[4*chosen+:4]; i = i + 1) begin
        if (i > 0) $write(",");
        $write("%h", result[i][RESULT_BITS-1:0]);
      end
      $display(" CYCLES %0d", cycles);
    end
  endtask

  reg [WIDE-1:0] constants[0:2*CONSTANTS-1];
  reg [WIDE-1:0] vectors[0:FIELDS*VECTORS-1];

  task load_constants;
    integer i;
    for (i = 0; i < CONSTANTS; i = i + 1) write_slot(constants[2*i], constants[2*i+1]);
  endtask

  task expect_refusal(input [8*20-1:0] lacking);
    begin
      start_run(0);
      finish_run;
      if (refused !== 1'b1) $fatal(1, "The core ran without %0s.", lacking);
      $display("refused without %0s", lacking);
    end
  endtask

  task break_off;
    begin
      write_random(1, 1);
      write_job;
      start_run(0);
      pause(BREAK_AFTER);
      reset;
      // A peripheral's wipe takes its host's constants too.
      if (HOSTED) load_constants;
      if (GUARDED) write_random(1, 1);
      if (GUARDED) expect_refusal(NEEDED);
      if (GUARDED && RANDOMISED) begin
        reset;
        write_random(0, 1);
        write_job;
        expect_refusal("a random factor");
      end
      if (GUARDED && BLINDED) begin
        reset;
        write_random(1, 0);
        write_job;
        expect_refusal("a blinding factor");
      end
    end
  endtask

  task take_inputs(input integer at);
    integer i;
    for (i = 0; i < INPUTS; i = i + 1) inputs[i] = vectors[at+i];
  endtask

  task check_vector(input integer at);
    reg right;
    integer i;
    begin
      take_inputs(at);
      multiply(vectors[at+FLAGS][REUSE_FLAG]);
      right = refused === vectors[at+FLAGS][REFUSED_FLAG]
          && (refused || infinity === vectors[at+FLAGS][INFINITY_FLAG]);
      for (i = 0; i < vectors[at+FLAGS][7:4]; i = i + 1) begin
        right = right && (refused || infinity || result[i] === vectors[at+RESULT+i]);
      end
      if (!right || cycles != vectors[at+CYCLES]) print_result;
      if (!right) $fatal(1, "Vector %0d gives the wrong %0s.", at / FIELDS, OUTCOME);
      if (cycles != vectors[at+CYCLES]) begin
        $fatal(1, "Vector %0d should take %0d cycles.", at / FIELDS, vectors[at+CYCLES]);
      end
      if (refused) $display("vector %0d: rightly refused, %0d cycles", at / FIELDS, cycles);
      else $display("vector %0d: right %0s, %0d cycles", at / FIELDS, OUTCOME, cycles);
      $fflush;
    end
  endtask

  reg [WIDE-1:0] value;
  integer taken, i, count, left_out;

  // The core checks the rest, but it has no wires for these bits.
  task take(input integer at);
    begin
      if (at < 0) $fatal(1, "This core takes no such input.");
      if (value >> INPUT_BITS[16*at+:16] != 0) begin
        if (at == SCALAR) $fatal(1, "SCALAR has more than %0d bits.", INPUT_BITS[16*at+:16]);
        if (at >= POINT && at < POINT + COORDINATES) $fatal(1, "A coordinate of POINT is not reduced.");
        $fatal(1, "One of INPUTS has more than %0d bits.", INPUT_BITS[16*at+:16]);
      end
      inputs[at] = value;
      taken = taken + 1;
    end
  endtask

  initial begin
    if (CONSTANTS > 0) $readmemh("tb/constants.hex", constants);
    $readmemh("tb/vectors.hex", vectors);
    reset;
    load_constants;

    take_inputs(0);
    taken = 0;
@ARGUMENTS@
    if ($value$plusargs("inputs=%d", count) && count != taken) $fatal(1, "INPUTS has a name that this core lacks.");
    if ($value$plusargs("scalar=%h", value)) take(SCALAR);
    if ($value$plusargs("coordinates=%d", count)) begin
      if (count != COORDINATES) begin
        $fatal(1, "POINT takes %0d coordinate(s), with a comma between them.", COORDINATES);
      end
      if ($value$plusargs("point0=%h", value)) take(POINT + 0);
      if ($value$plusargs("point1=%h", value)) take(POINT + 1);
      if ($value$plusargs("point2=%h", value)) take(POINT + 2);
      if ($value$plusargs("point3=%h", value)) take(POINT + 3);
    end
    if (taken == 0) begin
      break_off;
      left_out = 0;
      for (i = 0; i < VECTORS; i = i + 1) begin
        if (vectors[FIELDS*i+FLAGS][LONG_FLAG] && !$test$plusargs("all")) left_out = left_out + 1;
        else check_vector(FIELDS * i);
      end
      if (left_out > 0) $display("%0d long vectors were left out: make sim-verilator runs them.", left_out);
      $display("PASS: %0d vectors", VECTORS - left_out);
    end else begin
      if (WARM) multiply(0);
      multiply(WARM);
      print_result;
      if (refused) $fatal(1, "The core refuses: %0s.", REFUSAL);
    end
    $finish(0);
  end
endmodule
