vivado: build/board.sums
	$(VIVADO) -mode batch -nojournal -nolog -source build.tcl

bitstream program:
	$(error A bitstream needs pins. Export again with --board, or with --part, --pin and --oscillator)
