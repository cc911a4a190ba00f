"""Checks a job before it goes to the hardware, which would refuse it without saying why."""

import secrets
from dataclasses import dataclass

import parameters as P


class HardwareError(Exception):
    """The hardware is absent, is another, or is wrong."""


class Refused(Exception):
    def __init__(self):
        why = "A divisor on the way is outside the frequent case" if P.KIND == "genus2" else "The core refuses these inputs"
        super().__init__(f"{why}, so there is no result.")


@dataclass
class Curve:
    modulus: int = P.MODULUS
    a: int = P.CURVE_A
    b: int = P.CURVE_B

    @property
    def bits(self):
        return self.modulus.bit_length() - (P.KIND in ("binary", "genus2"))

    def times(self, x, y):
        """The product in a binary field."""
        product = 0
        for bit in reversed(range(self.bits)):
            product = product << 1 ^ x * (y >> bit & 1)
            product ^= self.modulus * (product >> self.bits)
        return product

    def random_element(self):
        """Never zero."""
        return 1 + secrets.randbelow((self.modulus if P.KIND in ("weierstrass", "montgomery", "edwards") else 1 << self.bits) - 1)

    def holds(self, point):
        times, a, b = self.times, self.a, self.b
        if P.KIND == "montgomery":  # RFC 7748 takes any 32 bytes
            return point[0] >> 256 == 0
        if P.KIND == "weierstrass":
            x, y = point
            return max(point) < self.modulus and (x**3 + a * x + b - y * y) % self.modulus == 0
        if P.KIND == "edwards":  # b is its d
            xx, yy = (each * each for each in point)
            return max(point) < self.modulus and (a * xx + yy - 1 - b * xx * yy) % self.modulus == 0
        if max(point) >> self.bits:
            return False
        if P.KIND == "binary":
            x, y = point
            return times(y ^ x, y) == times(times(x, x), x ^ a) ^ b
        # In genus 2, u must divide v^2 + xv + f. The quotient is x^3 + u1 x^2 + q1 x + q0.
        u1, u0, v1, v0 = point
        q1 = times(u1, u1) ^ u0
        q0 = times(u1, q1 ^ u0) ^ times(v1, v1) ^ v1
        return times(u1, q0) ^ times(u0, q1) == v0 ^ a and times(u0, q0) == times(v0, v0) ^ b

    def check(self, scalar, point):
        if scalar >> P.SCALAR_BITS:
            raise ValueError(f"The scalar must fit {P.SCALAR_BITS} bits, and not be negative.")
        if len(point) != P.COORDINATES:
            raise ValueError(f"A point has {P.COORDINATES} coordinate(s).")
        if min(point) < 0 or not self.holds(point):
            raise ValueError("The point is not reduced, or not on the curve.")


def put(bus, offset, value, words):
    for i in range(words):
        bus.write(offset + 4 * i, value >> 32 * i & 0xFFFFFFFF)


def get(bus, offset, words=P.WORDS):
    return sum(bus.read(offset + 4 * i) << 32 * i for i in range(words))
