"""The hardware of this bundle in a LiteX SoC: add_ladderscope(soc)."""

from pathlib import Path

from litex.gen import LiteXModule
from litex.soc.integration.soc import SoCRegion
from litex.soc.interconnect import wishbone
from litex.soc.interconnect.csr_eventmanager import EventManager, EventSourceLevel
from migen import ClockSignal, Instance, ResetSignal, Signal

RTL = Path(__file__).resolve().parent.parent / "rtl"
SOURCES = [
@SOURCES@
]
SIZE = @SIZE@


class Ladderscope(LiteXModule):
    """`bus` has the registers, in the domain sys. `ev.done` is the interrupt, and `busy` suits an LED."""

    def __init__(self, platform@ARGUMENTS@):
        self.bus = wishbone.Interface(data_width=32, address_width=32, addressing="word")
        self.busy = Signal(name="busy")
        self.ev = EventManager()
        self.ev.done = EventSourceLevel(name="done", description="The hardware has a result.")
        self.ev.finalize()

        # LiteX's processors wait for ACK, so a refused transfer gets it beside ERR.
        accepted = Signal(name="accepted")
        self.comb += self.bus.ack.eq(accepted | self.bus.err)
        self.specials += Instance(
            "@TOP@",
@OPTIONAL@
            i_clk_i=ClockSignal(),
            i_rst_i=ResetSignal(),
            i_wb_cyc_i=self.bus.cyc,
            i_wb_stb_i=self.bus.stb,
            i_wb_we_i=self.bus.we,
            i_wb_adr_i=self.bus.adr[:@WORD_ADDRESS_BITS@],
            i_wb_dat_i=self.bus.dat_w,
            i_wb_sel_i=self.bus.sel,
            o_wb_dat_o=self.bus.dat_r,
            o_wb_ack_o=accepted,
            o_wb_err_o=self.bus.err,
            o_irq_o=self.ev.done.trigger,
            o_busy_o=self.busy,
        )
        platform.add_verilog_include_path(str(RTL))
        for source in SOURCES:
            platform.add_source(str(RTL / source), language="@LANGUAGE@")


def add_ladderscope(soc, name="@NAME@", origin=None, **options):
    """Adds the hardware as soc.NAME, uncached, at `origin` or where there is room.

    LiteX then defines NAME_BASE in generated/mem.h, and NAME_INTERRUPT in generated/soc.h.
    """
    hardware = Ladderscope(soc.platform, **options)
    soc.add_module(name, hardware)
    soc.bus.add_slave(name, hardware.bus, SoCRegion(origin=origin, size=SIZE, cached=False))
    if soc.irq.enabled:
        soc.irq.add(name, use_loc_if_exists=True)
    return hardware
