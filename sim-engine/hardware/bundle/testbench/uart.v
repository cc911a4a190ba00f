  localparam BIT_CYCLES = 4;  // far faster than a real line, so that the simulation is short

  reg rx = 1;
  wire tx;

  task send(input [7:0] value);
    integer i;
    for (i = 0; i < 10; i = i + 1) begin
      rx = {1'b1, value, 1'b0} >> i;
      pause(BIT_CYCLES);
    end
  endtask

  // The last five bytes that came, the newest on top, and how many have come in all.
  reg [39:0] received;
  integer count = 0, n;
  always @(negedge tx) begin
    pause(BIT_CYCLES / 2);
    for (n = 0; n < 8; n = n + 1) begin
      pause(BIT_CYCLES);
      received = {tx, received[39:1]};
    end
    pause(BIT_CYCLES);
    count = count + 1;
  end

  task attempt(input writing, input [12:0] offset, input [31:0] wdata, output [31:0] rdata, output failed);
    integer i, expected;
    begin
      @(negedge clk) expected = count + (writing ? 1 : 5);
      send(writing ? "@WRITE@" : "@READ@");
      for (i = 0; i < (writing ? 6 : 2); i = i + 1) send({wdata, 3'd0, offset} >> 8 * i);
      for (i = 0; count < expected; i = i + 1) begin
        if (i > 100 * BIT_CYCLES + @WIPE_CYCLES@) $fatal(1, "No answer came on the serial line.");
        @(negedge clk);
      end
      {rdata, failed} = {received[39:8], (writing ? received[39:32] : received[7:0]) != "@OKAY@"};
    end
  endtask
