# Fails if the routed design misses timing. Vivado itself would only warn, and write a bitstream.
foreach {kind check} {max setup min hold} {
    set path [get_timing_paths -delay_type $kind -max_paths 1]
    set slack [expr {[llength $path] > 0 ? [get_property SLACK $path] : ""}]
    if {$slack eq ""} {
        # Logic without registers has no hold check.
        if {$check eq "hold"} continue
        error "No path was timed. Are the clocks constrained?"
    }
    puts "Worst $check slack: $slack ns"
    if {$slack < 0} {
        error "Timing is missed: the $check slack is $slack ns."
    }
}
if {[string match "*Timing constraints are not met*" [report_timing_summary -return_string]]} {
    error "Timing is missed: a clock is too fast for one of the cells."
}
