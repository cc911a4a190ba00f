"""Runs the hardware's tasks, over a serial port or from PYNQ.

    <multiply>
    python3 ladderscope.py --port /dev/ttyUSB1 multiply --scalar 1234
    </multiply>
    <constant-time>
    python3 ladderscope.py --pynq design.bit exchange
    </constant-time>
    <ecdh>
    python3 ladderscope.py --port /dev/ttyUSB1 ecdh --scalar 1234 --point X,Y
    </ecdh>
    <ecdsa-sign>
    python3 ladderscope.py --port /dev/ttyUSB1 ecdsa-sign --scalar KEY --digest HEX
    </ecdsa-sign>
    <ecdsa-verify>
    python3 ladderscope.py --port /dev/ttyUSB1 ecdsa-verify --point X,Y --digest HEX --signature HEX
    </ecdsa-verify>
    <ed25519-verify>
    python3 ladderscope.py --port /dev/ttyUSB1 ed25519-verify --public HEX --signature HEX --message HEX
    </ed25519-verify>
    <variable-time>

The time that this core takes depends on the scalar, so it must not be given a secret one.
    </variable-time>
    <multiply>

From Python: Device(SerialBus("/dev/ttyUSB1")).multiply(0x1234, BASE_POINT)
    </multiply>
"""

import argparse
import re
import struct
import sys
import time

import parameters as P
from curve import HardwareError, Refused
from device import Device
# <constant-time ecdh>
import exchange
# </constant-time ecdh>
# <ecdsa-sign ecdsa-verify ed25519-verify>
import signatures
# </ecdsa-sign ecdsa-verify ed25519-verify>
from parameters import BASE_POINT


class SerialBus:
    """Needs pyserial."""

    def __init__(self, port, baud=P.BAUD):
        import serial

        self.line = serial.Serial(port, baud, timeout=10)
        # The hardware drops a request that an earlier program left unfinished.
        time.sleep(2 * P.UART_TIMEOUT_MS / 1000)
        self.line.reset_input_buffer()

    def request(self, letter, offset, data, length):
        self.line.write(struct.pack("<BH", letter, offset) + data)
        answer = self.line.read(1 + length)
        if len(answer) <= length:
            raise HardwareError("The hardware does not answer. Check the port and the bitstream.")
        if answer[0] != P.UART_OKAY:
            raise HardwareError(f"The hardware refused a transfer at {offset:#x}.")
        return int.from_bytes(answer[1:], "little")

    def read(self, offset):
        return self.request(P.UART_READ, offset, b"", 4)

    def write(self, offset, value):
        self.request(P.UART_WRITE, offset, struct.pack("<I", value), 0)


def pynq_bus(bitstream=None, base=P.BASE):
    """Loads a bitstream, if one is given, and maps the registers. Its .hwh file lies beside it."""
    import pynq

    if bitstream:
        pynq.Overlay(bitstream)
    return pynq.MMIO(base, P.ADDRESS_BYTES)


def number(text):
    digits = re.sub(r"[\s:_()\[\]](0[xX])?", "", " " + text)
    if not re.fullmatch(r"[0-9a-fA-F]+", digits):
        raise argparse.ArgumentTypeError(f"{text!r} is not hexadecimal")
    return int(digits, 16)


def numbers(text):
    return tuple(number(part) for part in text.split(","))


def string(text):
    return bytes.fromhex(re.sub(r"[\s:_](0[xX])?", "", " " + text))


# The options that each action needs, and those that it may have.
ACTIONS = {
    # <multiply>
    "multiply": (["scalar"], ["point"]),
    # </multiply>
    # <constant-time>
    "exchange": ([], ["point"]),
    # </constant-time>
    # <ecdh>
    "ecdh": (["scalar", "point"], []),
    # </ecdh>
    # <ecdsa-sign>
    "ecdsa-sign": (["scalar", "digest"], []),
    # </ecdsa-sign>
    # <ecdsa-verify>
    "ecdsa-verify": (["point", "digest", "signature"], []),
    # </ecdsa-verify>
    # <ed25519-verify>
    "ed25519-verify": (["public", "signature", "message"], []),
    # </ed25519-verify>
}


def arguments():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    bus = parser.add_mutually_exclusive_group(required=True)
    bus.add_argument("--port", help="the serial port")
    bus.add_argument("--pynq", metavar="BITSTREAM", help="load this, and use its AXI registers; - if it is loaded")
    parser.add_argument("--baud", type=int, default=P.BAUD)
    parser.add_argument("--base", type=number, default=P.BASE, help="the registers' address")
    parser.add_argument("action", choices=ACTIONS)
    options = sorted({name for lists in ACTIONS.values() for names in lists for name in names})
    kinds = {
        "scalar": (number, "big-endian hex, as are all numbers"),
        "point": (numbers, "its coordinates, with commas (default: the base point)"),
    }
    for name in options:
        kind, meaning = kinds.get(name, (string, "its bytes, in hex"))
        parser.add_argument(f"--{name}", type=kind, help=meaning)
    parser.set_defaults(upload=False, curve=None)
    if hasattr(P, "INSTRUCTION"):
        parser.add_argument("--upload", action="store_true", help="upload the program even if the core has it")
    if hasattr(P, "CURVE_RULES"):
        parser.add_argument("--curve", type=numbers, metavar="P,A,B", help="first load another prime curve")
    given = parser.parse_args()
    needed, allowed = ACTIONS[given.action]
    for name in options:
        if getattr(given, name) is None and name in needed:
            parser.error(f"{given.action} needs --{name}")
        if getattr(given, name) is not None and name not in needed + allowed:
            parser.error(f"{given.action} takes no --{name}")
    if given.curve and (len(given.curve) != 3 or not given.point):
        parser.error("--curve takes P,A,B, and needs --point")
    return given


def main():
    given = arguments()
    if given.port:
        bus = SerialBus(given.port, given.baud)
    else:
        bus = pynq_bus(given.pynq != "-" and given.pynq, given.base)
    device = Device(bus, given.curve) if given.curve else Device(bus)
    if given.upload:
        device.upload()

    def text(point):
        digits = (device.curve.bits + 3) // 4
        return ",".join(f"{value:0{digits}x}" for value in point) if point else "infinity"

    point = getattr(given, "point", None) or BASE_POINT
    # <constant-time>
    if given.action == "exchange":
        points = exchange.exchange(device, point)
        for name, each in zip(["Alice sends", "Bob sends", "Alice arrives at", "Bob arrives at"], points):
            print(f"{name:20} {text(each)}")
        if points[2] != points[3]:
            raise HardwareError("The two sides disagree.")
        return print("PASS: both have the same secret")
    # </constant-time>
    # <ecdsa-verify ed25519-verify>
    verdicts = {True: "valid", False: "invalid"}
    # </ecdsa-verify ed25519-verify>
    result = {
        # <multiply>
        "multiply": lambda: text(device.multiply(given.scalar, point)),
        # </multiply>
        # <ecdh>
        "ecdh": lambda: text([exchange.shared_secret(device, given.scalar, point)]),
        # </ecdh>
        # <ecdsa-sign>
        "ecdsa-sign": lambda: signatures.to_der(*signatures.sign(device, given.scalar, given.digest)).hex(),
        # </ecdsa-sign>
        # <ecdsa-verify>
        "ecdsa-verify": lambda: verdicts[signatures.verify(device, point, given.digest, given.signature)],
        # </ecdsa-verify>
        # <ed25519-verify>
        "ed25519-verify": lambda: verdicts[signatures.ed25519_verify(device, given.public, given.signature, given.message)],
        # </ed25519-verify>
    }[given.action]()
    print(f"RESULT {result}" + (f" CYCLES {device.cycles}" if device.cycles else ""))


if __name__ == "__main__":
    try:
        main()
    except (HardwareError, Refused, ValueError, OSError, ImportError) as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(1 if isinstance(error, (HardwareError, Refused)) else 2)
