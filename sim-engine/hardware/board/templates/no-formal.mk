formal:
	$(error This hardware has no registers, and so no proofs. Where it offers a bus, export again with --bus)
