"""Encrypts and authenticates a game in progress, so that the page can store its secrets.

The page is never sent the key. A seal keeps players from reading ahead. It is no defence against
the device's owner, who can claim any seat on the hand-over screen.
"""

import hashlib
import hmac
import secrets
import zlib
from base64 import b64decode, b64encode

KEY_BYTES = 32
_TAG_BYTES = 16
# Each seal gets a random amount of padding, so that its length does not count the hidden moves.
_MAX_PADDING_BYTES = 512

_key = secrets.token_bytes(KEY_BYTES)


def use_key(key: bytes) -> None:
    """Sets the key. Unless a host gives the same one at every start, a restart loses all games."""
    global _key
    _key = key


def _tag(content: bytes) -> bytes:
    """Returns a shortened HMAC of the content, which also serves as the cipher's nonce."""
    return hmac.digest(_key, content, "sha256")[:_TAG_BYTES]


def _masked(content: bytes, tag: bytes) -> bytes:
    """Encrypts or decrypts the content, by XOR with a SHAKE-256 key stream."""
    stream = hashlib.shake_256(_key + tag).digest(len(content))
    return (int.from_bytes(content) ^ int.from_bytes(stream)).to_bytes(len(content))


def seal(text: str) -> str:
    """Returns the text compressed, padded and encrypted, in base64."""
    padding = secrets.token_bytes(_TAG_BYTES + secrets.randbelow(_MAX_PADDING_BYTES))
    content = zlib.compress(text.encode()) + padding
    tag = _tag(content)
    return b64encode(tag + _masked(content, tag)).decode()


def unseal(sealed: str) -> str | None:
    """Returns the text, or None if the seal was changed or made with another key."""
    try:
        raw = b64decode(sealed)
    except ValueError:
        return None
    tag = raw[:_TAG_BYTES]
    content = _masked(raw[_TAG_BYTES:], tag)
    if not hmac.compare_digest(tag, _tag(content)):
        return None
    return zlib.decompressobj().decompress(content).decode()
