"""Runs the host's program, and sends its field operations to the peripheral."""

import parameters as P
from curve import Curve, HardwareError, Refused
from operations import Operations


class Device:
    """A bus is anything with read(offset) and write(offset, value)."""

    def __init__(self, bus):
        self.bus, self.operations, self.curve, self.cycles = bus, Operations(bus), Curve(), None
        self.require_match()
        self.wipe()

    def require_match(self):
        if self.bus.read(P.SIGNATURE) != P.SIGNATURE_VALUE:
            raise HardwareError("This is not the hardware that the script was generated for: it has another datapath.")

    def wipe(self):
        """Clears every operand and result. The read waits until the peripheral has done so."""
        self.operations = Operations(self.bus)
        self.bus.write(P.WIPE, 1)
        self.bus.read(P.STATUS)

    # <ecdh>
    def agree(self, scalar, point):
        """The shared x, as a tuple of one."""
    # </ecdh>
    # <multiply>
    def multiply(self, scalar, point):
        """A tuple of coordinates, or None for the neutral element."""
    # </multiply>
        self.curve.check(scalar, point)
        self.require_match()
        try:
            return self.run(scalar, point)
        finally:
            self.wipe()

    def has_overrun(self):
        return hasattr(P, "STATUS_REFUSED") and self.bus.read(P.STATUS) & P.STATUS_REFUSED

    def run(self, scalar, point):
        for slot, value in [*P.CONSTANTS, *zip(P.POINT_SLOTS, point)]:
            self.operations.put(slot, value)
        if hasattr(P, "RANDOMISED"):
            self.operations.put(P.LAMBDA_SLOT, self.curve.random_element())
        digits = scalar
        address = back = position = counter = zero = 0
        while True:
            calls, shift, action, jump, immediate = P.PROGRAM[address]
            window = digits << 32 >> position + 32 - P.TEETH
            bit = window >> P.TEETH & 1
            column = (window ^ bit - 1) % (1 << P.TEETH)
            for name, *operands in calls:
                slots = [slot ^ {"direct": 0, "bit": bit, "column": column, "zero": zero}[index] for slot, index in operands]
                if name == "load":
                    digits, position = dict(P.CONSTANTS).get(slots[0], scalar), P.SHIFTER_BITS - 1
                elif name == "test":
                    zero = int(self.operations.test(*slots))
                else:
                    getattr(self.operations, name)(*slots)
            position -= shift
            counter = {"hold": counter, "load": immediate, "decrement": counter - 1}[action]
            if jump == "refuse" or (jump == "halt" and self.has_overrun()):
                raise Refused()
            if jump == "halt":
                return None if zero else tuple(self.operations.get(slot) for slot in P.RESULT_SLOTS)
            if jump == "call":
                back = address + 1
            taken = {
                "call": True,
                "return": True,
                "next": False,
                "always": True,
                "bit": bit,
                "noBit": not bit,
                "zero": zero,
                "nonzero": not zero,
                "more": counter,
                "done": not counter,
            }
            address = (back if jump == "return" else immediate) if taken[jump] else address + 1
