# Double-and-add takes longer for each 1 in the scalar.
# A ladder does not, though it can leak in other ways.
import random
import ladderscope as ls

random.seed(1)
rows = []
for algorithm in "binary", "atomic-ladder":
    core = ls.configure("pontow-4", algorithm=algorithm)
    for ones in range(10, 160, 10):
        bits = random.sample(range(165), ones - 1)
        scalar = 2**165 + sum(2**bit for bit in bits)
        rows.append({
            "algorithm": algorithm,
            "ones": ones,
            "cycles": ls.run(core, scalar).cycles,
        })

ls.plot(ls.Table(rows, {"cycles": "simulated"}),
        "ones", "cycles", by="algorithm",
        title="Cycles against the scalar's weight")
