# Projects, constraints, implementation and programming.
set files {}
set step none
set clocks {}
set properties {}

proc advance {from to} {
    require {$::step in $from} "$to cannot follow $::step"
    set ::step $to
}

proc verilog_of {module} {
    foreach path [lsearch -all -inline $::files *.v] {
        if {[regexp "\nmodule $module\\M(.*?)\nendmodule" [read_text $path] text]} { return $text }
    }
    error "there is no module $module"
}

proc ports_of {module {directions {input|output}}} {
    set pattern "^ +(?:$directions) +(?:wire|reg) +(?:\\\[.*\\\] *)?(\\w+)"
    return [lmap {line name} [regexp -all -inline -line $pattern [verilog_of $module]] { set name }]
}

proc require_hierarchy {module} {
    foreach {line used} [regexp -all -inline -line {^ +(\w+) (?:#\(|u_\w+ \()} [verilog_of $module]] {
        if {$used ni {BUFG MMCME2_BASE PS7}} { require_hierarchy $used }
    }
}

proc add_paths {paths} {
    foreach path $paths {
        require {[file isfile $path]} "there is no file $path"
        lappend ::files [file normalize $path]
    }
}

proc slack {name} {
    return [expr {[info exists ::env($name)] ? $::env($name) : 0.5}]
}

command create_project {-part: -force -in_memory -ip -rtl_kernel} 0 2 {
    advance none project
    set ::project [file normalize [lindex $words 1]]/[lindex $words 0]
}
command add_files {-fileset: -of_objects: -norecurse -copy_to: -force -scan_for_includes} 1 99 {
    advance project project
    add_paths [concat {*}$words]
}
command read_verilog {} 1 1 { add_paths [lindex $words 0] }
command read_xdc {} 1 1 { add_paths [lindex $words 0] }
command get_files {} 1 1 {
    set found [lsearch -all -inline $::files */[lindex $words 0]]
    require {[llength $found] == 1} "the project has no file $words"
    return $found
}
command get_runs {} 1 1 { among run $words {synth_1 impl_1} }
command get_filesets {} 1 1 { among fileset $words {sources_1 constrs_1} }
command current_project {} 0 0 { return project }
command current_fileset {} 0 0 { return sources_1 }
command set_msg_config {-id: -string: -severity: -limit: -new_severity: -suppress -regexp} 0 0

constraint set_property {-dict:} 1 3 {
    require {[llength $words] == ([info exists o(-dict)] ? 1 : 3)} "set_property: wrong arguments"
    set pairs [expr {[info exists o(-dict)] ? $o(-dict) : [lrange $words 0 1]}]
    dict for {name value} $pairs {
        if {[string match *.TCL.PRE $name]} { require {[file isfile $value]} "there is no file $value" }
        dict set ::properties [lindex $words end] [string toupper $name] $value
    }
}
command get_property {} 2 2 {
    lassign $words name object
    if {[dict exists $::properties $object $name]} { dict get $::properties $object $name }
}

constraint current_design {} 0 0 { return design }
constraint all_inputs {} 0 0 { ports_of $::top input }
constraint all_outputs {} 0 0 { ports_of $::top output }
constraint get_ports {} 1 1 { among port $words [ports_of $::top] }
constraint get_pins {} 1 1 {
    regexp {(\w+)/(\w+)} $words whole cell pin
    require {[regexp "\\m$cell \\(\[^;\]*\\.$pin *\\(" [verilog_of $::top]]} "there is no pin $words"
    return $words
}
constraint get_clocks {-regexp -nocase -filter: -of_objects: -include_generated_clocks} 0 1 {
    expr {[info exists o(-of_objects)] ? $o(-of_objects) : [among clock $words $::clocks]}
}
constraint create_clock {-period: -name: -waveform: -add} 0 1 {
    require {$o(-period) > 0} "a clock needs a period"
    lappend ::clocks $o(-name)
}
constraint create_generated_clock {
    -name: -source: -edges: -divide_by: -multiply_by: -combinational -duty_cycle: -invert -edge_shift:
    -add -master_clock:
} 1 1
constraint set_false_path {-setup -hold -rise -fall -reset_path -from: -to: -through:} 0 0
constraint set_max_delay {-rise -fall -reset_path -from: -to: -through: -datapath_only} 1 1 {
    lappend ::clocks virtual
}

command synth_design {-name: -part: -constrset: -top: -generic: -flatten_hierarchy: -directive: -mode:} 0 0 {
    advance project synthesised
    set ::top $o(-top)
    set ::mode [expr {[info exists o(-mode)] ? [among mode $o(-mode) {default out_of_context}] : "default"}]
    require_hierarchy $::top
    foreach path [lsearch -all -inline $::files *.v] {
        foreach {match image} [regexp -all -inline {PROGRAM_FILE *= "([^"]+)"} [read_text $path]] {
            require {[lsearch $::files */$image] >= 0} "the project has no file $image"
        }
    }
    foreach path [lsearch -all -inline $::files *.xdc] { $::xdc eval [read_text $path] }
}
command opt_design {} 0 0 { advance synthesised optimised }
command place_design {} 0 0 { advance optimised placed }
command phys_opt_design {} 0 0 { advance placed placed }
command route_design {} 0 0 { advance placed routed }
command write_checkpoint {-force -cell: -incremental_synth} 1 1 { touch [lindex $words 0] }
command report_utilization {-file: -append -return_string -hierarchical} 0 0 { touch $o(-file) }
command report_timing_summary {-delay_type: -max_paths: -file: -append -return_string -warn_on_violation} 0 0 {
    if {[info exists o(-file)]} { touch $o(-file) }
    expr {[slack PULSE_SLACK] < 0 ? "Timing constraints are not met." : "All user specified timing constraints are met."}
}
command get_timing_paths {-from: -to: -through: -delay_type: -setup -hold -max_paths: -nworst:} 0 0 {
    advance routed routed
    set kind [among "delay type" $o(-delay_type) {max min}]
    dict set ::properties $kind SLACK [slack [dict get {max SETUP_SLACK min HOLD_SLACK} $kind]]
    if {[llength $::clocks]} { return $kind }
}
command write_bitstream {-force -raw_bitfile -no_binary_bitfile -mask_file -readback_file} 1 1 {
    advance routed routed
    require {$::mode eq "default"} "a design out of context has no bitstream"
    foreach port [ports_of $::top] {
        foreach name {PACKAGE_PIN IOSTANDARD} {
            require {[dict exists $::properties $port $name]} "the port $port has no $name"
        }
    }
    touch [lindex $words 0]
}
command write_hw_platform {-fixed -force -include_bit -minimal} 1 1 { touch [lindex $words 0] }

command open_hw_manager {} 0 0 { advance none manager }
command connect_hw_server {} 0 0 { advance manager server }
command open_hw_target {} 0 0 { advance server target }
command get_hw_devices {} 1 1 { lsearch -all -inline {arm_dap_0 xc7a35t_0 xc7a100t_0 xc7z010_1 xc7z020_1} [lindex $words 0] }
command program_hw_devices {} 1 1 {
    advance target target
    require {[file isfile [dict get $::properties $words PROGRAM.FILE]]} "there is no bitstream"
}
command close_hw_manager {} 0 0 { advance target none }
