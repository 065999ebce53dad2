"""A game in progress holds secrets, yet the page has to keep it. So the page gets it sealed.

The key never leaves the core. The seal keeps players from reading ahead; it is no defence against
the device's owner, who can claim any seat on the hand-over screen.
"""

import hashlib
import hmac
import secrets
import zlib
from base64 import b64decode, b64encode

KEY_BYTES = 32
_TAG = 16
_MOST_PADDING = 512  # bytes, drawn afresh each time, so that the length counts no hidden moves

_key = secrets.token_bytes(KEY_BYTES)


def use_key(key: bytes) -> None:
    """A host gives the same key at every start. Without one, games last as long as the core."""
    global _key
    _key = key


def _tag(content: bytes) -> bytes:
    return hmac.digest(_key, content, "sha256")[:_TAG]


def _masked(content: bytes, tag: bytes) -> bytes:
    stream = hashlib.shake_256(_key + tag).digest(len(content))
    return (int.from_bytes(content) ^ int.from_bytes(stream)).to_bytes(len(content))


def seal(text: str) -> str:
    padding = secrets.token_bytes(_TAG + secrets.randbelow(_MOST_PADDING))
    content = zlib.compress(text.encode()) + padding
    tag = _tag(content)
    return b64encode(tag + _masked(content, tag)).decode()


def unseal(sealed: str) -> str | None:
    """None if it was changed, or sealed with another key."""
    try:
        raw = b64decode(sealed)
    except ValueError:
        return None
    tag = raw[:_TAG]
    content = _masked(raw[_TAG:], tag)
    if not hmac.compare_digest(tag, _tag(content)):
        return None
    return zlib.decompressobj().decompress(content).decode()
