# FuseSoC runs this in place of its own Yosys script. The RAMs' unused bits are zeroed on the way,
# because Yosys 0.71 lets x bits damage the program.
yosys -import
source edalize_yosys_procs.tcl

verilog_defaults -push
verilog_defaults -add -defer
set_defines
set_incdirs
read_files
set_params
verilog_defaults -pop

@STEPS@
write_json $name.json
