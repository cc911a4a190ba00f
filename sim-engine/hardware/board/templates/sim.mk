# The inputs reach the shell as data, never as part of a command.
export GIVEN_SCALAR := $(value SCALAR)
export GIVEN_POINT  := $(value POINT)
export GIVEN_INPUTS := $(value INPUTS)
unexport SCALAR POINT INPUTS
override PARAMETERS :=

# The script also runs if it has been given Windows line endings.
override RUN := sh -c "$$(tr -d '\r' < tb/run.sh)" tb/run.sh

sim: build/testbench.vvp
	@$(RUN) $(VVP) -n $<

sim-verilator: build/Vtestbench
	@CASES=$${CASES:-all} $(RUN) $<
