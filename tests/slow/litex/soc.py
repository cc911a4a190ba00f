"""A LiteX SoC of a VexRiscv and a bundle's hardware, run by LiteX's own simulator in the bundle's folder."""

import subprocess
import sys
from importlib import import_module
from pathlib import Path

from litex.build.generic_platform import Pins, Subsignal
from litex.build.io import CRG
from litex.build.sim import SimPlatform
from litex.build.sim.config import SimConfig
from litex.soc.integration.common import get_mem_data
from litex.soc.integration.soc_core import SoCCore
from litex.soc.interconnect.csr import CSR, AutoCSR
from migen import Finish, If, Module, Signal

HERE = Path(__file__).parent
PREFIX = sys.argv[1]
ORIGIN, MHZ, MOST_CYCLES = 0x90000000, 1, 1_000_000
SERIAL = [
    Subsignal(f"{side}_{name}", Pins(bits))
    for side in ("source", "sink")
    for name, bits in (("valid", 1), ("ready", 1), ("data", 8))
]


class Ending(Module, AutoCSR):
    """Ends the simulation when the firmware says so, or has hung."""

    def __init__(self):
        self.now = CSR(name="now")
        cycles = Signal(32)
        self.sync += cycles.eq(cycles + 1), If(self.now.re | (cycles == MOST_CYCLES), Finish())


platform = SimPlatform("SIM", [("sys_clk", 0, Pins(1)), ("serial", 0, *SERIAL)])
soc = SoCCore(platform, MHZ * 10**6, cpu_type="vexriscv", integrated_rom_size=0x10000, uart_name="sim")
soc.crg = CRG(platform.request("sys_clk"))
soc.ending = Ending()
import_module(f"{PREFIX}_litex").add_ladderscope(soc, origin=ORIGIN)
soc.finalize()


def address(region, register):
    """Every register here is one word."""
    names = [each.name for each in soc.csr_regions[region].obj]
    return soc.csr_regions[region].origin + 4 * names.index(register)


definitions = {
    "LADDERSCOPE_BASE": ORIGIN,
    "INTERRUPT": soc.irq.locs[PREFIX],
    "EVENT_ENABLE": address(PREFIX, "ev_enable"),
    "UART": address("uart", "rxtx"),
    "UART_FULL": address("uart", "txfull"),
    "ENDING": address("ending", "now"),
    "STACK": soc.bus.regions["sram"].origin + soc.bus.regions["sram"].size,
}
subprocess.run(
    ["riscv64-unknown-elf-gcc", "-march=rv32im_zicsr", "-mabi=ilp32", "-Os", "-ffreestanding", "-nostdlib"]
    + ["-Wall", "-Werror", "-Isw", "-I.", f"-T{HERE / 'firmware.ld'}", "-o", "firmware.elf"]
    + [f"-D{name}={value:#x}" for name, value in definitions.items()]
    + [HERE / "firmware.c", "sw/ladderscope.c", "sw/platform.c"],
    check=True,
)
subprocess.run(["riscv64-unknown-elf-objcopy", "-O", "binary", "firmware.elf", "firmware.bin"], check=True)
soc.init_rom("rom", get_mem_data("firmware.bin", endianness="little"), auto_size=False)

config = SimConfig()
config.add_clocker("sys_clk", freq_hz=MHZ * 10**6)
config.add_module("serial2console", "serial")
soc.build(build_dir="build/litex", sim_config=config, interactive=False, jobs=1, verbose=False)
