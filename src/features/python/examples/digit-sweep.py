# How wide should a digit-serial multiplier be,
# and does a second one pay for itself?
import ladderscope as ls

table = ls.sweep(
    "pontow-4",
    digit=[2, 4, 8, 16, 32, 64],
    multipliers=[1, 2],
)

ls.plot(table, "area", "microseconds", by="multipliers",
        log="y", title="Time against area")

ranked = table.sort("area_time")
ls.show(ranked[:3].select(
    "digit", "multipliers", "cycles", "area", "area_time"
))
ls.explore(ranked[0])
