NEXTPNR ?= @NEXTPNR@
@PACKER_NAME@ ?= @PACKER@
LOADER  ?= @LOADER@
PLACE   ?= @PLACE_FLAGS@

bitstream: @BITSTREAM@

# The old bitstream goes first, so that it cannot pass for the result of a build that failed.
build/board.json: build/board.sums
	@rm -f @BITSTREAM@
	$(YOSYS) -q -l build/board.log -p "@SCRIPT@; write_json $@"

# nextpnr fails if the design does not fit, or if any clock misses its constraint.
@PLACED@: build/board.json
	@rm -f @BITSTREAM@
	$(NEXTPNR) -q -l build/place.log @DEVICE@ $(PLACE) \
	  --json $< @CONSTRAINTS@ --report build/report.json @PLACED_FLAG@ $@
	@awk '/Routing complete/ { routed = 1 } routed && /Max frequency/' build/place.log

@BITSTREAM@: @PLACED@
	$(@PACKER_NAME@) @PACKER_ARGUMENTS@

program: @BITSTREAM@
	$(LOADER) $<

vivado: build/board.sums
	$(VIVADO) -mode batch -nojournal -nolog -source build.tcl
