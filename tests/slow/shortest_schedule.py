"""Reads a block as JSON, and prints the fewest cycles that any schedule without copies takes.

The model is for the constraint solver CP-SAT, and shares no code with Ladderscope's scheduler. It
lets a result be stored before the old value of its variable has been read, so it can only err low.
"""
import json
import sys
from collections import defaultdict

from ortools.sat.python import cp_model


def shortest(block: dict) -> int:
    inputs, tasks = block["inputs"], block["tasks"]
    horizon = sum(max(way["latency"] for way in task["ways"]) for task in tasks)
    model = cp_model.CpModel()
    end = model.new_int_var(0, horizon, "end")
    starts = [model.new_int_var(0, horizon, "start") for _ in tasks]
    # A way is one unit's timing table for the operation. Sets of memories are bit masks.
    ways = [[(way, model.new_bool_var("chosen")) for way in task["ways"]] for task in tasks]

    held = defaultdict(list)
    for task, start, own in zip(tasks, starts, ways):
        model.add_exactly_one(chosen for _, chosen in own)
        for way, chosen in own:
            model.add(end >= start + way["latency"]).only_enforce_if(chosen)
            if task["homes"] & ~way["writesTo"]:
                model.add(chosen == 0)
            for claim in way["claims"]:
                length = claim["to"] - claim["from"]
                held[claim["resource"]].append(
                    model.new_optional_fixed_size_interval_var(start + claim["from"], length, chosen, "claim")
                )
            for value, read in zip(task["operands"], way["reads"]):
                if value < len(inputs):
                    if not inputs[value] & read["memories"]:
                        model.add(chosen == 0)
                    continue
                producer = value - len(inputs)
                for before, taken in ways[producer]:
                    if before["writesTo"] & read["memories"]:
                        ready = starts[producer] + before["latency"]
                        model.add(start + read["from"] >= ready).only_enforce_if(chosen, taken)
                    else:
                        model.add_bool_or(~chosen, ~taken)
    for intervals in held.values():
        model.add_no_overlap(intervals)

    model.minimize(end)
    solver = cp_model.CpSolver()
    status = solver.solve(model)
    if status != cp_model.OPTIMAL:
        sys.exit(f"The solver proved nothing: {solver.status_name(status)}.")
    return solver.value(end)


print(shortest(json.load(sys.stdin)))
