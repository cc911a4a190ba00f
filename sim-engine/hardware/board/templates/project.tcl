# What a Vivado project needs besides its Verilog and constraints. build.tcl and FuseSoC both source it.
set bundle [file dirname [file dirname [file normalize [info script]]]]

@PROGRAM@
# For builds that are launched as runs, from the GUI or by FuseSoC.
set_property STEPS.WRITE_BITSTREAM.TCL.PRE $bundle/boards/check_timing.tcl [get_runs impl_1]
