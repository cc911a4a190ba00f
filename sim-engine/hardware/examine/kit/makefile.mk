#   make sim             run the testbench under Icarus Verilog
#   make sim-verilator   under Verilator 5
#   make sim-vivado      under Vivado's simulator
#   make sim RTL=FILE    on other files, with the same module and ports

RTL := @RTL@
PASSES := | awk '{ print } /^PASS/ { passed = 1 } END { exit !passed }'

.PHONY: sim sim-verilator sim-vivado

sim:
	@mkdir -p build
	iverilog @ICARUS@ -I rtl -s testbench -o build/testbench.vvp testbench.v $(RTL)
	@vvp -n build/testbench.vvp $(PASSES)

# Verilator cannot build in a folder with a space in its path, so it builds in a temporary one.
sim-verilator:
	@work=$$(mktemp -d) && trap 'rm -rf "$$work"' EXIT && \
	  MAKEFLAGS= verilator --binary --timing -j 0 -Wno-fatal -Wno-lint -Wno-style -Irtl --Mdir "$$work" \
	    --default-language @LANGUAGE@ --top-module testbench testbench.v $(RTL) > /dev/null && \
	  "$$work/Vtestbench" $(PASSES)

sim-vivado:
	xvlog @XVLOG@ testbench.v $(RTL)
	xelab testbench -s testbench
	@xsim testbench -runall $(PASSES)
