"""Signatures on the core, which does all but the hashing and the nonce."""

import hashlib
# <ecdsa-sign>
import hmac
# </ecdsa-sign>

import parameters as P
# <ecdsa-sign>
from curve import Refused
# </ecdsa-sign>
# <ecdsa-sign ecdsa-verify>

BYTES = (P.ORDER_BITS + 7) // 8


def leftmost(string):
    """FIPS 186 takes as many of a digest's bits as the order has."""
    return int.from_bytes(string, "big") >> max(0, 8 * len(string) - P.ORDER_BITS)


def to_der(r, s):
    """The form that OpenSSL reads and writes."""
    strings = [each.to_bytes(each.bit_length() // 8 + 1, "big") for each in (r, s)]
    body = b"".join(bytes([2, len(each)]) + each for each in strings)
    return bytes([0x30, *[0x81] * (len(body) > 0x7F), len(body)]) + body


def split(signature):
    """r and s, from DER or from the two side by side."""
    body = signature[3 if signature[1:2] == b"\x81" else 2 :]
    end = 2 + (body[1] if len(body) > 1 else 0)
    r, s = (int.from_bytes(each, "big") for each in (body[2:end], body[end + 2 :]))
    if len(signature) < 250 and to_der(r, s) == signature:
        return r, s
    if len(signature) == 2 * BYTES:
        return int.from_bytes(signature[:BYTES], "big"), int.from_bytes(signature[BYTES:], "big")
    raise ValueError(f"The signature is not in DER, nor is it r and s of {BYTES} bytes each.")
# </ecdsa-sign ecdsa-verify>
# <ecdsa-sign>


def nonces(key, digest):
    """RFC 6979, with the shortest SHA-2 that is as long as the digest."""
    bits = next((bits for bits in (224, 256, 384) if bits >= 8 * len(digest)), 512)
    k, v = bytes(bits // 8), b"\1" * (bits // 8)
    seed = b"".join(each.to_bytes(BYTES, "big") for each in (key, leftmost(digest) % P.ORDER))

    def mac(text):
        return hmac.digest(k, text, getattr(hashlib, f"sha{bits}"))

    for byte in b"\0", b"\1":
        k = mac(v + byte + seed)
        v = mac(v)
    while True:
        string = b""
        while 8 * len(string) < P.ORDER_BITS:
            string += (v := mac(v))
        if 0 < leftmost(string) < P.ORDER:
            yield leftmost(string)
        k = mac(v + b"\0")
        v = mac(v)


def sign(device, key, digest):
    """r and s, for a digest of any length."""
    if not 0 < key < P.ORDER:
        raise ValueError("The key must be from 1 to n - 1.")
    # On a toy curve, some nonces give r = 0 or s = 0.
    for _, nonce in zip(range(20 if P.ORDER_BITS < 64 else 1), nonces(key, digest)):
        try:
            return device.perform(P.TASK_ECDSA_SIGN, {P.SCALAR: key, P.NONCE: nonce, P.DIGEST: leftmost(digest)}, 2)
        except Refused:
            pass
    raise Refused()
# </ecdsa-sign>
# <ecdsa-verify>


def verify(device, point, digest, signature):
    """The signature is bytes, or the pair r, s."""
    r, s = split(signature) if isinstance(signature, bytes) else signature
    device.curve.check(0, point)
    if min(r, s) < 0 or max(r, s) >> P.ORDER_BITS:
        return False
    windows = {P.POINT_X: point[0], P.POINT_Y: point[1], P.DIGEST: leftmost(digest), P.SIG_R: r, P.SIG_S: s}
    return device.perform(P.TASK_ECDSA_VERIFY, windows, 1) == (1,)
# </ecdsa-verify>
# <ed25519-verify>


def ed25519_verify(device, public, signature, message):
    if (len(public), len(signature)) != (32, 64):
        raise ValueError("A key has 32 bytes, and a signature 64.")
    strings = public + signature + hashlib.sha512(signature[:32] + public + message).digest()
    offsets = P.PUBLIC, P.SIG_R, P.SIG_S, P.HASH_LOW, P.HASH_HIGH
    windows = {offset: int.from_bytes(strings[32 * i : 32 * i + 32], "little") for i, offset in enumerate(offsets)}
    return device.perform(P.TASK_ED25519_VERIFY, windows, 1) == (1,)
# </ed25519-verify>
