"""Diffie-Hellman, which only a constant-time core may do."""

import secrets

import parameters as P
# <ecdh>
from curve import Refused
# </ecdh>
# <exchange>
from curve import Curve
# </exchange>


class NoSecret(ValueError):
    def __init__(self):
        super().__init__("The product is the neutral element, or the peer is outside the subgroup.")


def shared_secret(device, secret, peer):
    """The x of secret * peer. A peer that is not on the curve, or that gives no secret, is a ValueError."""
    # <ecdh>
    try:
        product = device.agree(secret, peer)
    except Refused:
        raise NoSecret() from None
    # </ecdh>
    # <exchange>
    # A peer outside the subgroup would learn the secret's lowest bits.
    if P.HAS_SUBGROUP and device.curve == Curve() and device.multiply(P.ORDER, peer) is not None:
        raise NoSecret()
    product = device.multiply(secret, peer)
    # </exchange>
    if product is None or (P.ZERO_IS_INFINITY and product[0] == 0):
        raise NoSecret()
    return product[0]
# <exchange>


def exchange(device, base):
    """With random secrets, and both sides on the same hardware: what each sends, and what each arrives at."""
    # On a toy curve some secrets give the neutral element. From a base of low order, all may.
    for _ in range(20):
        alice, bob = (secrets.randbits(min(P.SCALAR_BITS, device.curve.bits)) for _ in range(2))
        sent = [device.multiply(secret, base) for secret in (alice, bob)]
        try:
            if None not in sent:
                return sent + [(shared_secret(device, *each),) for each in [(alice, sent[1]), (bob, sent[0])]]
        except NoSecret:
            pass
    raise NoSecret()
# </exchange>
