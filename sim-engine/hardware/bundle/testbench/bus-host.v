// The hardware, and a host on its bus. The host's signals change on the clock's falling edge.
/* verilator lint_off WIDTH */
module bus_host;
  reg core_clk = 0, clk = 0, rst = 1;
  wire busy, ended;

  // Where the cores have a clock of their own, it is twice as fast as the bus.
  always begin
    #1 core_clk = !core_clk;
    if (@CLOCK_RATIO@ == 1 || core_clk) clk = !clk;
  end

  task pause(input integer cycles);
    repeat (cycles) @(negedge clk);
  endtask

  task reset;
    begin
      @(negedge clk) rst = 1;
      pause(2);
      rst = 0;
      pause(2);
    end
  endtask

  // Until a run has ended.
  task await(input [63:0] limit);
    reg [63:0] waited;
    for (waited = 0; ended !== 1'b1; waited = waited + 1) begin
      if (waited > limit) $fatal(1, "The core has not halted after %0d cycles.", waited);
      @(negedge clk);
    end
  endtask

  task transfer(input writing, input [12:0] offset, input [31:0] wdata, output [31:0] rdata);
    reg failed;
    begin
      attempt(writing, offset, wdata, rdata, failed);
      if (failed !== 1'b0) $fatal(1, "The %0s at offset %h failed.", writing ? "write" : "read", offset);
    end
  endtask

@BUS@
endmodule
