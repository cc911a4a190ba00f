# The IP integrator: which pins each cell has, and that every input which matters has one driver.
set CATALOGUE {
    processing_system7:5.5 {in {M_AXI_GP0_ACLK IRQ_F2P} out {FCLK_CLK0 FCLK_RESET0_N} buses M_AXI_GP0}
    clk_wiz:6.0 {in clk_in1 out {clk_out1 clk_out2 locked} buses {}}
    proc_sys_reset:5.0 {in {slowest_sync_clk ext_reset_in dcm_locked} out {interconnect_aresetn peripheral_aresetn} buses {}}
    axi_protocol_converter:2.1 {in {aclk aresetn} out {} buses {S_AXI M_AXI}}
}
set cells {}
set external {}
set connected {}

# The pins that exist only when a setting asks for them.
set OPTIONAL {clk_out2 CONFIG.CLKOUT2_USED IRQ_F2P CONFIG.PCW_IRQ_F2P_INTR FCLK_CLK0 CONFIG.PCW_EN_CLK0_PORT}

proc pins {kind} {
    set found {}
    dict for {cell sorts} $::cells {
        foreach pin [dict get $sorts $kind] {
            if {![dict exists $::OPTIONAL $pin] || [dict exists $::properties $cell [dict get $::OPTIONAL $pin]]} {
                lappend found $cell/$pin
            }
        }
    }
    dict for {port sort} $::external { if {$sort eq $kind} { lappend found $port } }
    return $found
}

proc connect {ends} {
    foreach end $ends {
        require {$end ni $::connected} "$end is connected twice"
        lappend ::connected $end
    }
}

command create_bd_design {-dir: -cell:} 1 1 {
    advance project project
    set ::design $words
}
command create_bd_cell {-vlnv: -type: -reference: -revision:} 1 1 {
    if {[among type $o(-type) {ip module}] eq "ip"} {
        set ip [among IP [string map {xilinx.com:ip: ""} $o(-vlnv)] [dict keys $::CATALOGUE]]
        dict set ::cells $words [dict get $::CATALOGUE $ip]
        # The Clocking Wizard brings its own constraint.
        if {[string match clk_wiz* $ip]} { lappend ::clocks wizard }
    } else {
        require_hierarchy $o(-reference)
        foreach {sort direction} {in input out output} {
            dict set ::cells $words $sort [lsearch -all -inline -not [ports_of $o(-reference) $direction] s_axi_*]
        }
        dict set ::cells $words buses [expr {"s_axi_awaddr" in [ports_of $o(-reference)] ? "s_axi" : ""}]
    }
}
command apply_bd_automation {-rule: -config: -dict: -opts:} 1 1
command create_bd_port {-from: -to: -dir: -type: -freq_hz:} 1 1 {
    dict set ::external $words [dict get {I out O in} $o(-dir)]
}
command get_bd_cells {} 1 1 { among cell $words [dict keys $::cells] }
command get_bd_ports {} 1 1 { among port $words [dict keys $::external] }
command get_bd_pins {} 1 1 { among pin $words [concat [pins in] [pins out]] }
command get_bd_intf_pins {} 1 1 { among interface $words [pins buses] }
command get_bd_addr_spaces {} 1 1 { among cell [file dirname $words] [dict keys $::cells] }
command get_bd_addr_segs {} 1 1 { among interface [file dirname $words] [pins buses] }
command connect_bd_net {} 2 99 {
    set drivers [lmap end $words { expr {$end in [pins out] ? $end : [continue]} }]
    require {[llength $drivers] == 1} "a net needs one driver: $words"
    connect $words
}
command connect_bd_intf_net {-intf_net: -boundary_type:} 2 2 { connect $words }
command assign_bd_address {-target_address_space: -offset: -range: -force} 1 1 {
    require {$o(-offset) % $o(-range) == 0} "the address is not aligned"
    require {$o(-offset) >= 0x40000000 && $o(-offset) < 0x80000000} "the address is outside M_AXI_GP0"
}
command validate_bd_design {} 0 0 {
    foreach end [concat [pins in] [pins buses]] { require {$end in $::connected} "$end is not connected" }
}
command save_bd_design {} 0 0 { lappend ::files /$::design.bd }
command generate_target {-force} 2 2 {
    set folder $::project.gen/sources_1/bd/$::design/hw_handoff
    file mkdir $folder
    # As Vivado divides the 1600 MHz that it takes the PLL to have when it knows no board.
    set channel [open $folder/$::design.hwh w]
    foreach n {0 1} { puts $channel "<PARAMETER NAME=\"PCW_FCLK0_PERIPHERAL_DIVISOR$n\" VALUE=\"4\"/>" }
    close $channel
}
command make_wrapper {-top -testbench -inst_template -fileset: -import -force -files:} 0 0 {
    set path $::project.gen/${::design}_wrapper.v
    set channel [open $path w]
    puts $channel "\nmodule ${::design}_wrapper ("
    dict for {port sort} $::external { puts $channel "  [dict get {in output out input} $sort] wire $port" }
    puts $channel ");\nendmodule"
    close $channel
    return $path
}
