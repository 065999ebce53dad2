"""Keeps the key that seals games in progress on the disk, so that they outlast a restart."""

import secrets
from contextlib import suppress
from pathlib import Path

from pnp._app.play.sealing import KEY_BYTES, use_key


def keep_key(folder: Path) -> None:
    """Loads the key, or makes one. If it cannot be stored, games still survive a reload."""
    file = folder / "games.key"
    with suppress(OSError):
        if not file.is_file() or file.stat().st_size != KEY_BYTES:
            folder.mkdir(parents=True, exist_ok=True)
            file.write_bytes(secrets.token_bytes(KEY_BYTES))
        use_key(file.read_bytes())
