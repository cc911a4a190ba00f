override PARAMETERS := VECTORS=$(shell grep -c '^[0-9a-f]' tb/vectors.hex)
override NO_INPUTS = $(if $(value SCALAR)$(value POINT),$(error This is one instruction's unit, so it takes no SCALAR or POINT))
unexport SCALAR POINT

sim: build/testbench.vvp
	@$(NO_INPUTS) $(VVP) -n $<

sim-verilator: build/Vtestbench
	@$(NO_INPUTS) $<
