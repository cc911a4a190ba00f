"""Drives a core, or a multi-core, through its registers."""

import secrets
import time

import parameters as P
from curve import Curve, HardwareError, Refused, get, put

PATIENCE_SECONDS = 600


def label_of(*numbers):
    """FNV-1a over their words, as in loading.h. It is odd, since 0 is no label."""
    label = 0x811C9DC5
    for byte in b"".join(number.to_bytes(4 * P.WORDS, "little") for number in numbers):
        label = (label ^ byte) * 0x01000193 & 0xFFFFFFFF
    return label | 1


class Device:
    """A bus is anything with read(offset) and write(offset, value).

    It loads the program and the curve where they are not this bundle's. `curve` is for load_curve.
    """

    def __init__(self, bus, curve=None):
        self.bus, self.curve, self.cycles, self.jobs = bus, Curve(), None, 0
        # What the core's label registers must say. A multi-core has its program and its curve built in.
        self.labels = {}
        self.require_match()
        self.stop(P.CONTROL_ABORT)
        if not hasattr(P, "PROGRAM"):
            return
        if bus.read(P.PROGRAM_LABEL) != P.PROGRAM_LABEL_VALUE:
            self.upload()
        self.labels[P.PROGRAM_LABEL] = P.PROGRAM_LABEL_VALUE
        if curve:
            self.load_curve(*curve)
        else:
            self.load_constants(P.CONSTANTS, P.OWN_CONSTANT_LABEL)

    def require_match(self):
        if self.bus.read(P.SIGNATURE) != P.SIGNATURE_VALUE or self.bus.read(P.ID) != P.ID_VALUE:
            raise HardwareError("This is not the hardware that the script was generated for: it has another datapath.")
        if any(self.bus.read(register) != label for register, label in self.labels.items()):
            raise HardwareError("Something else has loaded another program or curve into the core.")

    def stop(self, command):
        self.jobs = 0
        self.bus.write(P.CONTROL, command)
        self.wait(P.STATUS_BUSY, 0)

    def wipe(self):
        """Stops every run, and clears the scalar and all that was made from it."""
        self.stop(P.CONTROL_WIPE)

    def locked(self):
        return bool(self.bus.read(P.STATUS) & P.STATUS_LOCKED)

    def lock(self):
        """From now on the program and the constants stay, until the FPGA is configured again."""
        self.bus.write(P.CONTROL, P.CONTROL_LOCK)

    def load(self, window, values, words):
        if self.locked():
            raise HardwareError("The core is locked, so it cannot take this program or curve.")
        self.wipe()
        for index, value in values:
            self.bus.write(P.INDEX, index)
            put(self.bus, window, value, words)

    def load_constants(self, constants, label):
        if self.bus.read(P.CONSTANT_LABEL) != label:
            self.load(P.CONSTANT, constants, P.SLOT_WORDS)
            self.bus.write(P.CONSTANT_LABEL, label)
        self.labels[P.CONSTANT_LABEL] = label

    def upload(self):
        """Replaces the core's program with that of this bundle, even if it has that one."""
        constants = self.bus.read(P.CONSTANT_LABEL)
        self.load(P.INSTRUCTION, enumerate(P.PROGRAM), P.INSTRUCTION_WORDS)
        self.bus.write(P.PROGRAM_LABEL, P.PROGRAM_LABEL_VALUE)
        if constants == self.labels.get(P.CONSTANT_LABEL):
            self.bus.write(P.CONSTANT_LABEL, constants)

    def load_curve(self, p, a, b):
        """Switches to y^2 = x^3 + ax + b modulo the prime p."""
        if p.bit_length() > P.FIELD_BITS:
            raise ValueError(f"p has {p.bit_length()} bits; this core takes at most {P.FIELD_BITS}.")
        if p < 5 or any(pow(witness, p - 1, p) != 1 for witness in (2, 3)):
            raise ValueError("p must be a prime above 3.")
        rules = {
            "PRIME": lambda _: p,
            "INVERSE": lambda bits: pow(-p, -1, 1 << bits),
            "EXPONENT": lambda bit: (p - 2 << P.SCALAR_BITS) >> P.SCALAR_BITS + bit,
            "ONE": lambda bits: (1 << bits) % p,
            "A": lambda bits: (a << bits) % p,
            "B": lambda bits: (b << bits) % p,
        }
        constants = [(slot, rules[rule](bits)) for slot, rule, bits in P.CURVE_RULES]
        self.load_constants(constants, label_of(p, a % p, b % p))
        self.curve = Curve(p, a % p, b % p)

    def wait(self, mask, wanted):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while (status := self.bus.read(P.STATUS)) & mask != wanted:
            if time.monotonic() > deadline:
                raise HardwareError("The core does not finish.")
        return status

    def submit(self, task, windows):
        """Starts a task on these values, by their windows' offsets."""
        self.require_match()
        self.wait(P.STATUS_BUSY, 0)
        if hasattr(P, "TASK"):
            put(self.bus, P.TASK, task, P.SLOT_WORDS)
        if hasattr(P, "RANDOMISED"):
            put(self.bus, P.LAMBDA, self.curve.random_element(), P.SLOT_WORDS)
        if hasattr(P, "BLIND"):
            put(self.bus, P.BLIND, 1 + secrets.randbelow((1 << P.BLIND_BITS) - 1), P.SLOT_WORDS)
        for offset, value in windows.items():
            put(self.bus, offset, value, P.SLOT_WORDS)
        self.bus.write(P.CONTROL, P.CONTROL_START)
        self.jobs += 1

    def collect(self, count):
        """So many parts of the oldest job's result, or None for the neutral element. The last job wipes."""
        status = self.wait(P.STATUS_DONE, P.STATUS_DONE)
        result = tuple(get(self.bus, P.FIRST_RESULT + P.WINDOW_BYTES * i, P.SLOT_WORDS) for i in range(count))
        self.cycles = self.bus.read(P.CYCLES)
        self.jobs -= 1
        if self.jobs > 0:
            self.bus.write(P.CONTROL, P.CONTROL_ACKNOWLEDGE)
        else:
            self.wipe()
        if status & getattr(P, "STATUS_REFUSED", 0):
            raise Refused()
        return None if status & getattr(P, "STATUS_INFINITY", 0) else result

    def perform(self, task, windows, count):
        try:
            self.submit(task, windows)
            return self.collect(count)
        except KeyboardInterrupt:
            self.wipe()
            raise

    def windows_of(self, scalar, point):
        self.curve.check(scalar, point)
        windows = {P.FIRST_POINT + P.WINDOW_BYTES * i: value for i, value in enumerate(point)}
        slices = range(P.SCALAR_SLOTS)
        return {**{P.SCALAR + P.WINDOW_BYTES * i: scalar >> P.SLOT_BITS * i for i in slices}, **windows}
    # <multiply>

    def start(self, scalar, point):
        """At most JOBS may be started and not yet finished."""
        self.submit(P.TASK_MULTIPLY, self.windows_of(scalar, point))

    def finish(self):
        """The oldest job's result: a tuple of coordinates, or None for the neutral element. The last job wipes."""
        return self.collect(P.COORDINATES)

    def multiply(self, scalar, point):
        return self.perform(P.TASK_MULTIPLY, self.windows_of(scalar, point), P.COORDINATES)
    # </multiply>
    # <ecdh>

    def agree(self, scalar, point):
        """The shared x, as a tuple of one."""
        return self.perform(P.TASK_ECDH, self.windows_of(scalar, point), 1)
    # </ecdh>
