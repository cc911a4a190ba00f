"""Runs the hardware's tasks, over a serial port or from PYNQ.

    <multiply>
    python3 ladderscope.py --port /dev/ttyUSB1 multiply --scalar 1234
    </multiply>
    <exchange>
    python3 ladderscope.py --pynq design.bit exchange
    </exchange>
    <ecdh>
    python3 ladderscope.py --port /dev/ttyUSB1 ecdh --scalar @key.pem --point @peer.pem
    </ecdh>
    <ecdsa-sign>
    python3 ladderscope.py --port /dev/ttyUSB1 ecdsa-sign --scalar @key.pem --message @FILE --hash sha256 --out FILE
    </ecdsa-sign>
    <ecdsa-verify>
    python3 ladderscope.py --port /dev/ttyUSB1 ecdsa-verify --point @public.pem --digest HEX --signature @FILE
    </ecdsa-verify>
    <ed25519-verify>
    python3 ladderscope.py --port /dev/ttyUSB1 ed25519-verify --public @public.pem --message @FILE --signature @FILE
    </ed25519-verify>
    <variable-time>

The time that this core takes depends on the scalar, so it must not be given a secret one.
    </variable-time>
    <multiply>

From Python: Device(SerialBus("/dev/ttyUSB1")).multiply(0x1234, BASE_POINT)
    </multiply>
"""

import argparse
import hashlib
import os
import re
import struct
import sys
import time
from pathlib import Path

import keys
import parameters as P
from curve import HardwareError, Refused
from device import Device
# <exchange ecdh>
import exchange
# </exchange ecdh>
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
        # It may be a key with a slip in it, so it is not repeated.
        raise argparse.ArgumentTypeError("it is not hexadecimal")
    return int(digits, 16)


def numbers(text):
    return tuple(number(part) for part in text.split(","))


def string(text):
    digits = re.sub(r"[\s:_](0[xX])?", "", " " + text)
    if not re.fullmatch(r"([0-9a-fA-F]{2})*", digits):
        raise argparse.ArgumentTypeError("it is neither whole bytes in hexadecimal, nor @FILE")
    return bytes.fromhex(digits)


def point_of(text):
    is_sec1 = P.COORDINATES == 2 and "," not in text and re.match(r"\s*(0[xX])?0[234][\s:_]*\w", text)
    return keys.decode_point(string(text)) if is_sec1 else numbers(text)


def hash_of(text):
    """As people write it: SHA-256, sha2-256, sha512/256, SHA3-256."""
    plain = re.sub(r"sha-?2-|[-_/ ]", lambda found: "sha" * (len(found[0]) > 1), text.lower())
    for name in sorted(hashlib.algorithms_available):
        if name.startswith("sha") and not name.startswith("shake") and name.replace("_", "") == plain:
            return name
    raise argparse.ArgumentTypeError(f"{text!r} is none of SHA-1, SHA-2 and SHA-3, such as sha256")


def text_or_file(of_text, of_key=None, is_text=lambda data: True):
    """An option that may be @FILE. The file holds a key, the same text, or else the bytes themselves."""

    def convert(text):
        try:
            if not text.startswith("@"):
                return of_text(text)
            data = Path(text[1:]).expanduser().read_bytes()
            if of_key and keys.is_key(data):
                return of_key(data)
            return of_text(data.decode("utf-8-sig", "replace")) if is_text(data) else data
        except (OSError, ValueError) as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return convert


def is_written(data):
    """Whether a file is text. A few bytes may be printable by chance, so those count only in hex."""
    text = data.decode("utf-8-sig", "replace")
    is_plain = len(data) > 4 and not re.search(r"[\x00-\x08\x0e-\x1f\x7f\ufffd]", text)
    return is_plain or re.fullmatch(rb"(\s*[0-9a-fA-F]{2}:?)+\s*", data)


def digest_of(text):
    """Also from a line of `openssl dgst` or of sha256sum."""
    printed = re.fullmatch(r".*\)\s*=\s*([0-9a-fA-F:]+)|\\?([0-9a-fA-F]{40,}) [ *].+", text.strip())
    return string(printed[1] or printed[2] if printed else text)


OPTIONS = {
    "scalar": (text_or_file(number, keys.private_key), "big-endian hex, as are all numbers; or @FILE, in PEM or DER"),
    "point": (text_or_file(point_of, keys.public_key), "its coordinates with commas, 04..., or @FILE (default: the base point)"),
    "public": (text_or_file(string, lambda data: data if len(data) == 32 else keys.public_bytes(data), is_written), "its bytes in hex, or @FILE"),
    "signature": (text_or_file(string, is_text=is_written), "its bytes in hex, or @FILE"),
    "digest": (text_or_file(digest_of, is_text=is_written), "its bytes in hex, or @FILE"),
    "message": (text_or_file(string, is_text=lambda data: False), "its bytes in hex, or @FILE"),
    "hash": (hash_of, "with --message, in place of --digest: such as sha256"),
    "out": (Path, "a new file for the result's bytes, as OpenSSL writes them"),
}
# The options that each action needs, and those that it may have.
ACTIONS = {
    # <multiply>
    "multiply": (["scalar"], ["point"]),
    # </multiply>
    # <exchange>
    "exchange": ([], ["point"]),
    # </exchange>
    # <ecdh>
    "ecdh": (["scalar", "point"], ["out"]),
    # </ecdh>
    # <ecdsa-sign>
    "ecdsa-sign": (["scalar"], ["digest", "message", "hash", "out"]),
    # </ecdsa-sign>
    # <ecdsa-verify>
    "ecdsa-verify": (["point", "signature"], ["digest", "message", "hash"]),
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
    for name in options:
        kind, meaning = OPTIONS[name]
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
    if "digest" in allowed:
        if (given.message is None) != (given.hash is None) or (given.message is None) == (not given.digest):
            parser.error(f"{given.action} needs either --digest, or --message and --hash")
        given.digest = given.digest or hashlib.new(given.hash, given.message).digest()
    if "out" in allowed and given.out and given.out.exists():
        parser.error(f"{given.out} exists already")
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

    # <ecdh ecdsa-sign>
    def saved(data):
        if given.out:
            with open(given.out, "xb", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
                file.write(data)
        return data

    # </ecdh ecdsa-sign>
    # <ecdh>
    def agreed():
        x = exchange.shared_secret(device, given.scalar, point)
        saved(x.to_bytes((device.curve.bits + 7) // 8, P.BYTE_ORDER))
        return text([x])

    # </ecdh>
    point = getattr(given, "point", None) or BASE_POINT
    # <exchange>
    if given.action == "exchange":
        points = exchange.exchange(device, point)
        for name, each in zip(["Alice sends", "Bob sends", "Alice arrives at", "Bob arrives at"], points):
            print(f"{name:20} {text(each)}")
        if points[2] != points[3]:
            raise HardwareError("The two sides disagree.")
        return print("PASS: both have the same secret")
    # </exchange>
    # <ecdsa-verify ed25519-verify>
    verdicts = {True: "valid", False: "invalid"}
    # </ecdsa-verify ed25519-verify>
    result = {
        # <multiply>
        "multiply": lambda: text(device.multiply(given.scalar, point)),
        # </multiply>
        # <ecdh>
        "ecdh": agreed,
        # </ecdh>
        # <ecdsa-sign>
        "ecdsa-sign": lambda: saved(signatures.to_der(*signatures.sign(device, given.scalar, given.digest))).hex(),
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
