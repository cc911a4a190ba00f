"""Configure, run and sweep elliptic-curve processors, and write their formulas.

The names in __all__ are the whole interface. Later releases add to it, and keep what is here.
"""

from ._configuration import Configuration, configure, curves, designs, from_json, parameters
from ._engine import CheckError, InputError
from ._formula import Formula, formula
from ._measure import Run, estimate, find, run, schedule, sweep
from ._output import explore, plot, show
from ._table import Table
from ._unit import Unit, testbench, unit

__all__ = [
    "CheckError",
    "Configuration",
    "Formula",
    "InputError",
    "Run",
    "Table",
    "Unit",
    "configure",
    "curves",
    "designs",
    "estimate",
    "explore",
    "find",
    "formula",
    "from_json",
    "parameters",
    "plot",
    "run",
    "schedule",
    "show",
    "sweep",
    "testbench",
    "unit",
]

for _name in __all__:
    globals()[_name].__module__ = __name__
