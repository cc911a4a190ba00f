# The Zynq's ARM, and the hardware on its first AXI port. Source this in a project that has the Verilog.
create_bd_design @DESIGN@

create_bd_cell -type ip -vlnv xilinx.com:ip:processing_system7:5.5 ps
set preset [expr {[get_property BOARD_PART [current_project]] ne ""}]
apply_bd_automation -rule xilinx.com:bd_rule:processing_system7 \
    -config [list make_external "FIXED_IO, DDR" apply_board_preset $preset Master Disable Slave Disable] \
    [get_bd_cells ps]
set_property -dict {
    CONFIG.PCW_USE_M_AXI_GP0 1
    CONFIG.PCW_USE_FABRIC_INTERRUPT 1
    CONFIG.PCW_IRQ_F2P_INTR 1
@PROCESSOR_CLOCK@
} [get_bd_cells ps]

create_bd_cell -type ip -vlnv xilinx.com:ip:clk_wiz:6.0 clocks
set_property -dict {
    CONFIG.USE_RESET false
@WIZARD_INPUT@
    CONFIG.CLKOUT1_REQUESTED_OUT_FREQ @BUS_MHZ@
@CORE_CLOCK@
} [get_bd_cells clocks]

create_bd_cell -type ip -vlnv xilinx.com:ip:proc_sys_reset:5.0 resets

create_bd_cell -type ip -vlnv xilinx.com:ip:axi_protocol_converter:2.1 bridge
set_property -dict {CONFIG.SI_PROTOCOL AXI3 CONFIG.MI_PROTOCOL AXI4LITE} [get_bd_cells bridge]

create_bd_cell -type module -reference @MODULE@ @CELL@

@CLOCK_NET@
connect_bd_net [get_bd_pins clocks/clk_out1] [get_bd_pins ps/M_AXI_GP0_ACLK] \
    [get_bd_pins resets/slowest_sync_clk] [get_bd_pins bridge/aclk] [get_bd_pins @CELL@/aclk]
connect_bd_net [get_bd_pins clocks/locked] [get_bd_pins resets/dcm_locked]
connect_bd_net [get_bd_pins ps/FCLK_RESET0_N] [get_bd_pins resets/ext_reset_in]
connect_bd_net [get_bd_pins resets/interconnect_aresetn] [get_bd_pins bridge/aresetn]
connect_bd_net [get_bd_pins resets/peripheral_aresetn] [get_bd_pins @CELL@/aresetn]
connect_bd_net [get_bd_pins @CELL@/irq] [get_bd_pins ps/IRQ_F2P]
@MORE_NETS@
connect_bd_intf_net [get_bd_intf_pins ps/M_AXI_GP0] [get_bd_intf_pins bridge/S_AXI]
connect_bd_intf_net [get_bd_intf_pins bridge/M_AXI] [get_bd_intf_pins @CELL@/s_axi]
assign_bd_address -offset @BASE@ -range @RANGE@ \
    -target_address_space [get_bd_addr_spaces ps/Data] [get_bd_addr_segs @CELL@/s_axi/reg0]

validate_bd_design
save_bd_design

# Synthesis in one piece lets the hardware find its program among the project's files.
set design [get_files @DESIGN@.bd]
set_property synth_checkpoint_mode None $design
generate_target all $design
add_files -norecurse [list [make_wrapper -top -files $design]]
