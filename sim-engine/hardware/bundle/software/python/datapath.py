"""Values live in the peripheral's RAM, and each operation is a command."""

import parameters as P
from curve import get, put


class Operations:
    def __init__(self, bus):
        self.bus = bus

    def put(self, slot, value):
        put(self.bus, P.RAM + P.SLOT_BYTES * slot, value, P.WORDS)

    def get(self, slot):
        return get(self.bus, P.RAM + P.SLOT_BYTES * slot)

    def command(self, register, code, result, a, b=0):
        self.bus.write(register, code << 24 | result << 16 | b << 8 | a)
        while (status := self.bus.read(P.STATUS)) & P.STATUS_BUSY:
            pass
        return status

    def mul(self, *slots):
        self.command(P.COMMAND, P.MUL, *slots)

    def sqr(self, *slots):
        self.command(P.COMMAND, P.SQR, *slots)

    def add(self, *slots):
        self.command(P.COMMAND, P.ADD, *slots)

    def copy(self, *slots):
        self.command(P.COMMAND, P.COPY, *slots)

    def test(self, a):
        return self.command(P.COMMAND, P.TEST, 0, a) & P.STATUS_ZERO != 0

    def mul_pair(self, first, a, b, second, c, d):
        self.command(P.PARTNER, P.MUL, second, c, d)
        self.command(P.SHARED_PAIR if b == c else P.PAIR, P.MUL, first, a, b)
