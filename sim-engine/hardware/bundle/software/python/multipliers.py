"""Values live here. Products go to the peripheral, and everything else is done in software."""

import parameters as P
from curve import get, put


class Operations:
    def __init__(self, bus):
        self.bus, self.slots = bus, [0] * P.SLOTS

    def put(self, slot, value):
        self.slots[slot] = value

    def get(self, slot):
        return self.slots[slot]

    def product(self, a, b):
        last = P.WORDS - 1
        put(self.bus, P.A, self.slots[a], P.WORDS)
        put(self.bus, P.B, self.slots[b], last)
        self.bus.write(P.B_START + 4 * last, self.slots[b] >> 32 * last)
        while self.bus.read(P.STATUS) & P.STATUS_BUSY:
            pass
        return get(self.bus, P.PRODUCT)

    def mul(self, result, a, b):
        self.slots[result] = self.product(a, b)

    def add(self, result, a, b):
        self.slots[result] = self.slots[a] ^ self.slots[b]

    def copy(self, result, a):
        self.slots[result] = self.slots[a]

    def test(self, a):
        return self.slots[a] == 0

    def mul_pair(self, first, a, b, second, c, d):
        """A product ends before Python can send the next, so a second multiplier would gain nothing."""
        self.slots[first], self.slots[second] = self.product(a, b), self.product(c, d)
