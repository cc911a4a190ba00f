override PROOFS := @NAMES@
@DEPTHS@

.PHONY: $(PROOFS)
formal: $(PROOFS)

$(PROOFS): formal-%:
	@YOSYS="$(YOSYS)" ABC="$(ABC)" sh -c "$$(tr -d '\r' < formal/run.sh)" formal/run.sh $* "$(or $(DEPTH),$(DEPTH_$*))"
