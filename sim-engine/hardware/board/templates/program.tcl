# Loads the bitstream over JTAG, until the power goes.
# Usage, from the bundle's folder: vivado -mode batch -source boards/program.tcl
open_hw_manager
connect_hw_server
open_hw_target
set device [lindex [get_hw_devices @DEVICE@*] 0]
if {$device eq ""} {
    error "There is no @DEVICE@ on the JTAG chain."
}
set_property PROGRAM.FILE @BITSTREAM@ $device
program_hw_devices $device
close_hw_manager
