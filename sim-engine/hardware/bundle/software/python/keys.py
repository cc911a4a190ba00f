"""Keys as OpenSSL writes them: PEM or DER, of SEC 1, PKCS #8, a public key or a certificate."""

import base64
import re

import parameters as P

INTEGER, BITS, OCTETS, OID, SEQUENCE, FIRST_OPTION = 0x02, 0x03, 0x04, 0x06, 0x30, 0xA0
PEM = re.compile(rb"-----BEGIN [A-Z ]*(?:KEY|CERTIFICATE)-----(.*?)-----END", re.DOTALL)
BYTES = (P.FIELD_BITS + 7) // 8
DAMAGED = "The key is damaged, or of a kind that is not read."


def parse(der):
    """A list of (tag, content). The content of a constructed value is such a list."""
    values = []
    while der:
        tag, size = der[:2]
        start = 2 + (size & 0x7F if size & 0x80 else 0)
        end = start + (int.from_bytes(der[2:start], "big") if size & 0x80 else size)
        if end > len(der):
            raise ValueError(DAMAGED)
        values.append((tag, parse(der[start:end]) if tag & 0x20 else der[start:end]))
        der = der[end:]
    return values


def require_curve(values):
    """A key names its curve, or spells out its numbers."""

    def tells(tag, content):
        if tag & 0x20:
            return any(tells(*each) for each in content)
        return (tag, content.hex()) == (OID, P.OID) or (tag, int.from_bytes(content, "big")) == (INTEGER, P.ORDER)

    if not tells(SEQUENCE, values):
        raise ValueError(f"The key is not for {P.CURVE}, which is the curve of this core.")


def is_key(data):
    return b"-----BEGIN" in data or (data[:1] == b"0" and not data.isascii()) or bytes([OID, 3, 0x2B]) in data[:12]


def read(data):
    """Whether the key is private, and its bytes."""
    if b"ENCRYPTED" in data:
        raise ValueError('The key is encrypted. "openssl pkey -in KEY -out PLAIN" writes a copy without the passphrase.')
    try:
        pem = PEM.search(data)
        parts = parse(base64.b64decode(pem[1]) if pem else data)[0][1]
        if [tag for tag, _ in parts] == [SEQUENCE, SEQUENCE, BITS]:
            parts = [each for each in parts[0][1] if each[0] != FIRST_OPTION][5][1]
        tags = [tag for tag, _ in parts]
        if tags == [SEQUENCE, BITS]:
            private, curve, key = False, parts[:1], parts[1][1][1:]
        elif tags[:2] == [INTEGER, OCTETS]:
            private, curve, key = True, parts[2:], parts[1][1]
        else:
            [(tag, inner)] = parse(dict(parts)[OCTETS])
            private, curve, key = True, parts[1:2], inner if tag == OCTETS else dict(inner)[OCTETS]
    except (ValueError, LookupError, TypeError):
        raise ValueError(DAMAGED) from None
    require_curve(curve)
    return private, key


def private_key(data):
    """The scalar."""
    private, key = read(data)
    if not private:
        raise ValueError("That is a public key, and a private one is needed.")
    if P.KIND == "edwards":
        raise ValueError("An Ed25519 private key is a seed, and no scalar.")
    return int.from_bytes(key, P.BYTE_ORDER)


def public_bytes(data):
    private, key = read(data)
    if private:
        raise ValueError('That is a private key. "openssl pkey -in KEY -pubout" writes its public one.')
    return key


def decode_point(string):
    """From SEC 1's bytes, or for X25519 from RFC 7748's."""
    if P.KIND == "montgomery" and len(string) == BYTES:
        return (int.from_bytes(string, "little"),)
    if string[:1] in (b"\2", b"\3") and len(string) == 1 + BYTES:
        raise ValueError('The point is compressed. "openssl ec -pubin -conv_form uncompressed" writes it in full.')
    if string[:1] != b"\4" or len(string) != 1 + 2 * BYTES:
        raise ValueError(f"That is no point of {P.CURVE}: give its coordinates, or 04 and {2 * BYTES} bytes.")
    return tuple(int.from_bytes(string[at : at + BYTES], "big") for at in (1, 1 + BYTES))


def public_key(data):
    """The point."""
    return decode_point(public_bytes(data))
