# A trace has a row for each field operation of a run.
import ladderscope as ls

core = ls.configure("laue-huss", "toy-p", algorithm="binary")
run = ls.run(core, scalar=0b10110101)
trace = run.trace()

work = [
    {"unit": unit, "block": block,
     "operations": len(trace.where(unit=unit, block=block))}
    for block in ("double", "add")
    for unit in ("mul1", "mul2", "add")
]
ls.plot(ls.Table(work, {"operations": "simulated"}),
        "unit", "operations", by="block", kind="bar",
        title="Who does the work")

# The last addition, with values to check by hand.
adds = trace.where(block="add")
last = adds.where(iteration=adds[-1]["iteration"])
ls.show(last.select(
    "start", "unit", "name", "expression", "value"
))
ls.explore(run, cycle=last[0]["start"])
