// Breaks one run off with a reset, and sees that the core has forgotten its scalar. Then runs the vectors in
// tb/vectors.hex back to back, the long ones only with +all, and fails on a wrong result or cycle count.
// Given +scalar=HEX or +coordinates=N +point0=HEX ... it runs that one multiplication, and prints the result.
/* verilator lint_off WIDTH */
module testbench;
  `include "parameters.vh"

  // The lines of one vector in tb/vectors.hex.
  localparam SCALAR = 0, POINT = 1, FLAGS = POINT + COORDINATES, RESULT = FLAGS + 1;
  localparam CYCLES = RESULT + COORDINATES, FIELDS = CYCLES + 1;
  localparam INFINITY_FLAG = 0, REUSE_FLAG = 1, REFUSED_FLAG = 2, LONG_FLAG = 3;
  localparam SLOT = WORD * WORDS;
  localparam WIDE = 1024;

  reg [WIDE-1:0] k, point[0:3];
  reg [SLOT-1:0] result[0:COORDINATES-1];
  integer cycles;

@HOST@

  task multiply(input keep_table);
    begin
      if (RANDOMISED) write_lambda;
      write_job;
      start_run(keep_table);
      finish_run;
    end
  endtask

  task print_result;
    integer i;
    begin
      $write("RESULT ");
      if (refused) $write("refused");
      else if (infinity) $write("infinity");
      else for (i = 0; i < COORDINATES; i = i + 1) begin
        if (i > 0) $write(",");
        $write("%h", result[i][FIELD_BITS-1:0]);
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
      if (RANDOMISED) write_lambda;
      write_job;
      start_run(0);
      pause(BREAK_AFTER);
      reset;
      // A peripheral's wipe takes its host's constants too.
      if (HOSTED) load_constants;
      if (GUARDED && RANDOMISED) write_lambda;
      if (GUARDED) expect_refusal("a scalar");
      if (GUARDED && RANDOMISED) begin
        reset;
        write_job;
        expect_refusal("a random factor");
      end
    end
  endtask

  task take_inputs(input integer at);
    integer i;
    begin
      k = vectors[at+SCALAR];
      for (i = 0; i < COORDINATES; i = i + 1) point[i] = vectors[at+POINT+i];
    end
  endtask

  task check_vector(input integer at);
    reg right;
    integer i;
    begin
      take_inputs(at);
      multiply(vectors[at+FLAGS][REUSE_FLAG]);
      right = refused === vectors[at+FLAGS][REFUSED_FLAG]
          && (refused || infinity === vectors[at+FLAGS][INFINITY_FLAG]);
      for (i = 0; i < COORDINATES; i = i + 1) begin
        right = right && (refused || infinity || result[i] === vectors[at+RESULT+i]);
      end
      if (!right || cycles != vectors[at+CYCLES]) print_result;
      if (!right) $fatal(1, "Vector %0d gives the wrong point.", at / FIELDS);
      if (cycles != vectors[at+CYCLES]) begin
        $fatal(1, "Vector %0d should take %0d cycles.", at / FIELDS, vectors[at+CYCLES]);
      end
      $display("vector %0d: %0s, %0d cycles", at / FIELDS, refused ? "rightly refused" : "right point", cycles);
      $fflush;
    end
  endtask

  // The core checks the rest, but it has no wires for these bits.
  task check_widths;
    integer i;
    begin
      if (k >> SCALAR_BITS != 0) $fatal(1, "SCALAR has more than %0d bits.", SCALAR_BITS);
      for (i = 0; i < COORDINATES; i = i + 1) begin
        if (point[i] >> COORDINATE_BITS != 0) $fatal(1, "A coordinate of POINT is not reduced.");
      end
    end
  endtask

  reg [WIDE-1:0] value;
  integer given, i, count, left_out;

  initial begin
    if (CONSTANTS > 0) $readmemh("tb/constants.hex", constants);
    $readmemh("tb/vectors.hex", vectors);
    reset;
    load_constants;

    take_inputs(0);
    given = $value$plusargs("scalar=%h", k);
    if ($value$plusargs("coordinates=%d", count)) begin
      if (count != COORDINATES) begin
        $fatal(1, "POINT takes %0d coordinate(s), with a comma between them.", COORDINATES);
      end
      if ($value$plusargs("point0=%h", value)) point[0] = value;
      if ($value$plusargs("point1=%h", value)) point[1] = value;
      if ($value$plusargs("point2=%h", value)) point[2] = value;
      if ($value$plusargs("point3=%h", value)) point[3] = value;
      given = 1;
    end
    if (given == 0) begin
      break_off;
      left_out = 0;
      for (i = 0; i < VECTORS; i = i + 1) begin
        if (vectors[FIELDS*i+FLAGS][LONG_FLAG] && !$test$plusargs("all")) left_out = left_out + 1;
        else check_vector(FIELDS * i);
      end
      if (left_out > 0) $display("%0d long vectors were left out: make sim-verilator runs them.", left_out);
      $display("PASS: %0d vectors", VECTORS - left_out);
    end else begin
      check_widths;
      if (WARM) multiply(0);
      multiply(WARM);
      print_result;
      if (refused) $fatal(1, "The core refuses: %0s.", REFUSAL);
    end
    $finish(0);
  end
endmodule
