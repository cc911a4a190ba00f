  reg psel = 0, penable = 0, pwrite = 0;
  reg [12:0] paddr = 0;
  reg [31:0] pwdata = 0;
  wire [31:0] prdata;
  wire pready, pslverr, irq;

  task attempt(input writing, input [12:0] offset, input [31:0] wdata, output [31:0] rdata, output failed);
    begin
      @(negedge clk) {psel, pwrite, paddr, pwdata} = {1'b1, writing, offset, wdata};
      @(negedge clk) penable = 1;
      while (!pready) @(negedge clk);
      @(posedge clk) {rdata, failed} = {prdata, pslverr};
      @(negedge clk) {psel, penable} = 0;
    end
  endtask
