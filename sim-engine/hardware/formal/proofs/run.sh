# Runs one proof: Yosys turns formal/NAME.ys into a circuit, and ABC proves it, for so many cycles
# or by induction for all.
# Usage: YOSYS=yosys ABC=yosys-abc sh formal/run.sh NAME DEPTH, where DEPTH is a number or "all".
name=$1 depth=$2
out=build/formal/$name

fail() {
  echo "FAILED $name: $1"
  exit 1
}

case $depth in
  all) engine=pdr horizon=400 extent="for every cycle" ;;
  '' | 0* | *[!0-9]*) fail "DEPTH is a number of cycles, or all." ;;
  *) engine="bmc3 -F $depth" horizon=$depth extent="for $depth cycles" ;;
esac
command -v "${ABC%% *}" > /dev/null || fail "$ABC is missing. It comes with Yosys, but not with the one from PyPI."
mkdir -p build/formal
rm -f "$out".*

# Every flip-flop starts at zero, as in an FPGA. What has no driver, or is read from a memory, becomes an
# input, and so may be anything. One circuit has the assertions, and the other the output `reached`.
$YOSYS -q -l "$out.log" -p "script formal/$name.ys; proc; flatten; memory_collect; cutpoint t:\$mem_v2;
  async2sync; setundef -undriven -anyseq; setundef -zero -init; opt_clean; techmap;
  opt_expr -keepdc; opt_clean; setundef -undriven -anyseq; dffunmap; aigmap; opt_clean;
  delete t:\$anyseq; rename -enumerate w:*; setundef -undriven -expose; rename -enumerate w:*;
  design -save whole; chformal -assert -remove; opt_clean; write_aiger -zinit $out.reach.aig;
  design -load whole; delete -output proof/reached; opt_clean; write_rtlil $out.il;
  write_aiger -zinit -no-startoffset -map $out.aim $out.aig" > /dev/null || fail "Yosys could not read it; see $out.log."

# Prints a cycle in which an output of the circuit $1 can be high, as ABC's commands $2 find it, or fails.
# Where no flip-flop is left, only pdr will go on.
search() {
  for commands in "$2" "scorr; pdr"; do
    $ABC -c "read_aiger $1.aig; fold; strash; $commands; write_cex -a $1.aiw" > "$1.abc.log" 2>&1
    grep -q 'combinational networks' "$1.abc.log" || break
  done
  sed -n 's/.*was asserted in frame \([0-9]*\).*/\1/p' "$1.abc.log" | grep .
}

# scorr finds by induction which signals are always equal, which leaves little for the engine.
if cycle=$(search "$out" "scorr; dc2; $engine"); then
  grep '^input' "$out.aim" > "$out.inputs"
  $YOSYS -p "read_rtlil $out.il; sim -r $out.aiw -map $out.inputs -clock clk -vcd $out.vcd" > "$out.trace.log" 2>&1
  broken=$(sed -n 's/.*Assert[ion]* [^ ]*\.\([a-z_]*\) .*failed.*/\1/p' "$out.trace.log" | sort -u | xargs)
  fail "cycle $cycle breaks ${broken:-an assertion}; see $out.vcd."
fi
grep -q -E "Property proved|No output asserted in $depth frames|Explored all reachable states" "$out.abc.log" ||
  fail "ABC gave no verdict; see $out.abc.log."

# A proof that is too short, or whose assumptions allow nothing, would hold of anything.
cycle=$(search "$out.reach" "bmc3 -F $horizon") || fail "nothing is broken, but it does not get to its example in $horizon cycles."
echo "PROVED $name $extent; its example is reached in cycle $cycle"
