// Runs the unit on each line of vectors.hex, and compares its result. It ends with PASS or FAIL.
// It waits for done where the unit has one, so it goes on working as you change the unit's latency.
`timescale 1ns / 1ps
module testbench;
@CONSTANTS@

  reg clk = 0, reset = 0, start = 0;
  reg [BITS-1:0] a = 0, b = 0, expected;
  reg [BITS-1:0] vectors[0:3*VECTORS-1];
  wire [RESULT_BITS-1:0] result;
  wire done_pin;
  wire done = done_pin === DONE_LEVEL;

@INSTANCE@

  integer i, cycles, wrong = 0, quickest = LIMIT, slowest = 0;
  reg armed;

  // Inputs change just after a rising edge, and outputs are read just before the next.
  task tick;
    begin
      clk = 1;
      #1;
    end
  endtask

  task settle;
    begin
      #4 clk = 0;
      #5;
    end
  endtask

  task pulse_reset;
    begin
      reset = 1;
      settle;
      tick;
      reset = 0;
    end
  endtask

  initial begin
    $readmemh("vectors.hex", vectors);
    pulse_reset;
    for (i = 0; i < VECTORS; i = i + 1) begin
      repeat (REST) begin
        settle;
        tick;
      end
      {a, b, expected} = {vectors[3*i], vectors[3*i+1], vectors[3*i+2]};
      start = 1;
      settle;
      armed = !EDGE || !done;
      cycles = 0;
      while (HAS_DONE ? !(cycles > 0 && done && armed) && cycles < LIMIT : cycles < LATENCY) begin
        if (!done) armed = 1;
        tick;
        start = LEVEL;
        cycles = cycles + 1;
        settle;
      end
      if (cycles == LIMIT) begin
        $display("FAIL: not done after %0d cycles, for a = %h, b = %h", LIMIT, a, b);
        $finish;
      end
      if (cycles < quickest) quickest = cycles;
      if (cycles > slowest) slowest = cycles;
      if (^expected === 1'bx || result !== expected) begin
        if (wrong < 5) $display("a = %h, b = %h: expected %h, got %h", a, b, expected, result);
        wrong = wrong + 1;
      end
      tick;
      start = 0;
      if (RESTART) pulse_reset;
    end
    if (wrong != 0) $display("FAIL: %0d of %0d results are wrong", wrong, VECTORS);
    else $display("PASS: %0d results, in %0d to %0d cycles", VECTORS, quickest, slowest);
    $finish;
  end
endmodule
