  reg awvalid = 0, wvalid = 0, arvalid = 0, bready = 1, rready = 1;
  reg [12:0] awaddr = 0, araddr = 0;
  reg [31:0] wdata = 0;
  reg [3:0] wstrb = 4'hf;
  reg [2:0] awprot = 0, arprot = 0;
  wire awready, wready, bvalid, arready, rvalid, irq;
  wire [1:0] bresp, rresp;
  wire [31:0] rdata;

  always @(posedge clk) begin
    if (awready) awvalid <= 0;
    if (wready) wvalid <= 0;
    if (arready) arvalid <= 0;
  end

  task attempt(input writing, input [12:0] offset, input [31:0] sent, output [31:0] got, output failed);
    begin
      @(negedge clk);
      if (writing) {awvalid, awaddr, wvalid, wdata} = {1'b1, offset, 1'b1, sent};
      else {arvalid, araddr} = {1'b1, offset};
      while (!(writing ? bvalid : rvalid)) @(negedge clk);
      {got, failed} = {rdata, (writing ? bresp : rresp) != 0};
    end
  endtask
