# @WHAT@
# Usage: vivado -mode batch -source build.tcl@ARGUMENTS@
# Vivado exits with an error if any step fails, or if timing is missed.
cd [file dirname [file normalize [info script]]]

set part @PART@
set top @TOP@
set sources {
@SOURCES@
}

# Nothing of an earlier build may pass for the result of this one.
file delete -force build/vivado @PRODUCTS@
file mkdir build
create_project -force -part $part ladderscope build/vivado
add_files -norecurse $sources
@LANGUAGE@
add_files -norecurse -fileset constrs_1 @CONSTRAINTS@
source boards/project.tcl
@BLOCK_DESIGN@
set_property top $top [current_fileset]

synth_design -top $top -part $part@MODE@
opt_design
place_design
phys_opt_design
route_design
write_checkpoint -force build/routed.dcp
report_utilization -file build/utilization.txt
report_timing_summary -file build/timing.txt
source boards/check_timing.tcl
@FINISH@
