// Gives the unit instructions from a scalar multiplication, one after another with no gap, and
// checks the words that it writes and the cycles that it takes.
module testbench;
  parameter VECTORS = 1;
  localparam COLUMNS = 8, PATIENCE = 100;

  reg [31:0] vectors[0:VECTORS*COLUMNS-1];
  reg clk = 0, rst = 1, start = 0, finished;
  reg [31:0] instruction, rd, rs, mask, base, rd_after, rs_after;
  wire write_rd, write_rs, done;
  wire [31:0] result;
  integer vector, at, cycles;

  execute_stage u_stage (
      .clk_i        (clk),
      .rst_i        (rst),
      .start_i      (start),
      .instruction_i(instruction[15:0]),
      .rd_i         (rd),
      .rs_i         (rs),
      .mask_i       (mask),
      .base_i       (base),
      .write_rd_o   (write_rd),
      .write_rs_o   (write_rs),
      .done_o       (done),
      .result_o     (result)
  );

  task tick;
    begin
      #1 clk = 1;
      #1 clk = 0;
    end
  endtask

  initial begin
    $readmemh("tb/vectors.hex", vectors);
    tick;
    rst = 0;
    for (vector = 0; vector < VECTORS; vector = vector + 1) begin
      at = vector * COLUMNS;
      {instruction, rd, rs} = {vectors[at], vectors[at+1], vectors[at+2]};
      {mask, base} = {vectors[at+3], vectors[at+4]};
      if (^instruction === 1'bx) $fatal(1, "Vector %0d is missing.", vector);
      {rd_after, rs_after, finished} = {rd, rs, 1'b0};
      for (cycles = 0; finished !== 1'b1 && cycles < PATIENCE; cycles = cycles + 1) begin
        start = cycles == 0;
        #1 finished = done;
        if (write_rd) rd_after = result;
        if (write_rs) rs_after = result;
        tick;
      end
      if ({rd_after, rs_after} !== {vectors[at+5], vectors[at+6]}) begin
        $fatal(1, "Vector %0d gives rd = %h and rs = %h, and should give %h and %h.", vector,
               rd_after, rs_after, vectors[at+5], vectors[at+6]);
      end
      if (cycles !== vectors[at+7]) begin
        $fatal(1, "Vector %0d should take %0d cycles, and takes %0d.", vector, vectors[at+7], cycles);
      end
    end
    $display("PASS: %0d vectors", VECTORS);
    $finish;
  end
endmodule
