vivado bitstream: @BITSTREAM@

@BITSTREAM@: build/board.sums
	$(VIVADO) -mode batch -nojournal -log build/vivado.log -source build.tcl@ARGUMENTS@

program: @BITSTREAM@
	$(VIVADO) -mode batch -nojournal -nolog -source boards/program.tcl
