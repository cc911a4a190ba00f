  // The modelled host stands still while each of its transfers crosses the bus, so its cycles are
  // the simulator's whatever the bus takes.
  reg [31:0] answer;
  bus_host u_bus ();
  assign u_core.prdata = answer;

  always begin
    #1 clk = 1;
    #1 clk = 0;
    if (rst) u_bus.reset;
    else if (u_core.psel && !u_core.penable) u_bus.transfer(u_core.pwrite, u_core.paddr, u_core.pwdata, answer);
  end
