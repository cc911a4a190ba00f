# One scalar multiplication, on a curve that is small
# enough to check by hand. Ctrl+Enter runs the script.
import ladderscope as ls

core = ls.configure("laue-huss", "toy-p", multipliers=2)
run = ls.run(core, scalar=42)

print(f"42 · {run.point} = {run.result}")
print(run.phases)
ls.show(run)

# The program's main blocks, beside their lower bounds.
ls.show(ls.schedule(core)[:4])

ls.explore(run)
