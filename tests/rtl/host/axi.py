"""Holds a core's AXI4-Lite top to its register map, through cocotbext-axi's manager.

`python3 axi.py` runs it in a bundle's folder, where jobs.json holds vectors with known answers.
"""

import glob
import itertools
import json
import os
import random
import sys

import cocotb
import parameters as P
from cocotb.clock import Clock
from cocotb.triggers import ClockCycles, RisingEdge
from cocotbext.axi import AxiLiteBus, AxiLiteMaster, AxiResp

JOBS = json.load(open("jobs.json"))
IS_CORE = hasattr(P, "CONSTANTS")


async def check_channel(dut, valid, ready, *payload):
    """What is on offer stays, unchanged, until it is taken."""
    held = None
    while True:
        await RisingEdge(dut.aclk)
        now = [str(signal.value) for signal in (valid, *payload)]
        assert held in (None, now) or dut.aresetn.value == 0, f"{valid._name} did not wait"
        held = now if now[0] == "1" and ready.value != 1 and dut.aresetn.value == 1 else None
        if held is None and valid.value != 1:
            await RisingEdge(valid)


class Host:
    @classmethod
    async def begin(cls, dut):
        self = cls()
        self.dut, self.random = dut, random.Random(1)
        dut.aresetn.value = 0
        cocotb.start_soon(Clock(dut.aclk, 10, "step").start())
        if not IS_CORE:
            cocotb.start_soon(Clock(dut.core_clk_i, 6, "step").start())
        await ClockCycles(dut.aclk, 2)
        self.axi = AxiLiteMaster(AxiLiteBus.from_prefix(dut, "s_axi"), dut.aclk, dut.aresetn, reset_active_level=False)
        await self.reset()
        cocotb.start_soon(check_channel(dut, dut.s_axi_bvalid, dut.s_axi_bready, dut.s_axi_bresp))
        cocotb.start_soon(check_channel(dut, dut.s_axi_rvalid, dut.s_axi_rready, dut.s_axi_rresp, dut.s_axi_rdata))
        for slot, value in getattr(P, "CONSTANTS", []):
            await self.write(P.INDEX, slot)
            await self.put(P.CONSTANT, value)
        return self

    def press(self, on=True):
        """Each of the five channels stalls at random, and on its own."""
        write, read = self.axi.write_if, self.axi.read_if
        for channel in (write.aw_channel, write.w_channel, write.b_channel, read.ar_channel, read.r_channel):
            stalls = [self.random.random() < 0.6 for _ in range(self.random.randrange(90, 110))]
            channel.set_pause_generator(itertools.cycle(stalls) if on else None)
            channel.pause = False

    async def reset(self):
        self.dut.aresetn.value = 0
        await ClockCycles(self.dut.aclk, 2)
        self.dut.aresetn.value = 1
        await ClockCycles(self.dut.aclk, 2)
        await self.write(P.INTERRUPT, P.INTERRUPT_ENABLE)

    async def write(self, offset, value, expected=AxiResp.OKAY):
        assert (await self.axi.write(offset, value.to_bytes(4, "little"))).resp == expected, hex(offset)

    async def read(self, offset, expected=AxiResp.OKAY):
        answer = await self.axi.read(offset, 4)
        assert answer.resp == expected, hex(offset)
        return int.from_bytes(answer.data, "little")

    async def put(self, offset, value):
        """All its words are in flight together."""
        words = (value % 2 ** (32 * P.SLOT_WORDS)).to_bytes(4 * P.SLOT_WORDS, "little")
        assert (await self.axi.write(offset, words)).resp == AxiResp.OKAY

    async def start(self, job):
        while await self.read(P.STATUS) & P.STATUS_BUSY:
            pass
        for i in range(P.SCALAR_SLOTS):
            await self.put(P.SCALAR + i * P.WINDOW_BYTES, int(job["scalar"], 16) >> i * P.SLOT_BITS)
        for i, value in enumerate(job["point"].values()):
            await self.put(P.FIRST_POINT + i * P.WINDOW_BYTES, int(value, 16))
        await self.write(P.CONTROL, P.CONTROL_START)

    async def finish(self, job, pressed=False):
        self.press(False)
        if self.dut.irq.value != 1:
            await RisingEdge(self.dut.irq)
        self.press(pressed)
        status = await self.read(P.STATUS)
        assert status & P.STATUS_DONE
        assert bool(status & getattr(P, "STATUS_INFINITY", 0)) == (job["result"] == "infinity")
        for i, value in enumerate({} if job["result"] == "infinity" else job["result"].values()):
            answer = await self.axi.read(P.FIRST_RESULT + i * P.WINDOW_BYTES, 4 * P.WORDS)
            assert (answer.resp, int.from_bytes(answer.data, "little")) == (AxiResp.OKAY, int(value, 16))

    async def readable(self):
        """Every word that reads as anything but zero, refused or not. The map ends at 0x800."""
        found = set()
        for offset in [*range(0, 0x20, 4), *(w + 4 * i for w in range(0x80, 0x800, 0x80) for i in range(P.SLOT_WORDS + 1)), 0x1200]:
            if any((await self.axi.read(offset, 4)).data):
                found.add(offset)
        return found


REGISTERS = {getattr(P, name, None) for name in ("ID", "SIGNATURE", "STATUS", "INTERRUPT", "CYCLES", "PROGRAM_LABEL")}
RESULT = {P.FIRST_RESULT + P.WINDOW_BYTES * i + 4 * n for i in range(P.COORDINATES) for n in range(P.WORDS)}


@cocotb.test()
async def jobs_back_to_back_under_back_pressure(dut):
    host = await Host.begin(dut)
    host.press()

    async def meddle():
        while True:
            assert await host.read(P.ID) == P.ID_VALUE

    meddler = cocotb.start_soon(meddle())
    for first in range(0, len(JOBS), P.JOBS):
        batch = JOBS[first : first + P.JOBS]
        for job in batch:
            await host.start(job)
        meddler.cancel()
        for job in batch:
            await host.finish(job, pressed=True)
            if not IS_CORE:
                await host.write(P.CONTROL, P.CONTROL_ACKNOWLEDGE)


@cocotb.test()
async def the_scalar_cannot_be_read_and_a_reset_or_abort_loses_nothing(dut):
    host = await Host.begin(dut)
    await host.start(JOBS[0])
    assert await host.readable() <= REGISTERS
    assert dut.busy_o.value == 1
    await host.reset()
    assert await host.readable() <= REGISTERS
    await host.start(JOBS[0])
    await ClockCycles(dut.aclk, 333)
    await host.write(P.CONTROL, P.CONTROL_ABORT)
    await host.read(P.FIRST_RESULT, AxiResp.SLVERR)
    while await host.read(P.STATUS) & P.STATUS_BUSY:
        pass
    assert (dut.busy_o.value, dut.irq.value) == (0, 0)
    await host.start(JOBS[0])
    await host.finish(JOBS[0])
    assert await host.readable() - REGISTERS == RESULT

    await host.write(P.INTERRUPT, 0)
    assert dut.irq.value == 0
    await host.write(P.INTERRUPT, P.INTERRUPT_ENABLE)
    assert dut.irq.value == 1
    await host.write(P.CONTROL, P.CONTROL_ACKNOWLEDGE)
    assert dut.irq.value == 0


@cocotb.test(skip=not IS_CORE)
async def refused_transfers_change_nothing(dut):
    host = await Host.begin(dut)
    host.press()
    assert (await host.axi.write(P.CONTROL, bytes([P.CONTROL_START]))).resp == AxiResp.SLVERR
    assert await host.read(P.STATUS) == 0
    await host.write(P.STATUS, 1, AxiResp.SLVERR)
    await host.write(P.FIRST_RESULT, 1, AxiResp.SLVERR)
    await host.write(P.SCALAR + 4 * P.SLOT_WORDS, 1, AxiResp.SLVERR)
    await host.read(P.SCALAR, AxiResp.SLVERR)

    await host.write(P.CONTROL, P.CONTROL_LOCK)
    await host.reset()
    assert await host.read(P.STATUS) == P.STATUS_LOCKED
    await host.write(P.INDEX, P.CONSTANTS[0][0])
    await host.write(P.CONSTANT + 4 * (P.SLOT_WORDS - 1), 0, AxiResp.SLVERR)
    await host.write(P.INSTRUCTION + 4 * (P.INSTRUCTION_WORDS - 1), 0, AxiResp.SLVERR)

    await host.start(JOBS[0])
    await host.write(P.CONTROL, P.CONTROL_START, AxiResp.SLVERR)
    await host.write(P.FIRST_POINT + 4 * (P.SLOT_WORDS - 1), 0, AxiResp.SLVERR)
    await host.finish(JOBS[0])
    assert await host.read(P.CYCLES) == JOBS[0]["cycles"]


if __name__ == "__main__":
    from cocotb_tools.runner import get_results, get_runner

    runner, top = get_runner("icarus"), "ladderscope_axi_lite"
    runner.build(sources=glob.glob("rtl/*.v"), hdl_toplevel=top, parameters={"PROGRAM_FILE": '"rtl/microcode.hex"'})
    results = runner.test(test_module="axi", hdl_toplevel=top, test_dir=os.getcwd(), extra_env={"COCOTB_LOG_LEVEL": "WARNING"})
    tests, failed = get_results(results)
    print(f"{tests} tests, {failed} failed")
    sys.exit(failed)
